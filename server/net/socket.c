// A WebSocket's life: the upgrade, joining fragments into messages, and the heartbeat.
//
// Each whole message goes to the socket's session (api/session.h), which knows nothing of libwebsockets and
// acts through the SocketCalls below. The heartbeat pings at a steady pace, and drops a socket that has been
// silent for too long. When the connection ends, the session still handles what it has, and then releases the
// socket.
#include <stdlib.h>
#include <strings.h>

#include "api/http.h"
#include "base/memory.h"
#include "net/internal.h"
#include "net/read_count.h"
#include "protocol/limits.h"
#include "protocol/tally.h"

enum { FRAME_HEAD_BYTES = 8 };

// A message is paid for by who gets it, so that no crowd of spectators can run up a player's debt.
static void send_for_session(void *connection, Packet *packet) {
    Account *outer = account_enter(connection_account(connection));
    account_add((int64_t)packet->length * PRICE_OF_A_SENT_BYTE);
    sender_send(connection, packet);
    account_leave(outer);
}

static void close_for_session(void *connection, CloseCode code) {
    sender_close(connection, code);
}

static void ping_for_session(void *connection) {
    sender_ping(connection);
}

static int64_t heard_at(void *connection) {
    return ((Connection *)connection)->socket->heard_at;
}

static void set_reading(void *connection, bool is_reading) {
    lws_rx_flow_control(((Connection *)connection)->wsi, is_reading);
}

static void release(void *connection) {
    free(((Connection *)connection)->socket);
    connection_release(connection);
}

// Blanking the header makes libwebsockets go on as if there had been none. The routes then answer:
// with 403, 404 or 429, or, for a client that merely offered HTTP/2, with what it asked for.
static void screen_upgrade(Connection *connection, char *upgrade) {
    const char *listed = NULL;
    if (strcasecmp(upgrade, "websocket") != 0 || connection->is_for_metrics ||
        !api_read_socket_target(buffer_text(&connection->target), &(RoomId){0}) ||
        !request_head_check_address(connection, RATE_REQUESTS, &(Fault){0}) ||
        !request_head_origin_allowed(connection, &listed)) {
        upgrade[0] = '\0';
        return;
    }
    tally.requests++;
    connection_count_request(connection, RATE_REQUESTS);
}

static void set_heartbeat(Socket *socket) {
    int64_t give_up_at = socket->heard_at + limits.silence_ms;
    clock_set_alarm(socket->connection->net->api->real_clock, &socket->heartbeat,
                    socket->ping_at < give_up_at ? socket->ping_at : give_up_at);
}

static void on_heartbeat(Alarm *alarm) {
    Socket *socket = CONTAINER_OF(alarm, Socket, heartbeat);
    int64_t now = net_now(socket->connection->net);
    if (session_may_stand_still(socket->session))
        socket->heard_at = now;
    if (now - socket->heard_at >= limits.silence_ms) {
        tally.drops[DROP_SILENT]++;
        connection_drop(socket->connection);
        return;
    }
    if (now >= socket->ping_at) {
        socket->ping_at = now + limits.ping_interval_ms;
        sender_ping(socket->connection);
    }
    set_heartbeat(socket);
}

static void on_open(Connection *connection) {
    static const SocketCalls CALLS = {
        .send = send_for_session,
        .set_reading = set_reading,
        .heard_at = heard_at,
        .ping = ping_for_session,
        .close = close_for_session,
        .release = release,
    };
    Net *net = connection->net;
    RoomId room = {0};
    api_read_socket_target(buffer_text(&connection->target), &room);
    Socket *socket = memory_zeroed(sizeof *socket);
    *socket = (Socket){
        .connection = connection,
        .session = session_open(net->api, &room, &CALLS, connection, &connection->peer->allowance),
        .counted_bytes = read_count_of(connection->descriptor),
        .heard_at = net_now(net),
        .ping_at = net_now(net) + limits.ping_interval_ms,
        .heartbeat.ring = on_heartbeat,
    };
    connection_become_socket(connection, socket);
    net->open_conversations++;
    set_heartbeat(socket);
    if (bars_have_address(connection))
        session_refuse_joining(socket->session);
    if (net->is_stopping)
        session_end(socket->session, CLOSE_RESTARTING);
}

static void on_fragment(Socket *socket, const char *bytes, size_t length) {
    struct lws *wsi = socket->connection->wsi;
    Buffer *fragments = &socket->fragments;
    socket->counted_bytes += (int64_t)length + (lws_is_final_fragment(wsi) ? FRAME_HEAD_BYTES : 0);
    account_add((int64_t)length * PRICE_OF_A_RECEIVED_BYTE);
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
    memory_limits_note(socket->connection, HELD_RECEIVED, fragments->length);
}

void socket_end(Socket *socket) {
    Net *net = socket->connection->net;
    sender_stop(socket->connection);
    clock_cancel_alarm(net->api->real_clock, &socket->heartbeat);
    buffer_free(&socket->fragments);
    session_close(socket->session);
}

void socket_handle(Connection *connection, enum lws_callback_reasons reason, void *in, size_t length) {
    Socket *socket = connection->socket;
    if (reason == LWS_CALLBACK_HTTP_CONFIRM_UPGRADE)
        screen_upgrade(connection, in);
    else if (reason == LWS_CALLBACK_ESTABLISHED)
        on_open(connection);
    else if (!socket)
        return;
    else if (reason == LWS_CALLBACK_SERVER_WRITEABLE)
        sender_resume(connection);
    else {
        socket->heard_at = net_now(connection->net);
        if (reason == LWS_CALLBACK_RECEIVE)
            on_fragment(socket, in, length);
    }
}
