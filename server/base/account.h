// What one address costs the server, whatever it asks for.
//
// All cost is time: that of the loop, the store and the pool as it is measured, and a price for each byte.
// It makes a debt, which is paid off at the address's share of one core. Three things follow from that:
//
//   - Where work waits for a thread, that of the least debt goes first (base/fair_queue.h).
//   - An address that has just had more than its part of the loop waits, while others are served.
//   - Past its burst it is overdrawn: it gets little of the loop, and is refused (protocol/rates.h).
//
// Nobody hands an account down. The loop is always working for one, the *payer*, or for the server itself,
// which is NULL. A job notes the payer that began it, and its `done` runs for that payer again.
//
// Every function takes NULL as an account that is never charged. Unless noted, they are for the loop's
// thread.
#pragma once

#include <sys/queue.h>

#include "base/clock.h"
#include "base/ledger.h"

typedef struct Account Account;

typedef struct {
    int64_t share; // in per cent of one core
    int64_t burst_ms;
    bool is_unlimited; // it never waits and is never overdrawn, but has its place in the queues
} AccountTerms;

// In nanoseconds.
enum {
    PRICE_OF_A_TURN = 150 * 1000, // for what cannot be measured of a message or request, such as its commit
    PRICE_OF_A_SENT_BYTE = 20,
    PRICE_OF_A_RECEIVED_BYTE = 200,
    PRICE_OF_A_FRAMING_BYTE = 2000, // six of them make a ping, which costs four system calls
};

// It lasts until the last release.
Account *account_open(Clock *real_clock, AccountTerms terms);
Account *account_hold(Account *account);
void account_release(Account *account);

Account *account_payer(void);

// Makes it the payer, and gives the one to go back to.
Account *account_enter(Account *account);
void account_leave(Account *outer);

// Charges the payer a price, which reads no clock.
void account_add(int64_t ns);

// The CPU time of the loop so far, for anybody.
int64_t account_loop_ns(void);

// From any thread.
void account_charge(Account *account, int64_t ns);
int64_t account_debt_ns(const Account *account, uint64_t now_ns);

// Times work on another thread. Waiting counts too, up to `most_wait_ms`.
typedef struct {
    int64_t began_ns;
    int64_t cpu_ns;
} Stopwatch;

Stopwatch stopwatch_start(void);
int64_t stopwatch_ns(Stopwatch stopwatch, int64_t most_wait_ms);

// How long until its debt is within so many bursts; 0 if it is.
int64_t account_overdrawn_ms(const Account *account, int bursts);

// What it has added to the store.
void account_store(Account *account, int64_t bytes);
const Ledger *account_stored(const Account *account);

// Lives inside its owner, who sets `go`.
typedef struct AccountWait {
    void (*go)(struct AccountWait *wait);
    STAILQ_ENTRY(AccountWait) link;
} AccountWait;

// True if the loop may do something for it now. Otherwise `go` is called in its turn, the players' first.
bool account_take_turn(Account *account, AccountWait *wait, bool is_player);

// For a server that is stopping: all that waits goes now, and nothing waits again.
void accounts_stop_waiting(void);
