// The addresses that are connected, and those that were so lately that their limits still count.
#pragma once

#include <sys/queue.h>

#include "net/ip.h"
#include "protocol/rates.h"

typedef struct Peer {
    Ip ip; // first, so that a peer is its own key in the tree
    Allowance allowance;
    int holders;
    int admitted; // of those, the connections that are within its limit
    TAILQ_ENTRY(Peer) link;
} Peer;

typedef struct {
    Clock *clock;
    void *tree;
    TAILQ_HEAD(, Peer) idle; // longest first
    int idle_count;
} Peers;

void peers_init(Peers *peers, Clock *real_clock);
void peers_free(Peers *peers);

Peer *peers_hold(Peers *peers, const Ip *ip);
void peers_release(Peers *peers, Peer *peer, int64_t now);
