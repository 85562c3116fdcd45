// Accounts, and the order of service that follows from them. The debts here are far larger than any time
// that a test takes.
#include <criterion/criterion.h>

#include "base/date.h"
#include "base/memory.h"
#include "base/work.h"
#include "protocol/limits.h"
#include "protocol/rates.h"
#include "store/growth.h"

static const int64_t SECOND_NS = 1000000000;
static const int64_t HOUR_NS = 3600 * 1000000000L;

static uv_loop_t loop;
static Clock *real_clock;
static Account *light;
static Account *heavy;

static void set_up(void) {
    uv_loop_init(&loop);
    real_clock = clock_create(&loop, false);
    AccountTerms terms = {.share = 50, .burst_ms = HOUR_MS};
    light = account_open(real_clock, terms);
    heavy = account_open(real_clock, terms);
    account_charge(heavy, HOUR_NS / 2);
}

static void tear_down(void) {
    account_release(light);
    account_release(heavy);
    clock_close(real_clock);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
}

TestSuite(accounts, .init = set_up, .fini = tear_down, .timeout = 60);

Test(accounts, the_least_debt_goes_first_then_players_then_the_oldest) {
    FairPlace places[] = {{.payer = heavy}, {.payer = heavy, .is_for_play = true}, {.payer = heavy},
                          {.payer = light}, {.payer = light, .is_for_play = true}, {.payer = light}};
    FairQueue queue = {0};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        fair_add(&queue, &places[i]);
    static const int ORDER[] = {4, 3, 5, 1, 0, 2};
    for (size_t i = 0; i < COUNT_OF(ORDER); i++)
        cr_expect_eq(fair_take(&queue, NULL), &places[ORDER[i]], "turn %zu", i);
    cr_expect_null(fair_take(&queue, NULL));
}

Test(accounts, all_is_refused_past_the_burst_but_actions_only_past_two) {
    Fault fault;
    cr_expect(rate_check_work(heavy, false, &fault));
    account_charge(heavy, HOUR_NS);
    cr_expect(rate_check_work(heavy, true, &fault));
    cr_expect(rate_check_work(light, false, &fault));
    cr_assert_not(rate_check_work(heavy, false, &fault));
    cr_expect_str_eq(fault.reason, "work");
    // Half an hour too much, at half a core.
    cr_expect(fault.retry_ms > HOUR_MS - MINUTE_MS && fault.retry_ms <= HOUR_MS + SECOND_MS);
    account_charge(heavy, HOUR_NS);
    cr_expect_not(rate_check_work(heavy, true, &fault));
}

static uv_sem_t gate;
static Work crowd[3];
static int crowd_done;

static void wait_at_the_gate(Work *work) {
    (void)work;
    uv_sem_wait(&gate);
}

static void count_done(Work *work) {
    (void)work;
    cr_expect_eq(account_payer(), heavy);
    crowd_done++;
}

static void do_nothing(Work *work) {
    (void)work;
}

static void open_the_gate(Work *work) {
    (void)work;
    cr_expect_eq(account_payer(), light);
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        uv_sem_post(&gate);
}

static void start_for(Account *account, Work *work) {
    Account *outer = account_enter(account);
    work_start_in_line(&loop, WORK_FINISHING, work);
    account_leave(outer);
}

Test(accounts, a_search_does_not_wait_for_those_of_another_address) {
    uv_sem_init(&gate, 0);
    for (size_t i = 0; i < COUNT_OF(crowd); i++) {
        crowd[i] = (Work){.run = wait_at_the_gate, .done = count_done};
        start_for(heavy, &crowd[i]);
    }
    Work own = {.run = do_nothing, .done = open_the_gate};
    start_for(light, &own);
    uv_run(&loop, UV_RUN_DEFAULT);
    cr_expect_eq(crowd_done, COUNT_OF(crowd));
}

static AccountWait *gone[2];
static size_t gone_count;

static void note_gone(AccountWait *wait) {
    gone[gone_count++] = wait;
}

