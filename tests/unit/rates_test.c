// The token buckets, to the millisecond. The figures are those of protocol/README.md.
#include <criterion/criterion.h>

#include "base/date.h"
#include "base/memory.h"
#include "base/random.h"
#include "protocol/limits.h"
#include "protocol/rates.h"

enum { START = 123456 };

static const struct {
    RateKind kind;
    int64_t burst;
    int64_t count;
    int64_t period_ms;
    const char *reason;
} RATES[] = {
    {RATE_MESSAGES, 120, 60, SECOND_MS, "messages"},
    {RATE_REFUSED_MESSAGES, 240, 15, SECOND_MS, "messages"},
    {RATE_UPDATES, 40, 10, SECOND_MS, "updates"},
    {RATE_CHAT, 5, 1, SECOND_MS, "chat"},
    {RATE_ROOM_CHAT_OF_SPECTATORS, 10, 10, SECOND_MS, "room_chat"},
    {RATE_ROOM_CHAT_OF_SEATS, 20, 10, SECOND_MS, "room_chat"},
    {RATE_REQUESTS, 1000, 30, SECOND_MS, "requests"},
    {RATE_FILES, 10000, 300, SECOND_MS, "requests"},
    {RATE_NEW_ROOMS, 60, 60, MINUTE_MS, "new_rooms"},
    {RATE_STORED_ACTIONS, 3000000, 3000000, DAY_MS, "stored_actions"},
};

// Spends until it is refused, and says how much that was.
static int64_t drain(Bucket *bucket, RateKind kind, int64_t now) {
    int64_t spent = 0;
    Fault fault;
    while (spent <= limits.actions_a_day && rate_spend(bucket, kind, now, &fault))
        spent++;
    return spent;
}

Test(rates, give_their_burst_and_then_their_rate) {
    for (size_t i = 0; i < COUNT_OF(RATES); i++) {
        Bucket bucket = {0};
        RateKind kind = RATES[i].kind;
        int64_t now = START;
        cr_expect_eq(drain(&bucket, kind, now), RATES[i].burst, "row %zu", i);
        now += RATES[i].period_ms - 1;
        int64_t early = drain(&bucket, kind, now);
        cr_expect_lt(early, RATES[i].count, "row %zu", i);
        cr_expect_eq(early + drain(&bucket, kind, now + 1), RATES[i].count, "row %zu", i);
        cr_expect_eq(drain(&bucket, kind, now + 1000L * DAY_MS), RATES[i].burst, "row %zu", i);
    }
}

Test(rates, say_why_and_how_long_to_wait) {
    for (size_t i = 0; i < COUNT_OF(RATES); i++) {
        Bucket bucket = {0};
        RateKind kind = RATES[i].kind;
        Fault fault;
        drain(&bucket, kind, START);
        cr_assert_not(rate_check(&bucket, kind, START, &fault));
        cr_expect_eq(fault.code, FAULT_RATE_LIMITED);
        cr_expect_str_eq(fault.reason, RATES[i].reason);
        // It has one millisecond to spare, and no more.
        int64_t due = START + fault.retry_ms - 1;
        cr_expect_not(rate_check(&bucket, kind, due - 1, &fault), "row %zu", i);
        cr_expect(rate_check(&bucket, kind, due, &fault), "row %zu", i);
    }
}

Test(rates, lose_no_fraction_however_often_they_are_asked) {
    Random random = {1};
    Bucket bucket = {0};
    drain(&bucket, RATE_MESSAGES, START);
    int64_t spent = 0;
    for (int64_t passed = 0; passed < MINUTE_MS; passed += random_below(&random, 40)) {
        spent += drain(&bucket, RATE_MESSAGES, START + passed);
        cr_assert_eq(spent, passed * 60 / SECOND_MS);
    }
}

Test(rates, are_not_used_up_by_checks_or_refusals) {
    Bucket bucket = {0};
    Fault fault;
    for (int i = 0; i < 100; i++)
        cr_assert(rate_check(&bucket, RATE_CHAT, START, &fault));
    cr_assert_eq(drain(&bucket, RATE_CHAT, START), 5);
    for (int i = 0; i < 100; i++)
        cr_assert_not(rate_spend(&bucket, RATE_CHAT, START, &fault));
    cr_expect_eq(drain(&bucket, RATE_CHAT, START + SECOND_MS), 1);
}

Test(rates, make_up_for_what_was_taken_past_the_burst) {
    Bucket bucket = {0};
    for (int i = 0; i < 7; i++)
        rate_take(&bucket, RATE_CHAT, START);
    cr_expect_eq(drain(&bucket, RATE_CHAT, START + 3 * SECOND_MS - 1), 0);
    cr_expect_eq(drain(&bucket, RATE_CHAT, START + 3 * SECOND_MS), 1);
}

Test(rates, refuse_spectators_before_seats) {
    Bucket bucket = {0};
    cr_expect_eq(drain(&bucket, RATE_ROOM_CHAT_OF_SPECTATORS, START), 10);
    cr_expect_eq(drain(&bucket, RATE_ROOM_CHAT_OF_SEATS, START), 10);
    cr_expect_eq(drain(&bucket, RATE_ROOM_CHAT_OF_SPECTATORS, START + SECOND_MS), 0);
    cr_expect_eq(drain(&bucket, RATE_ROOM_CHAT_OF_SEATS, START + SECOND_MS), 10);
}

Test(rates, count_ten_files_as_one_request) {
    Bucket bucket = {0};
    for (int i = 0; i < 25; i++)
        rate_take(&bucket, RATE_FILES, START);
    cr_expect_eq(drain(&bucket, RATE_REQUESTS, START), 997);
    cr_expect_eq(drain(&bucket, RATE_FILES, START), 5);
}

Test(rates, count_nothing_while_they_are_lifted) {
    Bucket bucket = {0};
    Fault fault;
    limits.lifts_rates = true;
    for (int i = 0; i < 100; i++)
        cr_assert(rate_spend(&bucket, RATE_CHAT, START, &fault));
    limits.lifts_rates = false;
    cr_expect_eq(drain(&bucket, RATE_CHAT, START), 5);
}

Test(rates, do_not_overflow_after_a_long_rest_at_a_high_rate) {
    Bucket bucket = {0};
    Fault fault;
    limits.actions_a_day = INT32_MAX;
    rate_take(&bucket, RATE_STORED_ACTIONS, START);
    cr_expect(rate_check(&bucket, RATE_STORED_ACTIONS, INT64_MAX, &fault));
    cr_expect_eq(bucket.lack, 0);
}

static void expect_full_after(Allowance *allowance, Bucket *bucket, RateKind kind, int64_t ms) {
    *allowance = (Allowance){0};
    rate_take(bucket, kind, START);
    cr_expect_not(allowance_is_full(allowance, START + ms - 1));
    cr_expect(allowance_is_full(allowance, START + ms));
}

Test(allowance, is_full_once_each_bucket_is) {
    Allowance allowance = {0};
    cr_expect(allowance_is_full(&allowance, START));
    expect_full_after(&allowance, &allowance.requests, RATE_REQUESTS, 34);
    expect_full_after(&allowance, &allowance.new_rooms, RATE_NEW_ROOMS, SECOND_MS);
    expect_full_after(&allowance, &allowance.stored_actions, RATE_STORED_ACTIONS, 29);
}
