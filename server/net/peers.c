#include "net/peers.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "protocol/limits.h"

// About 8 MiB. Past it, the address that has been gone longest starts afresh.
enum { MOST_IDLE = 16384 };

static int compare_ips(const void *one, const void *other) {
    return memcmp(one, other, sizeof(Ip));
}

void peers_init(Peers *peers, Clock *real_clock) {
    *peers = (Peers){.clock = real_clock};
    TAILQ_INIT(&peers->idle);
}

static Peer *create_peer(const Peers *peers, const Ip *key) {
    AccountTerms terms = {limits.work_share, limits.work_burst_ms, limits.lifts_rates};
    return memory_copy(&(Peer){.ip = *key, .allowance.account = account_open(peers->clock, terms)},
                       sizeof(Peer));
}

static void free_peer(void *peer) {
    account_release(((Peer *)peer)->allowance.account);
    free(peer);
}

void peers_free(Peers *peers) {
    tdestroy(peers->tree, free_peer);
}

static void end_idling(Peers *peers, Peer *peer) {
    TAILQ_REMOVE(&peers->idle, peer, link);
    peers->idle_count--;
}

Peer *peers_hold(Peers *peers, const Ip *ip) {
    Ip key = ip_counted_as(ip);
    Peer **found = tfind(&key, &peers->tree, compare_ips);
    Peer *peer = found ? *found : create_peer(peers, &key);
    if (!found)
        memory_checked(tsearch(peer, &peers->tree, compare_ips));
    else if (peer->holders == 0)
        end_idling(peers, peer);
    peer->holders++;
    return peer;
}

void peers_release(Peers *peers, Peer *peer, int64_t now) {
    if (--peer->holders > 0)
        return;
    TAILQ_INSERT_TAIL(&peers->idle, peer, link);
    peers->idle_count++;
    for (Peer *oldest = TAILQ_FIRST(&peers->idle), *next = NULL;
         oldest && (peers->idle_count > MOST_IDLE || allowance_is_full(&oldest->allowance, now));
         oldest = next) {
        next = TAILQ_NEXT(oldest, link);
        end_idling(peers, oldest);
        tdelete(oldest, &peers->tree, compare_ips);
        free_peer(oldest);
    }
}
