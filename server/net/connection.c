// A connection's life, and the limits on connections and on addresses.
//
// A connection is live from when it is accepted until it is dropped or its client goes. Dropping frees what
// it holds at once, but the descriptor closes only on a later turn of the loop, when whoever reads it ends
// the connection. Even then an answer may be owed, or a session have messages left, so the last of them
// releases it. Until that, it counts against the limits: hanging up buys a client no further place.
#include <stdlib.h>
#include <unistd.h>

#include "base/date.h"
#include "base/memory.h"
#include "net/internal.h"
#include "protocol/limits.h"
#include "protocol/tally.h"

enum {
    // Each holds a buffer for its headers. Past this many the oldest goes.
    MOST_OTHERS = 4096,
    MOST_FOR_METRICS = 8,
    HEAD_MS = 10 * SECOND_MS,

    // The allocator keeps what a crowd has left, unless it is asked for it.
    TRIM_AFTER_ENDS = 64,
    TRIM_DELAY_MS = SECOND_MS,
};

static void move_to(Connection *connection, ConnectionList *list) {
    if (connection->list) {
        TAILQ_REMOVE(&connection->list->all, connection, in_list);
        connection->list->count--;
    }
    connection->list = list;
    if (list) {
        TAILQ_INSERT_TAIL(&list->all, connection, in_list);
        list->count++;
    }
}

static bool admit(Connection *connection) {
    if (!connection->is_admitted &&
        (limits.lifts_rates || connection->peer->admitted < limits.address_connections)) {
        connection->is_admitted = true;
        connection->peer->admitted++;
    }
    return connection->is_admitted;
}

// An address may have as many connections again that wait to be told so.
static bool has_place(Connection *connection) {
    Net *net = connection->net;
    if (connection->is_for_metrics)
        return net->metrics_connections <= MOST_FOR_METRICS;
    if (tally.connections > limits.connections) {
        log_error_sparingly(&net->capacity_errors, "connections are refused: the limit of %lld is reached",
                            (long long)limits.connections);
        return false;
    }
    if (ip_is_among(&connection->ip, &net->settings.trusted_proxies))
        return true;
    connection->peer = peers_hold(&net->peers, &connection->ip);
    return admit(connection) || connection->peer->holders <= 2 * limits.address_connections;
}

static int64_t *count_of(const Connection *connection) {
    return connection->is_for_metrics ? &connection->net->metrics_connections : &tally.connections;
}

static void on_deadline(Alarm *alarm) {
    connection_drop(CONTAINER_OF(alarm, Connection, deadline));
}

void connection_set_deadline(Connection *connection, int64_t ms_from_now) {
    connection->deadline.ring = on_deadline;
    clock_set_alarm(connection->net->api->real_clock, &connection->deadline,
                    net_now(connection->net) + limits_patience_ms(ms_from_now));
}

void connection_lift_deadline(Connection *connection) {
    clock_cancel_alarm(connection->net->api->real_clock, &connection->deadline);
}

Connection *connection_accept(Net *net, int descriptor, const Ip *ip, bool is_for_metrics) {
    Connection *connection = memory_copy(
        &(Connection){.net = net, .descriptor = descriptor, .ip = *ip, .is_for_metrics = is_for_metrics},
        sizeof *connection);
    ++*count_of(connection);
    if (!has_place(connection)) {
        tally.drops[DROP_CAPACITY]++;
        close(descriptor);
        connection_release(connection);
        return NULL;
    }
    move_to(connection, &net->others);
    connection_set_deadline(connection, HEAD_MS);
    if (net->others.count > MOST_OTHERS) {
        tally.drops[DROP_CAPACITY]++;
        connection_drop(TAILQ_FIRST(&net->others.all));
    }
    return connection;
}

void connection_set_client(Connection *connection, const Ip *ip) {
    connection->ip = *ip;
    connection->peer = peers_hold(&connection->net->peers, ip);
}

bool connection_check_request(Connection *connection, RateKind kind, Fault *fault) {
    if ((admit(connection) ||
         rate_refuse(fault, "connections", "connections from this address", SECOND_MS)) &&
        rate_check(&connection->peer->allowance.requests, kind, net_now(connection->net), fault) &&
        rate_check_work(connection_account(connection), false, fault))
        return true;
    log_error_sparingly(&connection->net->address_errors, "%s has passed its limit of %s",
                        ip_text(&connection->ip).text, fault->reason);
    return false;
}

void connection_count_request(Connection *connection, RateKind kind) {
    rate_take(&connection->peer->allowance.requests, kind, net_now(connection->net));
}

void connection_become_socket(Connection *connection, Socket *socket) {
    connection->socket = socket;
    connection_lift_deadline(connection);
    buffer_free(&connection->target);
    move_to(connection, &connection->net->sockets);
}

int64_t connection_set_held(Connection *connection, HeldKind kind, size_t bytes) {
    int64_t *total = kind == HELD_UNSENT ? &tally.unsent_bytes : &connection->net->received_bytes;
    *total += (int64_t)bytes - connection->held_bytes[kind];
    connection->held_bytes[kind] = (int64_t)bytes;
    return *total;
}

static void let_go(Connection *connection) {
    move_to(connection, NULL);
    connection_lift_deadline(connection);
    outbox_clear(&connection->outbox);
    connection_set_held(connection, HELD_RECEIVED, 0);
    connection_set_held(connection, HELD_UNSENT, 0);
}

void connection_drop(Connection *connection) {
    if (!connection_is_live(connection))
        return;
    let_go(connection);
    connection->net->ends_since_trim += TRIM_AFTER_ENDS;
    if (!connection->wsi) {
        shutdown(connection->descriptor, SHUT_RDWR); // which wakes the reader of its first line
        return;
    }
    // With this reason libwebsockets does not wait to send what it holds.
    lws_set_timeout(connection->wsi, PENDING_TIMEOUT_HTTP_CONTENT, LWS_TO_KILL_ASYNC);
    net_wake(connection->net);
}

static void on_trim_due(Alarm *alarm) {
    CONTAINER_OF(alarm, Net, trim_alarm)->ends_since_trim = 0;
    memory_trim();
}

void connection_end(Connection *connection) {
    Net *net = connection->net;
    connection->wsi = NULL;
    let_go(connection);
    if (++net->ends_since_trim >= TRIM_AFTER_ENDS && !clock_alarm_is_set(&net->trim_alarm) &&
        !net->is_stopping) {
        net->trim_alarm.ring = on_trim_due;
        clock_set_alarm(net->api->real_clock, &net->trim_alarm, net_now(net) + TRIM_DELAY_MS);
    }
}

void connection_release(Connection *connection) {
    --*count_of(connection);
    if (connection->peer) {
        connection->peer->admitted -= connection->is_admitted;
        peers_release(&connection->net->peers, connection->peer, net_now(connection->net));
    }
    buffer_free(&connection->target);
    free(connection);
}
