// Sending on a WebSocket, within the limits on unsent data, and closing it.
// Nothing here ends a connection on the spot: a room may be in the middle of a broadcast.
#include <assert.h>

#include "base/memory.h"
#include "net/internal.h"
#include "protocol/limits.h"

static_assert(FRAME_HEADROOM >= LWS_PRE, "libwebsockets' header fits in front of a frame");

// For a client to take what was sent before a close code.
enum { CLOSE_PATIENCE_SECONDS = 5 };

static Frame *take_unsent(Socket *socket) {
    Frame *frame = outbox_take(&socket->outbox);
    hoard_set(socket->link, HOARD_UNSENT, socket->outbox.bytes);
    return frame;
}

void socket_stop_sending(Socket *socket) {
    socket->phase = SOCKET_CLOSED;
    clock_cancel_alarm(socket->link->net->api->real_clock, &socket->close_alarm);
    while (socket->outbox.count > 0)
        frame_release(take_unsent(socket));
}

// The one place that writes. libwebsockets' manual has a write wait for its callback, which costs
// four system calls more; its source allows one whenever it holds no rest of an earlier write.
static bool can_write(const Socket *socket) {
    return socket->phase != SOCKET_CLOSED && !lws_partial_buffered(socket->link->wsi);
}

static void write_now(Socket *socket, unsigned char *text, size_t length, enum lws_write_protocol kind) {
    if (lws_write(socket->link->wsi, text, length, kind) < 0)
        link_drop(socket->link);
}

// A connection that cannot take a ping is behind, and soon meets one limit or the other.
void socket_ping(Socket *socket) {
    // One byte of payload, because libwebsockets does not report an empty pong.
    unsigned char padded[LWS_PRE + 1] = {0};
    if (can_write(socket))
        write_now(socket, padded + LWS_PRE, 1, LWS_WRITE_PING);
}

void socket_send(Socket *socket, Frame *frame) {
    if (socket->phase != SOCKET_OPEN)
        return;
    if (socket->outbox.count == 0 && can_write(socket)) {
        write_now(socket, frame_text(frame), frame->length, LWS_WRITE_TEXT);
        return;
    }
    outbox_add(&socket->outbox, frame);
    if (socket->outbox.bytes <= (size_t)limits.unsent_bytes) {
        hoard_set(socket->link, HOARD_UNSENT, socket->outbox.bytes);
        return;
    }
    tally.drops[DROP_SLOW]++;
    link_drop(socket->link);
}

// libwebsockets sends the code only if it is told to close from outside its callbacks.
static void send_close_code(Alarm *alarm) {
    Socket *socket = CONTAINER_OF(alarm, Socket, close_alarm);
    Net *net = socket->link->net;
    socket->phase = SOCKET_CLOSED;
    lws_close_reason(socket->link->wsi, (enum lws_close_status)socket->close_code, NULL, 0);
    lws_set_timeout(socket->link->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
    net_wake(net);
}

// A write that leaves a rest makes libwebsockets call back once that has gone too.
void socket_flush(Socket *socket) {
    while (socket->outbox.count > 0 && can_write(socket)) {
        Frame *frame = take_unsent(socket);
        write_now(socket, frame_text(frame), frame->length, LWS_WRITE_TEXT);
        frame_release(frame);
    }
    if (socket->phase == SOCKET_DRAINING && can_write(socket)) {
        socket->close_alarm.ring = send_close_code;
        clock_set_alarm(socket->link->net->api->real_clock, &socket->close_alarm, 0);
    }
}

void socket_close(Socket *socket, CloseCode code) {
    dispatch_run();
    if (socket->phase != SOCKET_OPEN)
        return;
    socket->phase = SOCKET_DRAINING;
    socket->close_code = code;
    lws_set_timeout(socket->link->wsi, PENDING_TIMEOUT_USER_OK, CLOSE_PATIENCE_SECONDS);
    net_wake(socket->link->net);
    socket_flush(socket);
}
