// The rate limits, as token buckets on real time.
#pragma once

#include "base/account.h"
#include "protocol/fault.h"

typedef enum {
    RATE_MESSAGES,
    RATE_REFUSED_MESSAGES,
    RATE_UPDATES,
    RATE_CHAT,
    RATE_ROOM_CHAT_OF_SPECTATORS, // these two share a bucket,
    RATE_ROOM_CHAT_OF_SEATS,      // into which seats reach deeper
    RATE_REQUESTS,                // and so do these,
    RATE_FILES,                   // of which a file takes less
    RATE_NEW_ROOMS,
    RATE_STORED_ACTIONS,
} RateKind;

// All zeroes is a full bucket.
typedef struct {
    int64_t lack;
    int64_t at;
} Bucket;

// What one address may still do.
typedef struct {
    Bucket requests;
    Bucket new_rooms;
    Bucket stored_actions;
    Account *account;
    int64_t kept_until; // for the sake of somebody who has noted its account
} Allowance;

// Whether there is a token, without taking it.
bool rate_check(Bucket *bucket, RateKind kind, int64_t now, Fault *fault);
void rate_take(Bucket *bucket, RateKind kind, int64_t now);

// Both at once.
bool rate_spend(Bucket *bucket, RateKind kind, int64_t now, Fault *fault);

// Whether the address may have more work done. Players' actions go on until it owes twice as much as the
// rest.
bool rate_check_work(const Account *account, bool is_for_action, Fault *fault);

// Whether it may add to the store.
bool rate_check_growth(const Account *account, int64_t now, Fault *fault);

// If so, nothing is lost by forgetting it.
bool allowance_is_full(Allowance *allowance, int64_t now);

// For a limit that is not a rate, but is answered like one.
bool rate_refuse(Fault *fault, const char *reason, const char *what, int64_t retry_ms);
