// Counts bytes by the hour, for a limit that holds over any 24 hours. A token bucket could not do that and
// yet allow nearly all of a day's amount within two hours.
#pragma once

#include <stdint.h>

enum { LEDGER_HOURS = 25 }; // a day, and the hour that has begun

// All zeroes is empty.
typedef struct {
    int64_t added_at;
    int64_t total;
    int64_t hours[LEDGER_HOURS];
} Ledger;

void ledger_add(Ledger *ledger, int64_t bytes, int64_t now);

// How long until it counts less than `most`; 0 if it does.
int64_t ledger_ms_until_below(const Ledger *ledger, int64_t most, int64_t now);
