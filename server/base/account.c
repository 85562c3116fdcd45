#include "base/account.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <uv.h>

#include "base/date.h"
#include "base/memory.h"

enum {
    MS_NS = 1000 * 1000,

    // How far ahead of its pace an address may be on the loop, and so about how long it keeps others waiting.
    LOOP_LEAD_NS = 4 * MS_NS,

    // Its pace there, in per cent of its share: enough to overdraw it, and then little enough to recover.
    LOOP_PACE = 150,
    OVERDRAWN_LOOP_PACE = 50,

    SHORT_SPAN_NS = 200 * 1000,
    MOST_STRETCH = 10,
    TURNS_IN_THE_AVERAGE = 32,
    MOST_DEPOSIT_NS = 4 * LOOP_LEAD_NS,
};

typedef STAILQ_HEAD(, AccountWait) Waits;

struct Account {
    AccountTerms terms;
    Clock *clock;
    int holders;
    _Atomic int64_t paid_at; // when its debt will have been paid off
    int64_t loop_paid_at;    // the same for its time on the loop alone, at its pace there
    int64_t turn_ns;         // what one of its turns takes of the loop, on average
    int64_t since_turn_ns;
    int64_t deposit_ns;
    Ledger stored;

    Waits players;
    Waits others;
    Alarm turn_alarm;
    LIST_ENTRY(Account) link; // while that is set
};

static struct {
    Account *payer;
    int64_t payer_since;
    int64_t total_ns;
    int64_t cpu_ns;   // the thread's, at the end of the last long span
    int64_t short_ns; // the spans since then
    LIST_HEAD(, Account) waiting;
    bool is_stopping;
} loop;

static int64_t time_ns(void) {
    return (int64_t)uv_hrtime();
}

static int64_t thread_cpu_ns(void) {
    struct timespec spent;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
    return (int64_t)spent.tv_sec * SECOND_MS * MS_NS + spent.tv_nsec;
}

Stopwatch stopwatch_start(void) {
    return (Stopwatch){time_ns(), thread_cpu_ns()};
}

int64_t stopwatch_ns(Stopwatch stopwatch, int64_t most_wait_ms) {
    return earlier(time_ns() - stopwatch.began_ns, thread_cpu_ns() - stopwatch.cpu_ns + most_wait_ms * MS_NS);
}

Account *account_hold(Account *account) {
    if (account)
        account->holders++;
    return account;
}

void account_release(Account *account) {
    if (account && --account->holders == 0)
        free(account);
}

static void add_debt(Account *account, int64_t ns, int64_t now) {
    int64_t paid_at = account->paid_at;
    int64_t time_to_pay = ns * 100 / account->terms.share;
    while (!atomic_compare_exchange_weak(&account->paid_at, &paid_at, later(paid_at, now) + time_to_pay))
        continue;
}

void account_charge(Account *account, int64_t ns) {
    if (account)
        add_debt(account, ns, time_ns());
}

int64_t account_debt_ns(const Account *account, uint64_t now_ns) {
    return account ? later(account->paid_at - (int64_t)now_ns, 0) / 100 * account->terms.share : 0;
}

static int64_t overdrawn_ns(const Account *account, int bursts, int64_t now) {
    const AccountTerms *terms = &account->terms;
    return later(account->paid_at - now - bursts * terms->burst_ms * MS_NS * 100 / terms->share, 0);
}

int64_t account_overdrawn_ms(const Account *account, int bursts) {
    if (!account || account->terms.is_unlimited)
        return 0;
    return (overdrawn_ns(account, bursts, time_ns()) + MS_NS - 1) / MS_NS;
}

static void hold_loop(Account *account, int64_t ns, int64_t now) {
    int64_t pace = overdrawn_ns(account, 1, now) > 0 ? OVERDRAWN_LOOP_PACE : LOOP_PACE;
    account->loop_paid_at =
        later(account->loop_paid_at, now) + ns * 100 * 100 / (account->terms.share * pace);
}

// Reading the thread's own CPU time is a system call, so a short span is taken to be all work. In a long one
// the loop may have slept, or another process have had the core.
static int64_t cpu_of_span(int64_t span) {
    if (span <= SHORT_SPAN_NS) {
        loop.short_ns += span;
        return span;
    }
    int64_t cpu_ns = thread_cpu_ns();
    int64_t worked = cpu_ns - loop.cpu_ns - loop.short_ns;
    loop.cpu_ns = cpu_ns;
    loop.short_ns = 0;
    return earlier(span, later(worked, loop.payer ? SHORT_SPAN_NS : 0));
}

