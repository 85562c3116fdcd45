// What the files of net/ share.
#pragma once

#include <libwebsockets.h>
#include <uv.h>

#include "api/session.h"
#include "net/net.h"
#include "net/outbox.h"

typedef enum {
    SOCKET_OPEN,
    SOCKET_DRAINING, // a close code waits behind the outbox
    SOCKET_CLOSED,   // nothing more is sent; libwebsockets has yet to report the end
} SocketPhase;

// A WebSocket. libwebsockets owns the memory, which is all zeroes until the handshake is over.
typedef struct Socket {
    Net *net;
    struct lws *wsi;
    Session *session;
    Buffer fragments;
    Outbox outbox;
    SocketPhase phase;
    CloseCode close_code;
    int64_t heard_at;
    int64_t ping_at;
    Alarm heartbeat;
    Alarm close_alarm;
    LIST_ENTRY(Socket) link;
} Socket;

struct Net {
    const Api *api;
    struct lws_context *context;
    struct lws_vhost *vhost;
    int listener;
    int last_descriptor; // the highest that a connection may have
    uv_poll_t accepting;
    Alarm accept_alarm;
    Alarm stop_alarm;
    bool is_stopping;
    bool is_stopped;

    LIST_HEAD(, Socket) sockets;
    size_t unsent_bytes;
    int open_exchanges;
};

// net.c
// libwebsockets looks at its own timers only after an event. This gives it one.
void net_wake(Net *net);
void net_connection_ended(Net *net);

// exchange.c
int exchange_handle(Net *net, struct lws *wsi, enum lws_callback_reasons reason, void *in, size_t length);

// request_head.c
void request_head_append(struct lws *wsi, enum lws_token_indexes header, Buffer *value);
void request_head_query(struct lws *wsi, Buffer *query);
bool request_head_origin_allowed(struct lws *wsi);

// The room that a WebSocket's path names. False if the path is another.
bool request_head_room(struct lws *wsi, RoomId *id);

// socket.c
int socket_handle(Net *net, struct lws *wsi, Socket *socket, enum lws_callback_reasons reason, void *in,
                  size_t length);

// socket_send.c
void socket_send(Socket *socket, Frame *frame);
void socket_ping(Socket *socket);

// Sends what waits, as far as the kernel takes it.
void socket_flush(Socket *socket);

// After all that was sent before. The first code counts.
void socket_close(Socket *socket, CloseCode code);

// Hangs up without a word.
void socket_drop(Socket *socket);
void socket_stop_sending(Socket *socket);
