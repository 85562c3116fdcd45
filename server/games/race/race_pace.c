#include "games/race/race_pace.h"

#include "base/date.h"

// In ticks: what an update costs, how far ahead credit reaches, and how long news can wait.
enum { UPDATE_COST = 4, CREDIT = 60, LONGEST_WAIT = 6 };

bool race_pace_tick(RacePace *pace, int32_t tick, RaceNews news) {
    int64_t paid_until = later(pace->paid_until, tick) + UPDATE_COST;
    bool has_credit = paid_until <= tick + CREDIT;
    if (news == RACE_URGENT_NEWS || (news && has_credit) || (pace->due && tick >= pace->due)) {
        *pace = (RacePace){.paid_until = (int32_t)earlier(paid_until, tick + 2 * CREDIT)};
        return true;
    }
    if (news && !pace->due)
        pace->due = tick + LONGEST_WAIT;
    return false;
}
