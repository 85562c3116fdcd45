// A connection's life, and the limits on connections and on addresses.
#include <stdlib.h>
#include <unistd.h>

#include "base/date.h"
#include "base/memory.h"
#include "net/internal.h"
#include "protocol/limits.h"

enum {
    // Each holds a buffer for its headers. Past this many the oldest goes.
    MOST_OTHERS = 4096,
    MOST_FOR_METRICS = 8,

    // The allocator keeps what a crowd has left, unless it is asked for it.
    TRIM_AFTER_ENDS = 64,
    TRIM_DELAY_MS = SECOND_MS,
};

static void move_to(Link *link, Links *list) {
    if (link->list) {
        TAILQ_REMOVE(&link->list->all, link, link);
        link->list->count--;
    }
    link->list = list;
    if (list) {
        TAILQ_INSERT_TAIL(&list->all, link, link);
        list->count++;
    }
}

static bool admit(Link *link) {
    if (!link->is_admitted && (limits.lifts_rates || link->peer->admitted < limits.address_connections)) {
        link->is_admitted = true;
        link->peer->admitted++;
    }
    return link->is_admitted;
}

// An address may have as many connections again that wait to be told so.
static bool has_place(Link *link) {
    Net *net = link->net;
    if (link->is_for_metrics)
        return net->metrics_links <= MOST_FOR_METRICS;
    if (tally.connections > limits.connections) {
        log_error_sparingly(&net->capacity_errors, "connections are refused: the limit of %lld is reached",
                            (long long)limits.connections);
        return false;
    }
    if (ip_is_among(&link->ip, &net->settings.trusted_proxies))
        return true;
    link->peer = peers_hold(&net->peers, &link->ip);
    return admit(link) || link->peer->holders <= 2 * limits.address_connections;
}

static int64_t *count_of(const Link *link) {
    return link->is_for_metrics ? &link->net->metrics_links : &tally.connections;
}

void link_accept(Net *net, int descriptor, const Ip *ip, bool is_for_metrics) {
    Link *link = memory_copy(&(Link){.net = net, .ip = *ip, .is_for_metrics = is_for_metrics}, sizeof *link);
    ++*count_of(link);
    if (has_place(link))
        link->wsi = lws_adopt_socket_vhost(net->vhost, descriptor);
    else {
        tally.drops[DROP_CAPACITY]++;
        close(descriptor);
    }
    if (!link->wsi) {
        link_release(link);
        return;
    }
    lws_set_opaque_user_data(link->wsi, link);
    move_to(link, &net->others);
    if (net->others.count > MOST_OTHERS) {
        tally.drops[DROP_CAPACITY]++;
        link_drop(TAILQ_FIRST(&net->others.all));
    }
}

static void find_client(Link *link) {
    Buffer forwarded_for = {0};
    request_head_append(link->wsi, WSI_TOKEN_X_FORWARDED_FOR, &forwarded_for);
    link->ip = ip_forwarded(&link->ip, buffer_text(&forwarded_for), &link->net->settings.trusted_proxies);
    link->peer = peers_hold(&link->net->peers, &link->ip);
    buffer_free(&forwarded_for);
}

bool link_check_request(Link *link, RateKind kind, Fault *fault) {
    if (!link->peer)
        find_client(link);
    if ((admit(link) || rate_refuse(fault, "connections", "connections from this address", SECOND_MS)) &&
        rate_check(&link->peer->allowance.requests, kind, net_now(link->net), fault))
        return true;
    log_error_sparingly(&link->net->address_errors, "%s has passed its limit of %s", ip_text(&link->ip).text,
                        fault->reason);
    return false;
}

void link_count_request(Link *link, RateKind kind) {
    rate_take(&link->peer->allowance.requests, kind, net_now(link->net));
}

void link_become_socket(Link *link, Socket *socket) {
    link->socket = socket;
    move_to(link, &link->net->sockets);
}

static void let_go(Link *link) {
    move_to(link, NULL);
    hoard_set(link, HOARD_RECEIVED, 0);
    hoard_set(link, HOARD_UNSENT, 0);
}

void link_drop(Link *link) {
    if (!link->list)
        return;
    let_go(link);
    if (link->socket)
        socket_stop_sending(link->socket);
    link->net->ends_since_trim += TRIM_AFTER_ENDS;
    // With this reason libwebsockets does not wait to send what it holds.
    lws_set_timeout(link->wsi, PENDING_TIMEOUT_HTTP_CONTENT, LWS_TO_KILL_ASYNC);
    net_wake(link->net);
}

static void on_trim_due(Alarm *alarm) {
    CONTAINER_OF(alarm, Net, trim_alarm)->ends_since_trim = 0;
    memory_trim();
}

void link_end(Link *link) {
    Net *net = link->net;
    lws_set_opaque_user_data(link->wsi, NULL);
    link->wsi = NULL;
    let_go(link);
    if (++net->ends_since_trim >= TRIM_AFTER_ENDS && !clock_alarm_is_set(&net->trim_alarm) &&
        !net->is_stopping) {
        net->trim_alarm.ring = on_trim_due;
        clock_set_alarm(net->api->real_clock, &net->trim_alarm, net_now(net) + TRIM_DELAY_MS);
    }
    if (link->socket)
        socket_end(link->socket);
    else if (link->exchange)
        exchange_end(link->exchange);
    else
        link_release(link);
}

void link_release(Link *link) {
    --*count_of(link);
    if (link->peer) {
        link->peer->admitted -= link->is_admitted;
        peers_release(&link->net->peers, link->peer, net_now(link->net));
    }
    free(link);
}
