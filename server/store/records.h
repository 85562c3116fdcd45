// What the store holds. Options, names, scores, actions and clocks are JSON, which only the operator's
// commands look into.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/date.h"
#include "protocol/limits.h"
#include "protocol/request.h"
#include "protocol/room_id.h"
#include "protocol/secret.h"

// What the players may change.
typedef struct {
    bool listed;
    ChatMode chat;
} StoredSettings;

// A room's place among those that one group has gone through. Each is the empty id where there is none.
typedef struct {
    RoomId first; // salts the hashes that the rooms share: the invite's, and those of removed keys
    RoomId previous;
    RoomId next;
} StoredChain;

typedef struct {
    int64_t serial; // the store's own number for the room
    RoomId id;
    char *game;    // owned
    char *options; // owned
    char *score;   // owned; of a run of contests. Only read.
    bool has_invite;
    SecretHash invite;
    StoredSettings settings;
    StoredChain chain;
    int64_t created_ms;
} StoredRoom;

// How a round stands, so that a player's rooms can be listed unplayed. The sets have a bit for each seat.
typedef struct {
    const char *status; // a constant. Only written.
    bool is_over;
    unsigned waits;  // a later entry of the log has its own
    unsigned people; // the seats that are not the bot's
} StoredSummary;

// How far a real-time round has got, past its last action.
typedef struct {
    int64_t tick;        // negative in a game without ticks
    int64_t seq;         // the room's at that tick
    int64_t seq_ceiling; // no update above it has been sent; while the ticks stand still, that very one was
    StoredSummary summary;
} StoredProgress;

typedef struct {
    int number;
    int rules;
    uint64_t seed;
    int64_t started_ms;
    int64_t first_seq;
    int64_t first_index; // its actions are those from this index of the room's log,
    int64_t end_index;   // up to but not including this one. Worked out when read.
    char *names;         // owned
    StoredProgress progress;
    bool has_summary; // when read. A round from before summaries has none until it needs one.
} StoredRound;

typedef struct {
    int first_round; // the first that this holder has had a part in
    bool held;
    bool is_awaited; // matching brought its holder or their partner, and the two have yet to meet
    bool has_joined; // false only in a contest of turns, for one who has the seat from matching
    Credentials holder;
    MemberId member;
    char name[NAME_SIZE];
} StoredSeat;

// A change to some of a room's seats. The sets have a bit for each seat.
typedef struct {
    const char *const *names;
    const StoredSeat *seats;
    unsigned changed;
    unsigned taken; // these were free. The write is refused if matching has reserved one.

    // Those who give up these seats keep that round in their history.
    unsigned left;
    int left_round;
    int64_t left_ms;
} StoredSeating;

// How a room stood when it left memory.
typedef struct {
    int64_t active_ms;
    StoredSummary summary;
} StoredRest;

// Its texts belong to whoever passes it.
typedef struct {
    int64_t index; // in the log, which unlike `seq` also counts actions that make no update
    int64_t seq;   // the room's, after the action
    int64_t ms;    // since the round began
    int64_t tick;  // negative in a game without ticks
    const char *seat;
    const char *action;
    const char *clock; // NULL in a round that has none
    unsigned waits;    // the seats that the game then waits for. Only written.
} StoredEntry;

typedef struct {
    char text[48];
} LeaderboardName;

// A round that counts for a leaderboard. The best has the least sort key, then tie-break, then ordinal.
typedef struct {
    int64_t room;
    int round;
    LeaderboardName board;
    int64_t score;
    int64_t sort_key; // the score, or its negative where more is better
    int64_t tie_break;
    int64_t ordinal; // set by the store: results count up in the order they were stored
    int64_t ended_ms;
    Credentials holder; // of the seat. Its key is written, and its player is read.
} StoredResult;

// The stars for a level. More stars are better, and then a lower score. The texts are borrowed.
typedef struct {
    const char *game;
    const char *level;
    int64_t stars;
    int64_t score;
} StoredAward;

// The seat that a key was last given by matching.
typedef struct {
    SecretHash key; // hashed with the empty id, because the room is what is looked for
    RoomId room;    // when read
    int round;
    const char *seat; // when written
} StoredMatch;

// What matching has decided of a seat, until the room's owner has stored it as the seat.
typedef struct {
    enum { RESERVATION_NONE, RESERVATION_MADE, RESERVATION_WITHDRAWN } kind;
    SecretHash key;
    bool has_name; // otherwise the key keeps the one that it has in the room
    char name[NAME_SIZE];
} StoredReservation;

// A room's entry in the queue of those who wait for a partner.
typedef struct {
    const char *pool; // only those of one pool are paired. NULL takes the room out of the queue.
    int64_t until;    // a date, or NEVER for as long as this server runs
} StoredSeeker;

// Enough to tell a room in the store and in memory.
typedef struct {
    int64_t serial;
    RoomId id;
} RoomRef;

enum { ROOM_BATCH_SIZE = 32 };

typedef struct {
    RoomRef rooms[ROOM_BATCH_SIZE];
    int count;
} RoomBatch;

// These take all zeroes too.
void stored_room_free(StoredRoom *room);
void stored_round_free(StoredRound *round);