static void end_span(void) {
    int64_t now = time_ns();
    int64_t span = now - loop.payer_since;
    int64_t ns = cpu_of_span(span);
    loop.payer_since = now;
    loop.total_ns += ns;
    if (!loop.payer)
        return;
    add_debt(loop.payer, ns, now);
    // Others have waited for all of it, also if the machine is short of cores.
    int64_t held = earlier(span, MOST_STRETCH * ns);
    int64_t deposited = earlier(held, loop.payer->deposit_ns);
    loop.payer->since_turn_ns += held;
    loop.payer->deposit_ns -= deposited;
    hold_loop(loop.payer, held - deposited, now);
}

static Account *switch_to(Account *account) {
    Account *before = loop.payer;
    if (account != before)
        end_span();
    loop.payer = account;
    return before;
}

Account *account_payer(void) {
    return loop.payer;
}

Account *account_enter(Account *account) {
    return switch_to(account_hold(account));
}

void account_leave(Account *outer) {
    account_release(switch_to(outer));
}

void account_add(int64_t ns) {
    if (loop.payer)
        add_debt(loop.payer, ns, loop.payer_since);
}

int64_t account_loop_ns(void) {
    end_span();
    return loop.total_ns;
}

void account_store(Account *account, int64_t bytes) {
    if (account && bytes > 0)
        ledger_add(&account->stored, bytes, clock_now(account->clock));
}

const Ledger *account_stored(const Account *account) {
    static const Ledger EMPTY;
    return account ? &account->stored : &EMPTY;
}

// These two go by the end of the last span, and so read no clock.
static int64_t ns_until_turn(const Account *account) {
    return loop.is_stopping ? 0 : account->loop_paid_at - LOOP_LEAD_NS - loop.payer_since;
}

// Most of a move's work comes after its commit, with that of all the others in it. So a turn is paid for
// ahead, or an address could begin hundreds, and then have the loop for as long as they take.
static void pay_for_turn(Account *account) {
    account->turn_ns += (account->since_turn_ns - account->turn_ns) / TURNS_IN_THE_AVERAGE;
    account->turn_ns = earlier(account->turn_ns, LOOP_LEAD_NS);
    account->since_turn_ns = 0;
    account->deposit_ns = earlier(account->deposit_ns + account->turn_ns, MOST_DEPOSIT_NS);
    add_debt(account, PRICE_OF_A_TURN, loop.payer_since);
    hold_loop(account, PRICE_OF_A_TURN + account->turn_ns, loop.payer_since);
}

static bool has_waits(const Account *account) {
    return !STAILQ_EMPTY(&account->players) || !STAILQ_EMPTY(&account->others);
}

// At least a millisecond from now, so that the loop looks at its sockets first.
static void await_turn(Account *account) {
    if (!clock_alarm_is_set(&account->turn_alarm))
        LIST_INSERT_HEAD(&loop.waiting, account, link);
    clock_set_alarm(account->clock, &account->turn_alarm,
                    clock_now(account->clock) + later(ns_until_turn(account), 0) / MS_NS + 1);
}

static void on_turn(Alarm *alarm) {
    Account *account = CONTAINER_OF(alarm, Account, turn_alarm);
    LIST_REMOVE(account, link);
    Account *outer = account_enter(account);
    while (has_waits(account) && ns_until_turn(account) <= 0) {
        Waits *waits = STAILQ_EMPTY(&account->players) ? &account->others : &account->players;
        AccountWait *wait = STAILQ_FIRST(waits);
        STAILQ_REMOVE_HEAD(waits, link);
        pay_for_turn(account);
        wait->go(wait);
        end_span();
    }
    if (has_waits(account))
        await_turn(account);
    else if (clock_alarm_is_set(alarm)) {
        clock_cancel_alarm(account->clock, alarm);
        LIST_REMOVE(account, link);
    }
    account_leave(outer);
}

bool account_take_turn(Account *account, AccountWait *wait, bool is_player) {
    if (!account || account->terms.is_unlimited)
        return true;
    end_span();
    if (!has_waits(account) && ns_until_turn(account) <= 0) {
        pay_for_turn(account);
        return true;
    }
    Waits *waits = is_player ? &account->players : &account->others;
    STAILQ_INSERT_TAIL(waits, wait, link);
    if (!clock_alarm_is_set(&account->turn_alarm))
        await_turn(account);
    return false;
}

void accounts_stop_waiting(void) {
    loop.is_stopping = true;
    for (Account *account = NULL; (account = LIST_FIRST(&loop.waiting));) {
        clock_cancel_alarm(account->clock, &account->turn_alarm);
        on_turn(&account->turn_alarm);
    }
}

Account *account_open(Clock *real_clock, AccountTerms terms) {
    Account *account = memory_zeroed(sizeof *account);
    account->terms = terms;
    account->clock = real_clock;
    account->holders = 1;
    account->turn_alarm.ring = on_turn;
    STAILQ_INIT(&account->players);
    STAILQ_INIT(&account->others);
    return account;
}
