// A WebSocket's life: the upgrade, joining fragments into messages, and the heartbeat.
#include <strings.h>

#include "base/memory.h"
#include "net/internal.h"
#include "protocol/limits.h"

static void send_for_session(void *socket, Frame *frame) {
    socket_send(socket, frame);
}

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
    lws_rx_flow_control(socket->wsi, is_reading);
}

// Blanking the header makes libwebsockets go on as if there had been none. The routes then answer:
// with 403 or 404, or, for a client that merely offered HTTP/2, with what it asked for.
static void screen_upgrade(struct lws *wsi, char *upgrade) {
    if (strcasecmp(upgrade, "websocket") != 0 || !request_head_room(wsi, &(RoomId){0}) ||
        !request_head_origin_allowed(wsi))
        upgrade[0] = '\0';
}

static void set_heartbeat(Socket *socket) {
    int64_t give_up_at = socket->heard_at + LIMIT_SILENCE_MS;
    clock_set_alarm(socket->net->api->real_clock, &socket->heartbeat,
                    socket->ping_at < give_up_at ? socket->ping_at : give_up_at);
}

static void on_heartbeat(Alarm *alarm) {
    Socket *socket = CONTAINER_OF(alarm, Socket, heartbeat);
    int64_t now = clock_now(socket->net->api->real_clock);
    if (now - socket->heard_at >= LIMIT_SILENCE_MS) {
        socket_drop(socket);
        return;
    }
    if (now >= socket->ping_at) {
        socket->ping_at = now + PING_INTERVAL_MS;
        socket_ping(socket);
    }
    set_heartbeat(socket);
}

static void on_open(Net *net, struct lws *wsi, Socket *socket) {
    static const SocketCalls CALLS = {
        .send = send_for_session,
        .set_reading = set_reading,
        .heard_at = heard_at,
        .ping = ping_for_session,
        .close = close_for_session,
    };
    int64_t now = clock_now(net->api->real_clock);
    RoomId room = {0};
    request_head_room(wsi, &room);
    *socket = (Socket){
        .net = net,
        .wsi = wsi,
        .session = session_open(net->api, &room, &CALLS, socket),
        .heard_at = now,
        .ping_at = now + PING_INTERVAL_MS,
        .heartbeat.ring = on_heartbeat,
    };
    LIST_INSERT_HEAD(&net->sockets, socket, link);
    set_heartbeat(socket);
    if (net->is_stopping)
        session_end(socket->session, CLOSE_RESTARTING);
}

static void on_fragment(Socket *socket, const char *bytes, size_t length) {
    struct lws *wsi = socket->wsi;
    Buffer *fragments = &socket->fragments;
    if (lws_frame_is_binary(wsi))
        session_receive_invalid(socket->session, CLOSE_BINARY);
    else if (fragments->length + length + lws_remaining_packet_payload(wsi) > LIMIT_MESSAGE_BYTES)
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
}

static void on_closed(Socket *socket) {
    Net *net = socket->net;
    Session *session = socket->session;
    socket->session = NULL;
    LIST_REMOVE(socket, link);
    socket_stop_sending(socket);
    clock_cancel_alarm(net->api->real_clock, &socket->heartbeat);
    buffer_free(&socket->fragments);
    session_close(session);
    net_connection_ended(net);
}

int socket_handle(Net *net, struct lws *wsi, Socket *socket, enum lws_callback_reasons reason, void *in,
                  size_t length) {
    if (reason == LWS_CALLBACK_HTTP_CONFIRM_UPGRADE)
        screen_upgrade(wsi, in);
    else if (reason == LWS_CALLBACK_ESTABLISHED)
        on_open(net, wsi, socket);
    else if (!socket || !socket->session)
        return 0;
    else if (reason == LWS_CALLBACK_SERVER_WRITEABLE)
        socket_flush(socket);
    else if (reason == LWS_CALLBACK_WS_PEER_INITIATED_CLOSE || reason == LWS_CALLBACK_WS_SERVER_DROP_PROTOCOL)
        socket_stop_sending(socket); // no frame may follow the close frame
    else if (reason == LWS_CALLBACK_CLOSED)
        on_closed(socket);
    else {
        socket->heard_at = clock_now(net->api->real_clock);
        if (reason == LWS_CALLBACK_RECEIVE)
            on_fragment(socket, in, length);
    }
    return 0;
}
