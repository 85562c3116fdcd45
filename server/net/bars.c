// Enforces the operator's bars, which it reads from the store each second.
//
// A command bars a player, and knows no address. A server that finds that player online adds their address to
// the bar, and then sends them away. From its next read on, each node turns that address away too. A barred
// player cannot join, so no address that they try later is taken.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "net/internal.h"

typedef struct {
    StoreWrite write;
    Net *net;
    int64_t date;
    StoredBars addresses;
} Amendment;

static int compare_ips(const void *one, const void *other) {
    return memcmp(one, other, sizeof(Ip));
}

// Behind a proxy's address is everybody. One that was not named in --trust-proxy is known by being on this
// machine, or by forwarding from a private network.
static bool may_be_proxy(const Connection *connection) {
    return ip_is_among(&connection->ip, &connection->net->settings.trusted_proxies) ||
           ip_is_localhost(&connection->ip) ||
           (connection->claims_to_forward && ip_is_private(&connection->ip));
}

bool bars_have_address(const Connection *connection) {
    const Bars *bars = &connection->net->bars;
    if (bars->address_count == 0)
        return false;
    Ip ip = ip_counted_as(&connection->ip);
    return bsearch(&ip, bars->addresses, bars->address_count, sizeof ip, compare_ips) &&
           !may_be_proxy(connection);
}

static void send_away(Net *net) {
    if (net->api->barred->count == 0)
        return;
    for (Connection *connection = TAILQ_FIRST(&net->sockets.all), *next = NULL; connection;
         connection = next) {
        next = TAILQ_NEXT(connection, in_list);
        if (bars_have_address(connection) || session_find_bar(connection->socket->session))
            session_bar(connection->socket->session);
    }
}

static bool amend(StoreWrite *write, StoreConnection *connection) {
    const Amendment *amendment = CONTAINER_OF(write, Amendment, write);
    for (size_t i = 0; i < amendment->addresses.count; i++)
        if (!store_add_barred_address(connection, &amendment->addresses.of[i]))
            return false;
    return store_lift_bars(connection, amendment->date, NULL);
}

static void on_amended(StoreJob *job, StoreStatus status) {
    (void)status;
    Amendment *amendment = CONTAINER_OF(job, Amendment, write.job);
    amendment->net->bars.is_amending = false;
    send_away(amendment->net);
    free(amendment->addresses.of);
    free(amendment);
}

static StoredBars find_addresses(const Net *net) {
    StoredBars found = {0};
    const Connection *connection = NULL;
    TAILQ_FOREACH (connection, &net->sockets.all, in_list) {
        const Handle *player = session_find_bar(connection->socket->session);
        if (!player || may_be_proxy(connection))
            continue;
        Ip ip = ip_counted_as(&connection->ip);
        StoredBar bar = {.player = *player};
        snprintf(bar.address, sizeof bar.address, "%s%s", ip_text(&ip).text,
                 IN6_IS_ADDR_V4MAPPED(&ip) ? "" : "/64");
        stored_bars_add(&found, &bar);
    }
    return found;
}

// True if some of those that were read have ended.
static bool adopt(Bars *bars, BarredPlayers *players, int64_t date) {
    size_t most = bars->stored.count + 1;
    *players = (BarredPlayers){.of = memory_resize(players->of, most * sizeof *players->of)};
    bars->addresses = memory_resize(bars->addresses, most * sizeof *bars->addresses);
    bars->address_count = 0;
    bool has_ended = false;
    for (size_t i = 0; i < bars->stored.count; i++) {
        const StoredBar *bar = &bars->stored.of[i];
        IpRange range;
        if (bar->until_ms <= date)
            has_ended = true;
        else if (!bar->address[0])
            players->of[players->count++] = bar->player;
        else if (ip_read_range(bar->address, &range))
            bars->addresses[bars->address_count++] = range.first;
    }
    qsort(bars->addresses, bars->address_count, sizeof *bars->addresses, compare_ips);
    return has_ended;
}

static void on_seen(Watch *watch) {
    Net *net = CONTAINER_OF(watch, Net, bars.watch);
    int64_t date = clock_date(net->api->real_clock);
    bool has_ended = adopt(&net->bars, net->api->barred, date);
    StoredBars addresses = net->api->barred->count ? find_addresses(net) : (StoredBars){0};
    if (net->bars.is_amending || (addresses.count == 0 && !has_ended)) {
        free(addresses.of);
        send_away(net);
        return;
    }
    Amendment *amendment = memory_zeroed(sizeof *amendment);
    *amendment = (Amendment){{.job.done = on_amended, .work = amend}, net, date, addresses};
    net->bars.is_amending = true;
    store_write(net->api->store, &amendment->write);
}

static StoreStatus read_bars(StoreRead *read, StoreConnection *connection) {
    return store_get_bars(connection, &CONTAINER_OF(read, Bars, watch.read)->stored) ? STORE_OK
                                                                                     : STORE_FAILED;
}

void bars_start(Net *net, uv_loop_t *loop) {
    net->bars.watch = (Watch){.read.work = read_bars, .seen = on_seen};
    watch_start(&net->bars.watch, net->api->store, net->api->real_clock);
    while (net->bars.watch.is_reading)
        uv_run(loop, UV_RUN_ONCE);
}

void bars_free(Net *net) {
    free(net->bars.stored.of);
    free(net->bars.addresses);
    free(net->api->barred->of);
}
