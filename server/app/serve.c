// gridhall serve: puts the parts together, runs the loop, and takes them apart again.
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "api/client_files.h"
#include "app/client_files.h"
#include "app/commands.h"
#include "app/growth.h"
#include "app/online.h"
#include "app/version.h"
#include "base/log.h"
#include "base/memory.h"
#include "net/net.h"

static const int STOP_SIGNALS[] = {SIGTERM, SIGINT};

// A further signal after this long ends the process at once. An orderly stop is over by then.
enum { STOP_OVERDUE_MS = 2000 };

typedef struct {
    Hall *hall;
    Net *net;
    OnlineDesk desk;
    uint64_t stopping_since; // 0 until the first signal
} Server;

static void on_stop_signal(uv_signal_t *handle, int number) {
    Server *server = handle->data;
    uint64_t now = uv_now(handle->loop);
    if (server->stopping_since && now - server->stopping_since > STOP_OVERDUE_MS) {
        log_failure("stopped without waiting for the store, which does not answer");
        _Exit(EXIT_FAILURE);
    }
    if (server->stopping_since)
        return;
    server->stopping_since = now;
    log_info("stopping on %s", number == SIGINT ? "SIGINT" : "SIGTERM");
    hall_stop(server->hall);
    net_stop(server->net);
    online_desk_close(&server->desk);
}

// "0.0.0.0" is no address that a friend can type.
static void log_network_addresses(int port) {
    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    if (uv_interface_addresses(&interfaces, &count) != 0)
        return;
    for (int i = 0; i < count; i++) {
        Address address = {.port = port};
        const struct sockaddr_in *ip4 = &interfaces[i].address.address4;
        if (!interfaces[i].is_internal && ip4->sin_family == AF_INET &&
            uv_ip4_name(ip4, address.host, sizeof address.host) == 0)
            log_info("other machines can open %s", address_url(&address).text);
    }
    uv_free_interface_addresses(interfaces, count);
}

static void announce(const Config *config) {
    const Address *address = &config->listen;
    log_info("gridhall %s serves %s %s, to at most %lld connections", VERSION,
             config->node ? "a database as the node" : "the store in",
             config->node ? config->node : config->data_folder, (long long)limits.connections);
    if (config->metrics.host[0])
        log_info("metrics on %s/metrics", address_url(&config->metrics).text);
    printf("listening on %s\n", address_url(address).text);
    fflush(stdout);
    if (strcmp(address->host, "0.0.0.0") == 0 || strcmp(address->host, "::") == 0)
        log_network_addresses(address->port);
}

// The loop runs out once the network has stopped and the store has nothing under way.
static void run_until_stopped(uv_loop_t *loop, Server *server, const Config *config) {
    uv_signal_t signals[COUNT_OF(STOP_SIGNALS)];
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        uv_signal_init(loop, &signals[i]);
        signals[i].data = server;
        uv_signal_start(&signals[i], on_stop_signal, STOP_SIGNALS[i]);
        uv_unref((uv_handle_t *)&signals[i]);
    }
    if (!config->database)
        online_desk_open(&server->desk, loop, config->data_folder, server->hall);
    announce(config);
    uv_run(loop, UV_RUN_DEFAULT);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        uv_close((uv_handle_t *)&signals[i], NULL);
        signal(STOP_SIGNALS[i], SIG_IGN);
    }
    uv_run(loop, UV_RUN_DEFAULT);
}

static bool serve_store(uv_loop_t *loop, Store *store, const NetSettings *settings, const Config *config) {
    Clock *real_clock = clock_create(loop, false);
    Clock *clock = clock_create(loop, config->has_test_clock);
    Buffer choices = client_write_choices();
    memory_trim(); // the games may have searched for them
    Growth growth;
    growth_start(&growth, loop, store, real_clock);
    Api api = {
        .loop = loop,
        .hall = hall_create(loop, store, clock, real_clock),
        .store = store,
        .real_clock = real_clock,
        .version = VERSION,
        .started_ms = clock_date(real_clock),
        .has_test_clock = config->has_test_clock,
        .assets = CLIENT_FILES,
        .schemas = SCHEMA_FILES,
        .choices = buffer_text(&choices),
        .site_name = config->site_name,
        .contact = config->contact,
        .barred = &(BarredPlayers){0},
    };
    Net *net = net_start(loop, settings, &api);
    if (net) {
        run_until_stopped(loop, &(Server){.hall = api.hall, .net = net}, config);
        net_free(net);
    } else
        hall_stop(api.hall);
    growth_stop(&growth);
    uv_run(loop, UV_RUN_DEFAULT);
    hall_free(api.hall);
    buffer_free(&choices);
    clock_close(clock);
    clock_close(real_clock);
    return net != NULL;
}

static bool listen_on_all(Config *config, NetSettings *settings) {
    *settings = (NetSettings){
        .listener = address_listen(&config->listen),
        .metrics_listener = -1,
        .allowed_origins = config->allowed_origins,
        .trusted_proxies = config->trusted_proxies,
    };
    if (settings->listener < 0 || !config->metrics.host[0])
        return settings->listener >= 0;
    settings->metrics_listener = address_listen(&config->metrics);
    return settings->metrics_listener >= 0;
}

static Store *open_store(uv_loop_t *loop, const Config *config) {
    return config->database ? store_open_shared(loop, config->database, config->node, VERSION)
                            : store_open(loop, config->data_folder);
}

int command_serve(const Config *config) {
    signal(SIGPIPE, SIG_IGN);
    memory_map_large_blocks();

    // Otherwise a socket or the store would take the number of a closed stream.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDWR);

    uv_loop_t loop;
    int failure = uv_loop_init(&loop);
    if (failure != 0) {
        log_failure("cannot start the event loop: %s", uv_strerror(failure));
        return EXIT_FAILURE;
    }
    // The ports come first, so that a server that cannot have them makes no store.
    Config bound = *config;
    NetSettings settings;
    Store *store = listen_on_all(&bound, &settings) ? open_store(&loop, config) : NULL;
    bool has_served = store && serve_store(&loop, store, &settings, &bound);
    if (store)
        store_close(store);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return has_served ? EXIT_SUCCESS : EXIT_FAILURE;
}
