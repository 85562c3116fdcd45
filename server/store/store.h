// The store: one thread that writes and one that reads, behind calls that end in a callback on the
// loop. A job belongs to its caller, who leaves it and all that it points to alone until `done`.
#pragma once

#include <sys/queue.h>

#include "base/fair_queue.h"
#include "store/records.h"

struct uv_loop_s;
typedef struct Store Store;
typedef struct StoreConnection StoreConnection;

typedef enum {
    STORE_OK,
    STORE_MISSING,  // a read found nothing
    STORE_FAILED,   // nothing was stored, or could be read
    STORE_UNKNOWN,  // the write may or may not be on disk
    STORE_CONFLICT, // nothing was stored, because matching had reserved the seat
    STORE_NO_GAME,  // a read found a room of a game that this build lacks
} StoreStatus;

typedef struct StoreJob {
    void (*done)(struct StoreJob *job, StoreStatus status);
    StoreStatus status;
    FairPlace place; // a read that a game waits for says so here
    STAILQ_ENTRY(StoreJob) link;
} StoreJob;

typedef enum {
    STORE_ADD_ROOM, // sets the write's `room`
    STORE_SET_SETTINGS,
    STORE_SET_SCORE,
    STORE_SET_SEATS, // comes first, because it may refuse the write
    STORE_SET_SEEKER,
    STORE_ADD_ROUND,
    STORE_DROP_ROUNDS, // those up to `number`, unless they are on a leaderboard
    STORE_ADD_ACTION,
    STORE_ADD_LATE_ACTIONS, // `number` of them, written behind: an earlier write may have stored some
    STORE_SET_PROGRESS,     // of the round `number`
    STORE_SET_NAMES,        // likewise
    STORE_ADD_RESULT,
    STORE_ADD_AWARD,
    STORE_SET_SUMMARY, // of the round `number`
    STORE_SET_OUTCOME, // likewise
    STORE_SET_REST,    // NULL for a room that moves again
    STORE_ADD_BAN,
    STORE_SUCCEED, // the room that was added follows the room `number`, and has its bans
} StoreOperationKind;

typedef struct {
    StoreOperationKind kind;
    int64_t number;
    union {
        const StoredRoom *room;
        const StoredSettings *settings;
        const StoredSeating *seating;
        const StoredSeeker *seeker;
        const StoredRound *round;
        const StoredEntry *entries;
        const StoredProgress *progress;
        const char *names;
        const char *score;
        const StoredResult *result;
        const StoredAward *award;
        const StoredSummary *summary;
        const char *outcome;
        const StoredRest *rest;
        const Credentials *ban;
    };
} StoreOperation;

enum { STORE_MOST_OPERATIONS = 8 };

// For so long in each job, its payer is charged for a wait on the disk or the database.
enum { STORE_CHARGED_WAIT_MS = 10 };

// A match must see who sits where, and who waits, as it is. So it runs alone, on all nodes together.
typedef enum { STORE_APART_FROM_MATCHES, STORE_BETWEEN_MATCHES, STORE_AS_MATCH } StoreMatchOrder;

// A short list of operations on one room, stored in that order, all or none.
typedef struct StoreWrite {
    StoreJob job;
    int64_t room;  // its serial
    int64_t lease; // under which the room was claimed, and which must still hold; 0 for any
    StoreMatchOrder match_order;
    int count;
    StoreOperation operations[STORE_MOST_OPERATIONS];

    // For a write that must read too. It runs on the writer's thread, perhaps more than once.
    bool (*work)(struct StoreWrite *write, StoreConnection *connection);
} StoreWrite;

void store_add_operation(StoreWrite *write, StoreOperation operation);

// Adds an operation, as in STORE_ADD(&write, STORE_ADD_ROUND, .round = &round).
#define STORE_ADD(write, ...) store_add_operation(write, (StoreOperation){.kind = __VA_ARGS__})

// Carries out another write's operations, within a `work`.
bool store_run_operations(StoreConnection *connection, StoreWrite *write);

// `work` runs on the reader's thread, and sees the store as it was at one moment. Long work is done
// in slices: with `has_more` set, it is run again in its next turn (base/fair_queue.h).
typedef struct StoreRead {
    StoreJob job;
    StoreStatus (*work)(struct StoreRead *read, StoreConnection *connection);
    bool has_more;
} StoreRead;

// Makes the folder and the store if need be. Logs the cause of a failure, and returns NULL.
// The loop keeps running while a job is under way.
Store *store_open(struct uv_loop_s *loop, const char *folder);

// The same for a node among several, on PostgreSQL.
Store *store_open_shared(struct uv_loop_s *loop, const char *url, const char *node, const char *version);

// No job may be under way. The memory is released on the loop's next turn.
void store_close(Store *store);

// Done once it is on disk. Writes finish in the order they were made.
void store_write(Store *store, StoreWrite *write);
void store_read(Store *store, StoreRead *read);

// False from a failed write until one succeeds, which the store tries by itself every second;
// while a write has been taking more than 2 s; and while a node cannot renew its lease.
bool store_is_healthy(const Store *store);

// What a client is told when a job did not succeed.
Fault store_fault(StoreStatus status);

bool store_is_shared(const Store *store);

// The node's lease, or 0 while it has none. One that has ended never comes back.
int64_t store_lease(const Store *store);

enum { STORE_COMMIT_BUCKETS = 9 };
extern const int64_t STORE_COMMIT_BOUNDS_US[STORE_COMMIT_BUCKETS];

typedef struct {
    int64_t commits[STORE_COMMIT_BUCKETS + 1]; // by the first bound that their time keeps
    int64_t commit_us;
    int64_t failed_writes;
    int64_t failed_reads;
    int64_t size_bytes; // these three are not known of a shared store
    int64_t free_bytes; // on its disk
    int64_t backup_ms;  // the date of the last backup, or 0
} StoreFigures;

StoreFigures store_figures(Store *store);

// For a read's `work`. The caller frees what is read.
StoreStatus store_get_room(StoreConnection *connection, const RoomId *id, StoredRoom *room);
StoreStatus store_get_seat(StoreConnection *connection, int64_t room, const char *name, StoredSeat *seat);

// Round 0 is the newest.
StoreStatus store_get_round(StoreConnection *connection, int64_t room, int64_t number, StoredRound *round);

// A slice of a log that takes a few milliseconds to play.
enum { STORE_SLICE_ENTRIES = 500 };

// Visits the entries from `first` up to `end`. Fails if one is missing, or if `visit` returns false.
typedef bool StoreLogVisitor(void *context, const StoredEntry *entry);
StoreStatus store_get_log(StoreConnection *connection, int64_t room, int64_t first, int64_t end,
                          StoreLogVisitor *visit, void *context);
