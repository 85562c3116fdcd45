// A WebSocket's life: the upgrade, joining fragments into messages, and the heartbeat.
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "net/internal.h"
#include "protocol/limits.h"

static void close_for_session(void *socket, CloseCode code) {
    socket_close(socket, code);
}

static void ping_for_session(void *socket) {
    socket_ping(socket);
}

static int64_t heard_at(void *socket) {
    return ((Socket *)socket)->heard_at;
}

static void set_reading(void *opaque, bool is_reading) {
    Socket *socket = opaque;
    lws_rx_flow_control(socket->link->wsi, is_reading);
}

static void release(void *opaque) {
    Socket *socket = opaque;
    link_release(socket->link);
    free(socket);
}

// Blanking the header makes libwebsockets go on as if there had been none. The routes then answer:
// with 403, 404 or 429, or, for a client that merely offered HTTP/2, with what it asked for.
static void screen_upgrade(Link *link, char *upgrade) {
    const char *listed = NULL;
    if (strcasecmp(upgrade, "websocket") != 0 || link->is_for_metrics ||
        !request_head_room(link->wsi, &(RoomId){0}) ||
        !link_check_request(link, RATE_REQUESTS, &(Fault){0}) ||
        !request_head_origin_allowed(link, &listed)) {
        upgrade[0] = '\0';
        return;
    }
    tally.requests++;
    link_count_request(link, RATE_REQUESTS);
}

static void set_heartbeat(Socket *socket) {
    int64_t give_up_at = socket->heard_at + limits.silence_ms;
    clock_set_alarm(socket->link->net->api->real_clock, &socket->heartbeat,
                    socket->ping_at < give_up_at ? socket->ping_at : give_up_at);
}

static void on_heartbeat(Alarm *alarm) {
    Socket *socket = CONTAINER_OF(alarm, Socket, heartbeat);
    int64_t now = net_now(socket->link->net);
    if (now - socket->heard_at >= limits.silence_ms) {
        tally.drops[DROP_SILENT]++;
        link_drop(socket->link);
        return;
    }
    if (now >= socket->ping_at) {
        socket->ping_at = now + limits.ping_interval_ms;
        socket_ping(socket);
    }
    set_heartbeat(socket);
}

static void on_open(Link *link) {
    static const SocketCalls CALLS = {
        .send = dispatch_add,
        .set_reading = set_reading,
        .heard_at = heard_at,
        .ping = ping_for_session,
        .close = close_for_session,
        .release = release,
    };
    Net *net = link->net;
    RoomId room = {0};
    request_head_room(link->wsi, &room);
    Socket *socket = memory_zeroed(sizeof *socket);
    *socket = (Socket){
        .link = link,
        .session = session_open(net->api, &room, &CALLS, socket, &link->peer->allowance),
        .heard_at = net_now(net),
        .ping_at = net_now(net) + limits.ping_interval_ms,
        .heartbeat.ring = on_heartbeat,
    };
    link_become_socket(link, socket);
    net->open_conversations++;
    set_heartbeat(socket);
    if (net->is_stopping)
        session_end(socket->session, CLOSE_RESTARTING);
}

static void on_fragment(Socket *socket, const char *bytes, size_t length) {
    struct lws *wsi = socket->link->wsi;
    Buffer *fragments = &socket->fragments;
    if (lws_frame_is_binary(wsi))
        session_receive_invalid(socket->session, CLOSE_BINARY);
    else if (fragments->length + length + lws_remaining_packet_payload(wsi) > (size_t)limits.message_bytes)
        session_receive_invalid(socket->session, CLOSE_TOO_LARGE);
    else if (!lws_is_final_fragment(wsi))
        buffer_append(fragments, bytes, length);
    else if (fragments->length == 0)
        session_receive(socket->session, length ? bytes : "", length);
    else {
        buffer_append(fragments, bytes, length);
        session_receive(socket->session, fragments->bytes, fragments->length);
        buffer_free(fragments);
    }
    hoard_set(socket->link, HOARD_RECEIVED, fragments->length);
}

void socket_end(Socket *socket) {
    Net *net = socket->link->net;
    socket_stop_sending(socket);
    dispatch_run();
    clock_cancel_alarm(net->api->real_clock, &socket->heartbeat);
    buffer_free(&socket->fragments);
    session_close(socket->session);
    net_conversation_ended(net);
}

void socket_handle(Link *link, enum lws_callback_reasons reason, void *in, size_t length) {
    Socket *socket = link->socket;
    if (reason == LWS_CALLBACK_HTTP_CONFIRM_UPGRADE)
        screen_upgrade(link, in);
    else if (reason == LWS_CALLBACK_ESTABLISHED)
        on_open(link);
    else if (!socket)
        return;
    else if (reason == LWS_CALLBACK_SERVER_WRITEABLE)
        socket_flush(socket);
    else {
        socket->heard_at = net_now(link->net);
        if (reason == LWS_CALLBACK_RECEIVE)
            on_fragment(socket, in, length);
    }
}
