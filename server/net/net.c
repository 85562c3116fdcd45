// The libwebsockets context: starting it, handing out its events, and stopping.
//
// Every event of the library comes to one callback, and goes on to the connection's exchange or socket. To
// stop, the server accepts no more and asks each session to end. The context is destroyed when the last
// conversation is over, or patience is. internal.h has a map of the other files.
#include <stdlib.h>
#include <sys/resource.h>

#include "base/log.h"
#include "base/memory.h"
#include "net/internal.h"
#include "protocol/limits.h"

enum {
    SPARE_DESCRIPTORS = 40, // for the loop, the store and the metrics
    HANDSHAKE_SECONDS = 10,
    STOP_PATIENCE_MS = 1500,
    READ_BYTES = 256, // held by every connection; most messages are shorter
    WRITE_BYTES = 256 * KIB,
};

static void stop_if_quiet(Net *net) {
    if (net->is_stopping && !net->is_stopped && net->open_conversations == 0)
        clock_set_alarm(net->api->real_clock, &net->stop_alarm, 0);
}

static void on_end(Connection *connection) {
    Net *net = connection->net;
    lws_set_opaque_user_data(connection->wsi, NULL);
    connection_end(connection);
    if (!connection->socket && !connection->exchange) {
        connection_release(connection);
        return;
    }
    if (connection->socket)
        socket_end(connection->socket);
    else
        exchange_end(connection->exchange);
    net->open_conversations--;
    stop_if_quiet(net);
}

static int handle(Connection *connection, enum lws_callback_reasons reason, void *in, size_t length) {
    switch (reason) {
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
    case LWS_CALLBACK_ESTABLISHED:
    case LWS_CALLBACK_RECEIVE:
    case LWS_CALLBACK_RECEIVE_PONG:
    case LWS_CALLBACK_SERVER_WRITEABLE:
        if (!connection_is_live(connection))
            return -1;
        socket_handle(connection, reason, in, length);
        return 0;
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
    case LWS_CALLBACK_WS_SERVER_DROP_PROTOCOL:
        if (connection->socket)
            sender_stop(connection); // no frame may follow the close frame
        return 0;
    case LWS_CALLBACK_HTTP:
    case LWS_CALLBACK_HTTP_BODY:
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return connection_is_live(connection) ? exchange_handle(connection, reason, in, length) : -1;
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_CLOSED_HTTP:
    case LWS_CALLBACK_WSI_DESTROY:
        on_end(connection);
        return 0;
    case LWS_CALLBACK_RAW_ADOPT:
        return -1; // a CONNECT request, which would otherwise stay open for ever
    default:
        return 0;
    }
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in, size_t length) {
    (void)user;
    Connection *connection = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    if (!connection)
        return 0;
    Account *outer = account_enter(connection_account(connection));
    int result = handle(connection, reason, in, length);
    account_leave(outer);
    return result;
}

// No more than are needed: libwebsockets scans a table of that size whenever a connection ends.
static void settle_descriptor_limit(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    rlim_t wanted = (rlim_t)limits.connections + SPARE_DESCRIPTORS;
    limit.rlim_cur = limit.rlim_max < wanted ? limit.rlim_max : wanted;
    setrlimit(RLIMIT_NOFILE, &limit);
    limits.connections = limit.rlim_cur > SPARE_DESCRIPTORS ? (int64_t)limit.rlim_cur - SPARE_DESCRIPTORS : 1;
}

static bool create_context(Net *net, uv_loop_t *loop) {
    static const struct lws_protocols PROTOCOLS[] = {
        {.name = "gridhall",
         .callback = on_event,
         .rx_buffer_size = READ_BYTES,
         .tx_packet_size = WRITE_BYTES},
        {0},
    };
    // Its own pings cost a walk of a sorted list for each connection; socket.c has ours.
    static const lws_retry_bo_t NO_PINGS = {0};
    void *loops[] = {loop};
    struct lws_context_creation_info info = {
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN,
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = PROTOCOLS,
        .foreign_loops = loops,
        .pcontext = &net->context,
        .retry_and_idle_policy = &NO_PINGS,
        .max_http_header_data = (unsigned short)limits.header_bytes,
        .timeout_secs = (unsigned)limits_patience_seconds(HANDSHAKE_SECONDS),
        .timeout_secs_ah_idle = (unsigned)limits_patience_seconds(HANDSHAKE_SECONDS),
    };
    // Any client could fill the log through the library's complaints.
    lws_set_log_level(0, NULL);
    net->context = lws_create_context(&info);
    net->vhost = net->context ? lws_create_vhost(net->context, &info) : NULL;
    return net->vhost != NULL;
}

static void on_stop_due(Alarm *alarm) {
    Net *net = CONTAINER_OF(alarm, Net, stop_alarm);
    net->is_stopped = true;
    // Those that have not sent their first line are not the library's to close.
    for (Connection *connection = TAILQ_FIRST(&net->others.all), *next = NULL; connection;
         connection = next) {
        next = TAILQ_NEXT(connection, in_list);
        if (!connection->wsi)
            connection_drop(connection);
    }
    lws_context_destroy(net->context);
}

Net *net_start(uv_loop_t *loop, const NetSettings *settings, const Api *api) {
    Net *net = memory_zeroed(sizeof *net);
    net->api = api;
    net->settings = *settings;
    net->stop_alarm.ring = on_stop_due;
    TAILQ_INIT(&net->sockets.all);
    TAILQ_INIT(&net->others.all);
    peers_init(&net->peers, api->real_clock);
    settle_descriptor_limit();
    if (!create_context(net, loop)) {
        log_failure("cannot start libwebsockets on libuv; is its plug-in (libwebsockets-evlib-uv) installed? "
                    "After an upgrade of the system, build gridhall anew");
        free(net);
        return NULL;
    }
    bars_start(net, loop);
    listener_start(&net->games, net, loop, settings->listener);
    listener_start(&net->metrics, net, loop, settings->metrics_listener);
    gather_start(&net->gather, loop);
    return net;
}

void net_stop(Net *net) {
    Clock *clock = net->api->real_clock;
    net->is_stopping = true;
    listener_stop(&net->games);
    listener_stop(&net->metrics);
    watch_stop(&net->bars.watch);
    gather_stop(&net->gather);
    clock_cancel_alarm(clock, &net->trim_alarm);

    // Closing one may drop it, but no other.
    for (Connection *connection = TAILQ_FIRST(&net->sockets.all), *next = NULL; connection;
         connection = next) {
        next = TAILQ_NEXT(connection, in_list);
        session_end(connection->socket->session, CLOSE_RESTARTING);
    }
    accounts_stop_waiting();
    clock_set_alarm(clock, &net->stop_alarm, clock_now(clock) + STOP_PATIENCE_MS);
    stop_if_quiet(net);
}

// On a loop that is not its own, the library needs a second call to free what the first one closed.
void net_free(Net *net) {
    if (net->context)
        lws_context_destroy(net->context);
    bars_free(net);
    peers_free(&net->peers);
    free(net);
}