Test(accounts, a_busy_address_waits_for_the_loop_and_its_players_go_first) {
    AccountWait watcher = {.go = note_gone};
    AccountWait player = {.go = note_gone};
    while (account_take_turn(heavy, &watcher, false))
        continue;
    cr_expect_not(account_take_turn(heavy, &player, true));
    cr_expect(account_take_turn(light, &(AccountWait){0}, false));
    accounts_stop_waiting();
    cr_expect(gone_count == 2 && gone[0] == &player && gone[1] == &watcher);
}

Test(accounts, a_sleep_on_the_loop_is_not_charged) {
    Account *outer = account_enter(light);
    uv_sleep(300);
    account_leave(outer);
    cr_expect_lt(account_debt_ns(light, uv_hrtime()), SECOND_NS / 10);
}

Test(ledger, lets_no_24_hours_have_more_than_the_limit) {
    enum { MOST = 1000, MINUTES = 4 * 24 * 60, DAY_MINUTES = 24 * 60 };
    static int64_t added[MINUTES];
    Ledger ledger = {0};
    int64_t in_a_day = 0;
    int64_t in_all = 0;
    for (int64_t minute = 0; minute < MINUTES; minute++) {
        int64_t now = (minute + 50) * MINUTE_MS;
        int64_t wait = ledger_ms_until_below(&ledger, MOST, now);
        cr_assert(wait == 0 || (ledger_ms_until_below(&ledger, MOST, now + wait) == 0 &&
                                ledger_ms_until_below(&ledger, MOST, now + wait - 1) == 1));
        added[minute] = wait == 0 ? 10 : 0;
        ledger_add(&ledger, added[minute], now);
        in_all += added[minute];
        in_a_day += added[minute] - (minute > DAY_MINUTES ? added[minute - DAY_MINUTES - 1] : 0);
        cr_assert_leq(in_a_day, MOST);
    }
    cr_expect_eq(in_all, 4 * MOST);
}

// Steering is what stores most. tests/integration/stored-bytes.test.mjs plays a minute of such a lesson.
enum { PUPILS = 40, STEERS_A_MINUTE = 390, ROUND_BYTES = 2000 };

Test(accounts, a_class_steers_for_two_hours_with_a_new_round_each_minute) {
    Bucket actions = {0};
    Fault fault;
    int refusals = 0;
    for (int64_t now = 0; now < 2L * HOUR_MS; now += MINUTE_MS) {
        for (int steer = 0; steer < PUPILS * STEERS_A_MINUTE; steer++)
            refusals += !rate_spend(&actions, RATE_STORED_ACTIONS, now, &fault);
        account_store(light, PUPILS * ((int64_t)STEERS_A_MINUTE * GROWTH_OF_A_STEER + ROUND_BYTES));
        refusals += !rate_check_growth(light, clock_now(real_clock), &fault);
    }
    cr_expect_eq(refusals, 0);
    cr_expect_leq(limits.bytes_a_day, 200L * 1000 * 1000);
}

// The rest is for the time that is measured, which `make bench-fairness` shows.
Test(accounts, the_prices_leave_a_class_half_of_its_share) {
    static const struct {
        const char *lesson;
        int64_t turns, bytes_in, bytes_out; // of a pupil, in a minute
    } LESSONS[] = {
        {"racing", STEERS_A_MINUTE, STEERS_A_MINUTE * 70L, 60 * 30000L},
        {"moving twice a second on the largest map", 120, 120 * 100L, 120 * 45000L},
        {"painting the largest map", 40, 40 * 5000L, 40 * 5000L},
    };
    for (size_t i = 0; i < COUNT_OF(LESSONS); i++) {
        int64_t ns = LESSONS[i].turns * PRICE_OF_A_TURN + LESSONS[i].bytes_in * PRICE_OF_A_RECEIVED_BYTE +
                     LESSONS[i].bytes_out * PRICE_OF_A_SENT_BYTE;
        cr_expect_lt(PUPILS * ns, 60 * SECOND_NS * limits.work_share / 100 / 2, "%s", LESSONS[i].lesson);
    }
}
