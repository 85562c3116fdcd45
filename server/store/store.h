// The store: one thread that writes and one that reads, behind calls that end in a callback on the
// loop. A job belongs to its caller, who leaves it and all that it points to alone until `done`.
#pragma once

#include <sys/queue.h>

#include "store/records.h"

struct uv_loop_s;
typedef struct Store Store;
typedef struct StoreConnection StoreConnection;

typedef enum {
    STORE_OK,
    STORE_MISSING,  // a read found nothing
    STORE_FAILED,   // nothing was stored, or could be read
    STORE_UNKNOWN,  // the write may or may not be on disk
    STORE_CONFLICT, // nothing was stored, because another node got in first
} StoreStatus;

typedef struct StoreJob {
    void (*done)(struct StoreJob *job, StoreStatus status);
    StoreStatus status;
    STAILQ_ENTRY(StoreJob) link;
} StoreJob;

// Changes to one room, stored all or none. Each part is NULL if there is none.
typedef struct StoreWrite {
    StoreJob job;
    int64_t room; // its serial; set by the store for a new room
    const StoredRoom *new_room;
    const StoredSettings *settings;
    const StoredRound *new_round;
    int64_t kept_rounds; // with a new round: older ones go, unless they are on a leaderboard; 0 keeps all
    const StoredEntry *new_entry;

    // Written behind. They come before `new_entry`, and an earlier write may have stored some of them.
    const StoredEntry *late_entries;
    size_t late_count;

    const StoredMatch *match;
    const StoredSeat *seats; // all of them
    const char *const *seat_names;
    int seat_count;

    int round; // the one that these three change
    const char *names;
    const StoredProgress *progress;
    const StoredResult *result;

    // With several nodes: what must still hold for it to be stored.
    int64_t lease;             // under which the room was claimed; 0 for any
    const int64_t *seating;    // the room's, which it raises by one
    const int64_t *match_turn; // likewise

    // For store/upkeep.h and store/cluster.h. It runs on the writer's thread, perhaps more than once.
    bool (*work)(struct StoreWrite *write, StoreConnection *connection);
} StoreWrite;

// `work` runs on the reader's thread, and sees the store as it was at one moment. Long work is done
// in slices: with `has_more` set, it is run again after the reads that are waiting.
typedef struct StoreRead {
    StoreJob job;
    StoreStatus (*work)(struct StoreRead *read, StoreConnection *connection);
    bool has_more;
} StoreRead;

// Makes the folder and the store if need be. Logs the cause of a failure, and returns NULL.
// The loop keeps running while a job is under way.
Store *store_open(struct uv_loop_s *loop, const char *folder);

// The same for a node among several, on PostgreSQL.
Store *store_open_shared(struct uv_loop_s *loop, const char *url, const char *node);

// No job may be under way. The memory is released on the loop's next turn.
void store_close(Store *store);

// Done once it is on disk. Writes finish in the order they were made.
void store_write(Store *store, StoreWrite *write);
void store_read(Store *store, StoreRead *read);

// False from a failed write until one succeeds, which the store tries by itself every second;
// while a write has been taking more than 2 s; and while a node cannot renew its lease.
bool store_is_healthy(const Store *store);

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
    int64_t size_bytes; // these two are not known of a shared store
    int64_t free_bytes; // on its disk
} StoreFigures;

StoreFigures store_figures(Store *store);

// For a read's `work`. The caller frees what is read.
StoreStatus store_get_room(StoreConnection *connection, const RoomId *id, StoredRoom *room);
StoreStatus store_get_match(StoreConnection *connection, const SecretHash *key, StoredMatch *match);
StoreStatus store_get_seat(StoreConnection *connection, int64_t room, const char *name, StoredSeat *seat);

// The oldest room after the serial `after` in which somebody seems to wait for a partner, as far as
// the store knows: it does not know who is online on this server.
StoreStatus store_get_waiting_room(StoreConnection *connection, const char *game, int64_t now, int64_t after,
                                   RoomName *room);

// Round 0 is the newest.
StoreStatus store_get_round(StoreConnection *connection, int64_t room, int64_t number, StoredRound *round);

// A slice of a log that takes a few milliseconds to play.
enum { STORE_SLICE_ENTRIES = 500 };

// Visits the places from `first` up to `end`. Fails if one is missing, or if `visit` returns false.
typedef bool StoreLogVisitor(void *context, const StoredEntry *entry);
StoreStatus store_get_log(StoreConnection *connection, int64_t room, int64_t first, int64_t end,
                          StoreLogVisitor *visit, void *context);
