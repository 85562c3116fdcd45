// Keeps one address from taking the same seeker again and again.
//
// A seat that matching gives is kept for a while, though its holder never connects. Nobody here learns
// whether they did, since they may go to another node. But a seat is given twice only if the first holder has
// not played, so an address that has had it twice is passed over there for some minutes.
#include <stdlib.h>

#include "base/memory.h"
#include "hall/internal.h"

enum { KEPT_PAIRINGS = 4096, KEPT_MS = 10 * MINUTE_MS };

struct Pairing {
    Account *account; // held, so that no other address can be taken for it
    int64_t room;
    int64_t kept_until;
    int seat;
    bool is_repeat;
};

static const Pairing *own_pairing(const Hall *hall, const Allowance *allowance, size_t index) {
    const Pairing *pairing = &hall->pairings[index];
    bool is_own =
        pairing->account == allowance->account && pairing->kept_until > clock_now(hall->host.real_clock);
    return is_own ? pairing : NULL;
}

static size_t kept_count(const Hall *hall) {
    return hall->pairing_count < KEPT_PAIRINGS ? hall->pairing_count : KEPT_PAIRINGS;
}

void pairings_note(Hall *hall, Allowance *allowance, int64_t room, int seat) {
    if (limits.lifts_rates)
        return;
    bool is_repeat = false;
    for (size_t i = 0; i < kept_count(hall); i++) {
        const Pairing *earlier = own_pairing(hall, allowance, i);
        is_repeat |= earlier && earlier->room == room && earlier->seat == seat;
    }
    if (!hall->pairings)
        hall->pairings = memory_zeroed(KEPT_PAIRINGS * sizeof *hall->pairings);
    Pairing *pairing = &hall->pairings[hall->pairing_count++ % KEPT_PAIRINGS];
    account_release(pairing->account);
    allowance->kept_until = clock_now(hall->host.real_clock) + KEPT_MS;
    *pairing = (Pairing){account_hold(allowance->account), room, allowance->kept_until, seat, is_repeat};
}

void pairings_list_shunned(const Hall *hall, const Allowance *allowance, Buffer *serials) {
    for (size_t i = 0; i < kept_count(hall); i++) {
        const Pairing *pairing = own_pairing(hall, allowance, i);
        if (pairing && pairing->is_repeat)
            buffer_append(serials, &pairing->room, sizeof pairing->room);
    }
}

void pairings_free(Hall *hall) {
    for (size_t i = 0; i < kept_count(hall); i++)
        account_release(hall->pairings[i].account);
    free(hall->pairings);
}
