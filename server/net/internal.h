// What the files of net/ share.
#pragma once

#include <libwebsockets.h>
#include <uv.h>

#include "api/session.h"
#include "net/net.h"
#include "net/outbox.h"
#include "net/peers.h"
#include "protocol/tally.h"

typedef struct Exchange Exchange;
typedef struct Socket Socket;

// Memory that a client makes the server hold.
typedef enum { HOARD_RECEIVED, HOARD_UNSENT, HOARD_KINDS } Hoard;

// A connection. It counts against the limits until it has ended and nothing is under way for it.
typedef struct Link {
    Net *net;
    struct lws *wsi; // NULL once it has ended
    Ip ip;
    Peer *peer; // behind a proxy, NULL until its request names the client
    bool is_admitted;
    bool is_for_metrics;
    Exchange *exchange; // it has at most one of these two
    Socket *socket;
    size_t hoards[HOARD_KINDS];
    struct Links *list;
    TAILQ_ENTRY(Link) link;
} Link;

// Oldest first. One that is dropped, or has ended, is in no list.
typedef struct Links {
    TAILQ_HEAD(, Link) all;
    int count;
} Links;

typedef enum {
    SOCKET_OPEN,
    SOCKET_DRAINING, // a close code waits behind the outbox
    SOCKET_CLOSED,   // nothing more is sent; libwebsockets has yet to report the end
} SocketPhase;

// A WebSocket. It lives as long as its session.
struct Socket {
    Link *link;
    Session *session;
    Buffer fragments;
    Outbox outbox;
    SocketPhase phase;
    CloseCode close_code;
    int64_t heard_at;
    int64_t ping_at;
    Alarm heartbeat;
    Alarm close_alarm;
};

typedef struct {
    Net *net;
    int descriptor; // -1 if there is none
    uv_poll_t poll;
    Alarm pause_alarm;
} Listener;

typedef struct {
    uv_prepare_t handle;
    int64_t messages_before; // the tally when this turn of the loop began
    uint64_t turn_began_ns;
} Gather;

struct Net {
    const Api *api;
    NetSettings settings;
    struct lws_context *context;
    struct lws_vhost *vhost;
    Listener games;
    Listener metrics;
    Gather gather;
    Alarm stop_alarm;
    bool is_stopping;
    bool is_stopped;

    Links sockets;
    Links others; // HTTP, and those that have not said yet
    int64_t metrics_links;
    Peers peers;
    int64_t received_bytes;
    int open_conversations; // WebSockets and HTTP exchanges that have not ended
    int ends_since_trim;
    Alarm trim_alarm;
    LogPace capacity_errors;
    LogPace address_errors;
};

static inline int64_t net_now(const Net *net) {
    return clock_now(net->api->real_clock);
}

// net.c
// libwebsockets looks at its own timers only after an event. This gives it one.
void net_wake(Net *net);
void net_conversation_ended(Net *net);

// listener.c
void listener_start(Listener *listener, Net *net, uv_loop_t *loop, int descriptor);
void listener_stop(Listener *listener);

// gather.c
void gather_start(Gather *gather, uv_loop_t *loop);
void gather_stop(Gather *gather);

// link.c
// Takes over the descriptor, and hangs up if the connection is past a limit.
void link_accept(Net *net, int descriptor, const Ip *ip, bool is_for_metrics);

// Whether the address may make the request whose head has just come. It takes no token.
bool link_check_request(Link *link, RateKind kind, Fault *fault);
void link_count_request(Link *link, RateKind kind);
void link_become_socket(Link *link, Socket *socket);

// Hangs up without a word, on the loop's next turn: a room may be in the middle of a broadcast.
void link_drop(Link *link);

// libwebsockets has done with it.
void link_end(Link *link);

// Frees it, once it has ended and its exchange or socket has done with it.
void link_release(Link *link);

// hoard.c
// Notes how much the connection holds now. Past the limit for all, this drops some, perhaps this one.
void hoard_set(Link *link, Hoard kind, size_t bytes);

// exchange.c
int exchange_handle(Link *link, enum lws_callback_reasons reason, void *in, size_t length);
void exchange_end(Exchange *exchange);

// request_head.c
void request_head_append(struct lws *wsi, enum lws_token_indexes header, Buffer *value);
void request_head_query(struct lws *wsi, Buffer *query);
bool request_head_takes_gzip(struct lws *wsi);

// `*listed` is the operator's entry that lets its origin in, or NULL.
bool request_head_origin_allowed(const Link *link, const char **listed);

// The room that a WebSocket's path names. False if the path is another.
bool request_head_room(struct lws *wsi, RoomId *id);

// socket.c
void socket_handle(Link *link, enum lws_callback_reasons reason, void *in, size_t length);
void socket_end(Socket *socket);

// dispatch.c
void dispatch_add(void *socket, Frame *frame);

// Before the loop waits, before anything that must follow the frames, and before a socket is freed.
void dispatch_run(void);

// socket_send.c
void socket_send(Socket *socket, Frame *frame);
void socket_ping(Socket *socket);

// Sends what waits, as far as the kernel takes it.
void socket_flush(Socket *socket);

// After all that was sent before. The first code counts.
void socket_close(Socket *socket, CloseCode code);
void socket_stop_sending(Socket *socket);
