// What the files of net/ share. Each calls only those that stand below it here:
//
//   net.c            starts and stops libwebsockets, and hands out its events
//   gather.c         lets messages gather while the loop is busy
//   framing.c        counts the bytes of WebSockets that are not messages
//   listener.c       accepts connections
//   first_line.c     reads a request's first line, and then gives the connection to libwebsockets
//   exchange.c       an HTTP request and its answer
//   socket.c         a WebSocket, and what it receives
//   bars.c           those whom the operator has barred
//   sender.c         what a WebSocket sends
//   request_head.c   a request's headers
//   memory_limits.c  the memory that all connections together may hold
//   connection.c     a connection of either kind, and the limits on addresses
#pragma once

#include <libwebsockets.h>
#include <uv.h>

#include "api/http.h"
#include "api/session.h"
#include "net/net.h"
#include "net/outbox.h"
#include "net/peers.h"
#include "store/bars.h"
#include "store/watch.h"

typedef struct Exchange Exchange;
typedef struct Socket Socket;

// What a client makes the server keep in memory.
typedef enum { HELD_RECEIVED, HELD_UNSENT, HELD_KINDS } HeldKind;

typedef enum {
    SOCKET_OPEN,
    SOCKET_DRAINING, // a close code waits behind the outbox
    SOCKET_CLOSED,   // nothing more is sent; libwebsockets has yet to report the end
} SocketPhase;

// A connection. It counts against the limits until it has ended and nothing is under way for it.
typedef struct Connection {
    // A broadcast reads these, and nothing else of a connection.
    struct lws *wsi;             // from the end of its first line until it has ended; otherwise NULL
    struct ConnectionList *list; // NULL once it is dropped, or has ended
    Peer *peer;                  // behind a proxy, NULL until its request names the client
    int descriptor;
    SocketPhase phase; // these two are a WebSocket's
    Outbox outbox;

    Net *net;
    Exchange *exchange; // it has at most one of these two
    Socket *socket;
    Ip ip;
    bool is_admitted;
    bool claims_to_forward; // it is no trusted proxy, but sent X-Forwarded-For
    bool is_for_metrics;
    bool is_target_cut;
    Buffer target; // of its request, until the headers have come too
    Alarm deadline;
    int64_t held_bytes[HELD_KINDS];
    TAILQ_ENTRY(Connection) in_list;
} Connection;

// Oldest first, but that WebSockets go round.
typedef struct ConnectionList {
    TAILQ_HEAD(, Connection) all;
    int count;
} ConnectionList;

// A WebSocket. It lives as long as its session.
struct Socket {
    Connection *connection;
    CloseCode close_code;
    Session *session;
    Buffer fragments;
    int64_t counted_bytes;   // of all that was read, those that its address has paid for
    int64_t overdrawn_bytes; // of framing, since that was last within its limit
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

typedef struct {
    Watch watch;
    StoredBars stored; // the watch's
    Ip *addresses;     // owned; sorted, and as the limits count them
    size_t address_count;
    bool is_amending;
} Bars;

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

    ConnectionList sockets;
    ConnectionList others; // HTTP, and those that have not said yet
    int64_t metrics_connections;
    Peers peers;
    Bars bars;
    int64_t received_bytes;
    int64_t framing_counted_at; // by account_loop_ns
    int open_conversations;     // WebSockets and HTTP exchanges that have not ended
    int ends_since_trim;
    Alarm trim_alarm;
    LogPace capacity_errors;
    LogPace address_errors;
    LogPace origin_errors;
};

static inline int64_t net_now(const Net *net) {
    return clock_now(net->api->real_clock);
}

// libwebsockets looks at its own timers only after an event. This gives it one.
static inline void net_wake(Net *net) {
    if (!net->is_stopped)
        lws_cancel_service(net->context);
}

static inline bool connection_is_live(const Connection *connection) {
    return connection->list != NULL;
}

static inline Account *connection_account(const Connection *connection) {
    return connection->peer ? connection->peer->allowance.account : NULL;
}

// listener.c
void listener_start(Listener *listener, Net *net, uv_loop_t *loop, int descriptor);
void listener_stop(Listener *listener);

// gather.c
void gather_start(Gather *gather, uv_loop_t *loop);
void gather_stop(Gather *gather);

// framing.c
// For each turn of the loop.
void framing_count(Net *net);

// first_line.c
// Ends and releases the connection itself, if it gets no further than that line.
void first_line_await(Connection *connection, uv_loop_t *loop);

// exchange.c
int exchange_handle(Connection *connection, enum lws_callback_reasons reason, void *in, size_t length);

// After connection_end. It releases the connection once no answer is owed.
void exchange_end(Exchange *exchange);

// socket.c
void socket_handle(Connection *connection, enum lws_callback_reasons reason, void *in, size_t length);

// After connection_end. It releases the connection once the session has ended.
void socket_end(Socket *socket);

// bars.c
// Runs the loop until they have been read once.
void bars_start(Net *net, uv_loop_t *loop);
void bars_free(Net *net);
bool bars_have_address(const Connection *connection);

// sender.c
void sender_send(Connection *connection, Packet *packet);
void sender_ping(Connection *connection);

// The kernel has room again.
void sender_resume(Connection *connection);

// After all that was sent before. The first code counts.
void sender_close(Connection *connection, CloseCode code);
void sender_stop(Connection *connection);

// request_head.c
void request_head_append(struct lws *wsi, enum lws_token_indexes header, Buffer *value);

// Whether a list such as Accept names the item, and not with a weight of 0.
bool request_head_accepts(struct lws *wsi, enum lws_token_indexes header, const char *item);

// As HttpCall's `site`.
void request_head_write_site(struct lws *wsi, Buffer *site);

// Fills in what the call says of cookies, and of the page that made it.
void request_head_read_cookies(struct lws *wsi, HttpCall *call);

// Whether the client's address may make this request. It takes no token.
bool request_head_check_address(Connection *connection, RateKind kind, Fault *fault);

// `*listed` is the operator's entry that lets its origin in, or NULL.
bool request_head_origin_allowed(const Connection *connection, const char **listed);

// Why it is not allowed, and the cure.
void request_head_explain_origin(const Connection *connection, Buffer *text);

// memory_limits.c
// Notes how much the connection holds now. Past the limit for all, this drops some, perhaps this one.
void memory_limits_note(Connection *connection, HeldKind kind, size_t bytes);

// connection.c
// Takes over the descriptor. NULL if the connection is past a limit, and was hung up on.
Connection *connection_accept(Net *net, int descriptor, const Ip *ip, bool is_for_metrics);

// Behind a proxy: the address that the limits count from now on.
void connection_set_client(Connection *connection, const Ip *ip);

// Whether its address may make a request. It takes no token.
bool connection_check_request(Connection *connection, RateKind kind, Fault *fault);
void connection_count_request(Connection *connection, RateKind kind);
void connection_become_socket(Connection *connection, Socket *socket);

// It is dropped then, unless the deadline is lifted first.
void connection_set_deadline(Connection *connection, int64_t ms_from_now);
void connection_lift_deadline(Connection *connection);

// Gives what all connections now hold of that kind.
int64_t connection_set_held(Connection *connection, HeldKind kind, size_t bytes);

// Hangs up without a word, on the loop's next turn: a room may be in the middle of a broadcast.
void connection_drop(Connection *connection);

// Its descriptor is closed, or is about to be.
void connection_end(Connection *connection);

// Frees it, once it has ended and its exchange or socket has done with it.
void connection_release(Connection *connection);
