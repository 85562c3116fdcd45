// The limits on the memory that all clients together can make the server hold.
#include "net/internal.h"
#include "protocol/limits.h"

static bool is_seated(const Link *link) {
    return link->socket && session_is_seated(link->socket->session);
}

static bool goes_before(const Link *one, const Link *other, Hoard kind) {
    if (kind == HOARD_UNSENT && is_seated(one) != is_seated(other))
        return !is_seated(one);
    return one->hoards[kind] > other->hoards[kind];
}

static Link *find_worst(const Links *links, Hoard kind, Link *worst) {
    Link *link = NULL;
    TAILQ_FOREACH (link, &links->all, link)
        if (link->hoards[kind] > 0 && (!worst || goes_before(link, worst, kind)))
            worst = link;
    return worst;
}

void hoard_set(Link *link, Hoard kind, size_t bytes) {
    Net *net = link->net;
    bool is_unsent = kind == HOARD_UNSENT;
    int64_t *total = is_unsent ? &tally.unsent_bytes : &net->received_bytes;
    int64_t most = is_unsent ? limits.unsent_bytes_in_all : limits.received_bytes_in_all;
    int64_t growth = (link->list ? (int64_t)bytes : 0) - (int64_t)link->hoards[kind];
    link->hoards[kind] += (size_t)growth;
    *total += growth;
    while (growth > 0 && *total > most) {
        tally.drops[is_unsent ? DROP_SLOW : DROP_MEMORY]++;
        link_drop(find_worst(&net->others, kind, find_worst(&net->sockets, kind, NULL)));
    }
}
