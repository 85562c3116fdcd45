// The libwebsockets context, accepting, and stopping.
//
// We listen and accept ourselves. libwebsockets would not say why a bind failed, may listen on more
// than it was asked to, and spins when descriptors run out.
#include <errno.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"
#include "net/internal.h"
#include "protocol/limits.h"

enum {
    // libwebsockets keeps a table of this size, and scans it whenever a connection ends.
    MOST_DESCRIPTORS = 32768,
    SPARE_DESCRIPTORS = 16, // for the store
    ACCEPTS_A_TURN = 64,
    ACCEPT_PAUSE_MS = 100,
    HANDSHAKE_SECONDS = 10,
    STOP_PATIENCE_MS = 1500,
    READ_BYTES = 512, // held by every connection; most messages are far shorter
    WRITE_BYTES = 256 * KIB,
};

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in, size_t length) {
    switch (reason) {
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
    case LWS_CALLBACK_ESTABLISHED:
    case LWS_CALLBACK_RECEIVE:
    case LWS_CALLBACK_RECEIVE_PONG:
    case LWS_CALLBACK_SERVER_WRITEABLE:
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
    case LWS_CALLBACK_WS_SERVER_DROP_PROTOCOL:
    case LWS_CALLBACK_CLOSED:
        return socket_handle(lws_context_user(lws_get_context(wsi)), wsi, user, reason, in, length);
    case LWS_CALLBACK_HTTP:
    case LWS_CALLBACK_HTTP_BODY:
    case LWS_CALLBACK_HTTP_WRITEABLE:
    case LWS_CALLBACK_CLOSED_HTTP:
    case LWS_CALLBACK_WSI_DESTROY:
        return exchange_handle(lws_context_user(lws_get_context(wsi)), wsi, reason, in, length);
    case LWS_CALLBACK_RAW_ADOPT:
        return -1; // a CONNECT request, which would otherwise stay open for ever
    default:
        return 0;
    }
}

void net_wake(Net *net) {
    if (!net->is_stopped)
        lws_cancel_service(net->context);
}

static void on_connection(uv_poll_t *poll, int status, int events);

static void resume_accepting(Alarm *alarm) {
    uv_poll_start(&CONTAINER_OF(alarm, Net, accept_alarm)->accepting, UV_READABLE, on_connection);
}

static void on_connection(uv_poll_t *poll, int status, int events) {
    (void)status, (void)events;
    Net *net = CONTAINER_OF(poll, Net, accepting);
    Clock *clock = net->api->real_clock;
    for (int i = 0; i < ACCEPTS_A_TURN; i++) {
        int descriptor = accept4(net->listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (descriptor < 0) {
            if (errno != EAGAIN && errno != ECONNABORTED) {
                uv_poll_stop(poll);
                clock_set_alarm(clock, &net->accept_alarm, clock_now(clock) + ACCEPT_PAUSE_MS);
            }
            break;
        }
        // The kernel gives out the lowest free descriptor, so a high one means that few are left.
        if (descriptor > net->last_descriptor)
            close(descriptor);
        else
            lws_adopt_socket_vhost(net->vhost, descriptor);
    }
    net_wake(net);
}

static int settle_descriptor_limit(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < MOST_DESCRIPTORS ? limit.rlim_max : MOST_DESCRIPTORS;
    setrlimit(RLIMIT_NOFILE, &limit);
    return (int)limit.rlim_cur;
}

static bool create_context(Net *net, uv_loop_t *loop) {
    static const struct lws_protocols PROTOCOLS[] = {
        {.name = "gridhall",
         .callback = on_event,
         .per_session_data_size = sizeof(Socket),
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
        .user = net,
        .retry_and_idle_policy = &NO_PINGS,
        .max_http_header_data = LIMIT_HEADER_BYTES,
        .timeout_secs = HANDSHAKE_SECONDS,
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
    lws_context_destroy(net->context);
}

Net *net_start(uv_loop_t *loop, int listener, const Api *api) {
    Net *net = memory_zeroed(sizeof *net);
    net->api = api;
    net->listener = listener;
    net->last_descriptor = settle_descriptor_limit() - SPARE_DESCRIPTORS;
    net->accept_alarm.ring = resume_accepting;
    net->stop_alarm.ring = on_stop_due;
    if (!create_context(net, loop)) {
        log_failure(
            "cannot start libwebsockets on libuv; is its plug-in (libwebsockets-evlib-uv) installed?");
        close(listener);
        free(net);
        return NULL;
    }
    uv_poll_init_socket(loop, &net->accepting, listener);
    resume_accepting(&net->accept_alarm);
    return net;
}

void net_connection_ended(Net *net) {
    if (net->is_stopping && !net->is_stopped && LIST_EMPTY(&net->sockets) && net->open_exchanges == 0)
        clock_set_alarm(net->api->real_clock, &net->stop_alarm, 0);
}

void net_stop(Net *net) {
    Clock *clock = net->api->real_clock;
    net->is_stopping = true;
    clock_cancel_alarm(clock, &net->accept_alarm);
    uv_close((uv_handle_t *)&net->accepting, NULL);
    close(net->listener);

    Socket *socket = NULL;
    LIST_FOREACH (socket, &net->sockets, link)
        session_end(socket->session, CLOSE_RESTARTING);
    clock_set_alarm(clock, &net->stop_alarm, clock_now(clock) + STOP_PATIENCE_MS);
    net_connection_ended(net);
}

// On a loop that is not its own, the library needs a second call to free what the first one closed.
void net_free(Net *net) {
    if (net->context)
        lws_context_destroy(net->context);
    free(net);
}
