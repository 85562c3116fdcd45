#include "protocol/rates.h"

#include <uv.h>

#include "base/date.h"
#include "protocol/limits.h"

enum { FILES_A_REQUEST = 10, REFUSAL_BURSTS = 2, REFUSAL_SLOWNESS = 4 };

// One part in so many of a day's bytes is held back. An address is forgotten once that part, spread over the
// day, has made up for all that it stored.
enum { GROWTH_RESERVE = 50 };

// `count` tokens come in `period_ms`. A token is `period_ms` units, so `count` units come each millisecond.
typedef struct {
    int64_t count;
    int64_t period_ms;
    int64_t burst;
    const char *reason;
    const char *what;
} Rate;

static Rate rate_of(RateKind kind) {
    switch (kind) {
    case RATE_MESSAGES:
        return (Rate){limits.message_rate, SECOND_MS, limits.message_burst, "messages", "messages"};
    case RATE_REFUSED_MESSAGES:
        return (Rate){limits.message_rate, (int64_t)REFUSAL_SLOWNESS * SECOND_MS,
                      REFUSAL_BURSTS * limits.message_burst, "messages", "messages"};
    case RATE_UPDATES:
        return (Rate){limits.update_rate, SECOND_MS, limits.update_burst, "updates", "moves in this room"};
    case RATE_CHAT:
        return (Rate){limits.chat_rate, SECOND_MS, limits.chat_burst, "chat", "chat messages and changes"};
    case RATE_ROOM_CHAT_OF_SPECTATORS:
    case RATE_ROOM_CHAT_OF_SEATS:
        return (Rate){limits.room_chat_rate, SECOND_MS,
                      limits.room_chat_rate * (kind == RATE_ROOM_CHAT_OF_SEATS ? 2 : 1), "room_chat",
                      "chat messages and changes in this room"};
    case RATE_REQUESTS:
    case RATE_FILES:
        return (Rate){limits.request_rate, SECOND_MS, limits.request_burst, "requests",
                      "requests from this address"};
    case RATE_NEW_ROOMS:
        return (Rate){limits.rooms_a_minute, MINUTE_MS, limits.rooms_a_minute, "new_rooms",
                      "new rooms from this address"};
    default:
        return (Rate){limits.actions_a_day, DAY_MS, limits.actions_a_day, "stored_actions",
                      "actions from this address today"};
    }
}

static int64_t cost_of(RateKind kind, const Rate *rate) {
    return kind == RATE_FILES ? rate->period_ms / FILES_A_REQUEST : rate->period_ms;
}

static Rate refill(Bucket *bucket, RateKind kind, int64_t now) {
    Rate rate = rate_of(kind);
    int64_t passed = now - bucket->at;
    bucket->lack = passed > bucket->lack / rate.count ? 0 : bucket->lack - passed * rate.count;
    bucket->at = now;
    return rate;
}

bool rate_refuse(Fault *fault, const char *reason, const char *what, int64_t retry_ms) {
    fault_set(fault, FAULT_RATE_LIMITED, reason, "Too many %s. Try again later.", what);
    fault->retry_ms = retry_ms;
    return false;
}

bool rate_check(Bucket *bucket, RateKind kind, int64_t now, Fault *fault) {
    if (limits.lifts_rates)
        return true;
    Rate rate = refill(bucket, kind, now);
    int64_t missing = bucket->lack + cost_of(kind, &rate) - rate.burst * rate.period_ms;
    // One more, because the clock counts whole milliseconds.
    return missing <= 0 || rate_refuse(fault, rate.reason, rate.what, (missing - 1) / rate.count + 2);
}

void rate_take(Bucket *bucket, RateKind kind, int64_t now) {
    if (limits.lifts_rates)
        return;
    Rate rate = refill(bucket, kind, now);
    bucket->lack += cost_of(kind, &rate);
}

bool rate_spend(Bucket *bucket, RateKind kind, int64_t now, Fault *fault) {
    if (!rate_check(bucket, kind, now, fault))
        return false;
    rate_take(bucket, kind, now);
    return true;
}

bool rate_check_work(const Account *account, bool is_for_action, Fault *fault) {
    int64_t ms = account_overdrawn_ms(account, is_for_action ? 2 : 1);
    // With some to spare, since the refusal itself costs a little.
    return ms == 0 || rate_refuse(fault, "work", "costly requests from this address", ms + SECOND_MS);
}

bool rate_check_growth(const Account *account, int64_t now, Fault *fault) {
    int64_t most = limits.bytes_a_day - limits.bytes_a_day / GROWTH_RESERVE;
    int64_t ms = limits.lifts_rates ? 0 : ledger_ms_until_below(account_stored(account), most, now);
    return ms == 0 || rate_refuse(fault, "stored_bytes", "bytes stored from this address today", ms + 1);
}

static bool has_made_up_for_growth(const Ledger *stored, int64_t now) {
    int64_t passed = earlier(now - stored->added_at, DAY_MS);
    return limits.lifts_rates || passed == DAY_MS ||
           stored->total <= limits.bytes_a_day / GROWTH_RESERVE * passed / DAY_MS;
}

bool allowance_is_full(Allowance *allowance, int64_t now) {
    refill(&allowance->requests, RATE_REQUESTS, now);
    refill(&allowance->new_rooms, RATE_NEW_ROOMS, now);
    refill(&allowance->stored_actions, RATE_STORED_ACTIONS, now);
    return allowance->requests.lack == 0 && allowance->new_rooms.lack == 0 &&
           allowance->stored_actions.lack == 0 && now >= allowance->kept_until &&
           account_debt_ns(allowance->account, uv_hrtime()) == 0 &&
           has_made_up_for_growth(account_stored(allowance->account), now);
}
