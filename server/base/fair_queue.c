#include "base/fair_queue.h"

#include <uv.h>

enum {
    READERS_HANDICAP_NS = 1000 * 1000 * 1000,

    // Several times what one address can have waiting. A longer queue must not make each job cost more.
    MOST_LOOKS = 2048,
};

void fair_add(FairQueue *queue, FairPlace *place) {
    place->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = place;
    queue->last = place;
}

static int64_t rank_of(const FairPlace *place, uint64_t now) {
    return account_debt_ns(place->payer, now) + (place->is_for_play ? 0 : READERS_HANDICAP_NS);
}

FairPlace *fair_take(FairQueue *queue, const FairPlace *running) {
    uint64_t now = uv_hrtime();
    FairPlace *best = NULL;
    FairPlace *before_best = NULL;
    int64_t best_rank = INT64_MAX;
    int looks = 0;
    for (FairPlace *place = queue->first, *before = NULL; place && best_rank > 0 && looks++ < MOST_LOOKS;
         before = place, place = place->next) {
        int64_t rank = running && running->payer == place->payer ? INT64_MAX : rank_of(place, now);
        if (rank < best_rank) {
            best = place;
            before_best = before;
            best_rank = rank;
        }
    }
    if (!best)
        return NULL;
    *(before_best ? &before_best->next : &queue->first) = best->next;
    if (queue->last == best)
        queue->last = before_best;
    return best;
}
