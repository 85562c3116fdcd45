// Sending on a WebSocket, within the limits on unsent data, and closing it.
//
// A packet is written at once, unless the kernel has not taken all of an earlier one. Then it waits in the
// connection's outbox until libwebsockets reports room, and a close code waits behind them all. A client that
// falls too far behind is dropped, so no room ever waits for one.
//
// Nothing here ends a connection on the spot: a room may be in the middle of a broadcast.
#include <sys/socket.h>

#include "base/date.h"
#include "base/memory.h"
#include "net/internal.h"
#include "protocol/limits.h"
#include "protocol/tally.h"

// For a client to take what was sent before a close code.
enum { CLOSE_PATIENCE_SECONDS = 5 };

static bool is_open(const Connection *connection) {
    return connection->phase == SOCKET_OPEN && connection_is_live(connection);
}

static Packet *take_unsent(Connection *connection) {
    Packet *packet = outbox_take(&connection->outbox);
    memory_limits_note(connection, HELD_UNSENT, connection->outbox.bytes);
    return packet;
}

void sender_stop(Connection *connection) {
    connection->phase = SOCKET_CLOSED;
    clock_cancel_alarm(connection->net->api->real_clock, &connection->socket->close_alarm);
    outbox_clear(&connection->outbox);
    connection_set_held(connection, HELD_UNSENT, 0);
}

// libwebsockets' manual has a write wait for its callback, which costs four system calls more. Its source
// allows one whenever it holds no rest of an earlier write.
static bool can_write(const Connection *connection) {
    return connection->phase != SOCKET_CLOSED && connection_is_live(connection) &&
           !lws_partial_buffered(connection->wsi);
}

// Going through libwebsockets for each member of a crowd costs more than all else that we do for them. So it
// gets only what the kernel does not take, as raw bytes, and it finds out why.
static void write_now(Connection *connection, Packet *packet) {
    unsigned char *frame = packet_frame(packet);
    size_t length = (size_t)(packet_text(packet) - frame) + packet->length;
    size_t sent = (size_t)later(send(connection->descriptor, frame, length, MSG_NOSIGNAL), 0);
    if (sent < length && lws_write(connection->wsi, frame + sent, length - sent, LWS_WRITE_HTTP) < 0)
        connection_drop(connection);
}

// A connection that cannot take a ping is behind, and soon meets one limit or the other.
void sender_ping(Connection *connection) {
    // One byte of payload, because libwebsockets does not report an empty pong.
    unsigned char padded[LWS_PRE + 1] = {0};
    if (can_write(connection) && lws_write(connection->wsi, padded + LWS_PRE, 1, LWS_WRITE_PING) < 0)
        connection_drop(connection);
}

void sender_send(Connection *connection, Packet *packet) {
    if (!is_open(connection))
        return;
    if (connection->outbox.count == 0 && can_write(connection)) {
        write_now(connection, packet);
        return;
    }
    outbox_add(&connection->outbox, packet);
    if (connection->outbox.bytes <= (size_t)limits.unsent_bytes ||
        session_may_stand_still(connection->socket->session)) {
        memory_limits_note(connection, HELD_UNSENT, connection->outbox.bytes);
        return;
    }
    tally.drops[DROP_SLOW]++;
    connection_drop(connection);
}

// libwebsockets sends the code only if it is told to close from outside its callbacks.
static void send_close_code(Alarm *alarm) {
    Connection *connection = CONTAINER_OF(alarm, Socket, close_alarm)->connection;
    Net *net = connection->net;
    connection->phase = SOCKET_CLOSED;
    if (!connection_is_live(connection))
        return;
    lws_close_reason(connection->wsi, (enum lws_close_status)connection->socket->close_code, NULL, 0);
    lws_set_timeout(connection->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
    net_wake(net);
}

// A write that leaves a rest makes libwebsockets call back once that has gone too.
void sender_resume(Connection *connection) {
    while (connection->outbox.count > 0 && can_write(connection)) {
        Packet *packet = take_unsent(connection);
        write_now(connection, packet);
        packet_release(packet);
    }
    if (connection->phase == SOCKET_DRAINING && can_write(connection)) {
        connection->socket->close_alarm.ring = send_close_code;
        clock_set_alarm(connection->net->api->real_clock, &connection->socket->close_alarm, 0);
    }
}

void sender_close(Connection *connection, CloseCode code) {
    if (!is_open(connection))
        return;
    connection->phase = SOCKET_DRAINING;
    connection->socket->close_code = code;
    lws_set_timeout(connection->wsi, PENDING_TIMEOUT_USER_OK,
                    limits_patience_seconds(CLOSE_PATIENCE_SECONDS));
    net_wake(connection->net);
    sender_resume(connection);
}
