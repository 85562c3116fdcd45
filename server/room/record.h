// A room's record: all that the store holds of it, as plain data, with its current round played.
// The room that owns one changes it; everybody else only reads.
#pragma once

#include "base/work.h"
#include "round/names.h"
#include "round/outcome.h"
#include "store/people.h"

typedef struct {
    StoredEntry stored; // without the action's text
    GameAction action;
} BacklogEntry;

typedef struct {
    RoomId id;
    int64_t serial;
    const Game *game;
    char *options;       // owned; as text, because a tree can take fifty times the memory
    char *match_options; // owned; NULL if matching can never send anybody here
    bool has_invite;
    SecretHash invite;
    StoredSettings settings;
    StoredChain chain; // its `first` is never empty
    StoredBans bans;   // owned

    StoredRound round; // without its names
    Play play;         // owned
    int64_t seq;
    int64_t last_ms;

    BacklogEntry *backlog; // owned; the end of the log, which is not stored yet
    size_t backlog_count;

    SeatSet unsaved_seats; // the store has these only as reservations, or as they were
    SeatSet expected;      // matching has just brought their holders together
    StoredSeat *seats;     // owned; one for each of the game's, with the reservations laid over them
    char *names;           // owned; the round's
    Score score;
} RoomRecord;

// Without the options.
static inline GameSetup round_setup(const StoredRound *round) {
    return (GameSetup){.seed = round->seed, .rules = round->rules, .round = round->number};
}

static inline PlayEntry round_entry(const StoredEntry *entry) {
    return (PlayEntry){entry->ms, entry->tick, entry->seat, entry->action, entry->clock};
}

// Takes all zeroes too.
void record_free(RoomRecord *record);

// Reads all but the log, and so leaves `play` empty. Within a job's `work`, as is the next.
StoreStatus record_read_head(StoreConnection *connection, const RoomId *id, RoomRecord *record);

// Reads a whole record in slices. Set `id`, and have the read's `work` call record_read_slice.
typedef struct {
    StoreRead read;
    RoomId id;
    RoomRecord record;
    int64_t lease;
    int64_t next_index;
    int64_t stored_seq; // `record.seq` is above it if running ticks have reserved more
    uv_loop_t *loop;
    Work finishing;
    void (*done)(StoreJob *job, StoreStatus status);
} RecordReader;

// Ends in `done`, with the read's job and a state that is finished.
void record_read(RecordReader *reader, Store *store, uv_loop_t *loop, void (*done)(StoreJob *, StoreStatus));

StoreStatus record_read_slice(StoreRead *read, StoreConnection *connection);

void record_apply_reservations(RoomRecord *record, const StoredReservation reservations[GAME_MAX_SEATS]);

// Says whose the seats are, after any reservations. True if that is news.
bool record_apply_ties(RoomRecord *record, const StoredHolders *ties);

// Gives a free seat to that holder, or names its holder anew.
void record_seat(const RoomRecord *record, int seat, const Credentials *holder, const char *name,
                 StoredSeat *seats, char **names);

// Copies as many seats as the game has.
void record_copy_seats(const RoomRecord *record, StoredSeat *to, const StoredSeat *from);

// By their key or by their player. With NULL, those of everybody.
SeatSet record_seats_of(const RoomRecord *record, const Credentials *holder);

// What somebody is known by here; and, to the bans, in all rooms of the chain. `player` may be none.
Credentials record_credentials(const RoomRecord *record, const char *key, const SecretHash *player);
Credentials record_lasting_credentials(const RoomRecord *record, const char *key, const SecretHash *player);
bool record_bans(const RoomRecord *record, const Credentials *lasting);

static inline bool record_has_next(const RoomRecord *record) {
    return record->chain.next.text[0];
}

// Those that no person holds.
SeatSet record_free_seats(const RoomRecord *record);
bool record_has_two_people(const RoomRecord *record);

// Whether a stranger may be seated here: it is listed and unplayed, somebody lacks a partner, and has not
// gone on.
bool record_is_seeking(const RoomRecord *record);

// The caller frees it. Only the seekers of one pool are paired.
char *record_pool(const Game *game, const char *match_options);

// The seat for which the bot owes an action, or -1.
int record_bot_turn(const RoomRecord *record);

// The current round, as far as the store may not have it yet.
typedef struct {
    int round;
    bool is_over;
    bool has_secret;
    int64_t tick;
    int64_t first_index;  // the store has all before it
    StoredEntry *entries; // from there on
    size_t count;
    JsonOut actions; // their texts
} RoundTail;

RoundTail record_tail(const RoomRecord *record);
void round_tail_free(RoundTail *tail);
