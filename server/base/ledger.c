#include "base/ledger.h"

#include "base/date.h"

void ledger_add(Ledger *ledger, int64_t bytes, int64_t now) {
    int64_t hour = now / HOUR_MS;
    for (int64_t begun = later(ledger->added_at / HOUR_MS, hour - LEDGER_HOURS) + 1; begun <= hour; begun++) {
        ledger->total -= ledger->hours[begun % LEDGER_HOURS];
        ledger->hours[begun % LEDGER_HOURS] = 0;
    }
    ledger->added_at = now;
    ledger->total += bytes;
    ledger->hours[hour % LEDGER_HOURS] += bytes;
}

// Each hour that begins takes the place of the oldest.
int64_t ledger_ms_until_below(const Ledger *ledger, int64_t most, int64_t now) {
    if (ledger->total < most)
        return 0;
    int64_t hour = ledger->added_at / HOUR_MS;
    for (int64_t left = ledger->total; left >= most;)
        left -= ledger->hours[++hour % LEDGER_HOURS];
    return later(hour * HOUR_MS - now, 0);
}
