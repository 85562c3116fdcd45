// Sending on a WebSocket, within the limits on unsent data, and closing it.
//
// A packet is written at once, unless the kernel has not taken all of an earlier one. Then it waits in the
// connection's outbox until libwebsockets reports room, and a close code waits behind them all. A client that
// falls too far behind is dropped, so no room ever waits for one.
//
// Nothing here ends a connection on the spot: a room may be in the middle of a broadcast.
#include <assert.h>

#include "base/memory.h"
#include "net/internal.h"
#include "protocol/limits.h"
#include "protocol/tally.h"

static_assert(PACKET_HEADROOM >= LWS_PRE, "libwebsockets' header fits in front of a packet");

// For a client to take what was sent before a close code.
enum { CLOSE_PATIENCE_SECONDS = 5 };

static bool is_open(const Socket *socket) {
    return socket->phase == SOCKET_OPEN && connection_is_live(socket->connection);
}

static Packet *take_unsent(Socket *socket) {
    Packet *packet = outbox_take(&socket->connection->outbox);
    memory_limits_note(socket->connection, HELD_UNSENT, socket->connection->outbox.bytes);
    return packet;
}

void sender_stop(Socket *socket) {
    socket->phase = SOCKET_CLOSED;
    clock_cancel_alarm(socket->connection->net->api->real_clock, &socket->close_alarm);
    outbox_clear(&socket->connection->outbox);
    connection_set_held(socket->connection, HELD_UNSENT, 0);
}

// The one place that writes. libwebsockets' manual has a write wait for its callback, which costs
// four system calls more; its source allows one whenever it holds no rest of an earlier write.
static bool can_write(const Socket *socket) {
    return socket->phase != SOCKET_CLOSED && connection_is_live(socket->connection) &&
           !lws_partial_buffered(socket->connection->wsi);
}

static void write_now(Socket *socket, unsigned char *text, size_t length, enum lws_write_protocol kind) {
    if (lws_write(socket->connection->wsi, text, length, kind) < 0)
        connection_drop(socket->connection);
}

// A connection that cannot take a ping is behind, and soon meets one limit or the other.
void sender_ping(Socket *socket) {
    // One byte of payload, because libwebsockets does not report an empty pong.
    unsigned char padded[LWS_PRE + 1] = {0};
    if (can_write(socket))
        write_now(socket, padded + LWS_PRE, 1, LWS_WRITE_PING);
}

void sender_send(Socket *socket, Packet *packet) {
    if (!is_open(socket))
        return;
    if (socket->connection->outbox.count == 0 && can_write(socket)) {
        write_now(socket, packet_text(packet), packet->length, LWS_WRITE_TEXT);
        return;
    }
    outbox_add(&socket->connection->outbox, packet);
    if (socket->connection->outbox.bytes <= (size_t)limits.unsent_bytes ||
        session_may_stand_still(socket->session)) {
        memory_limits_note(socket->connection, HELD_UNSENT, socket->connection->outbox.bytes);
        return;
    }
    tally.drops[DROP_SLOW]++;
    connection_drop(socket->connection);
}

// libwebsockets sends the code only if it is told to close from outside its callbacks.
static void send_close_code(Alarm *alarm) {
    Socket *socket = CONTAINER_OF(alarm, Socket, close_alarm);
    Net *net = socket->connection->net;
    socket->phase = SOCKET_CLOSED;
    if (!connection_is_live(socket->connection))
        return;
    lws_close_reason(socket->connection->wsi, (enum lws_close_status)socket->close_code, NULL, 0);
    lws_set_timeout(socket->connection->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
    net_wake(net);
}

// A write that leaves a rest makes libwebsockets call back once that has gone too.
void sender_resume(Socket *socket) {
    while (socket->connection->outbox.count > 0 && can_write(socket)) {
        Packet *packet = take_unsent(socket);
        write_now(socket, packet_text(packet), packet->length, LWS_WRITE_TEXT);
        packet_release(packet);
    }
    if (socket->phase == SOCKET_DRAINING && can_write(socket)) {
        socket->close_alarm.ring = send_close_code;
        clock_set_alarm(socket->connection->net->api->real_clock, &socket->close_alarm, 0);
    }
}

void sender_close(Socket *socket, CloseCode code) {
    if (!is_open(socket))
        return;
    socket->phase = SOCKET_DRAINING;
    socket->close_code = code;
    lws_set_timeout(socket->connection->wsi, PENDING_TIMEOUT_USER_OK,
                    limits_patience_seconds(CLOSE_PATIENCE_SECONDS));
    net_wake(socket->connection->net);
    sender_resume(socket);
}
