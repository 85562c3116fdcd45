// What the store holds. Options, names and actions are JSON, which the store does not look into.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "protocol/limits.h"
#include "protocol/request.h"
#include "protocol/room_id.h"
#include "protocol/secret.h"

// What the players may change.
typedef struct {
    bool listed;
    ChatMode chat;
} StoredSettings;

typedef struct {
    int64_t serial; // the store's own number for the room
    RoomId id;
    char *game;    // owned
    char *options; // owned
    bool has_invite;
    SecretHash invite;
    StoredSettings settings;
    int64_t created_ms;
    int64_t seating; // with several nodes, it counts the changes that a match must not miss
} StoredRoom;

// How far a real-time round has got, past its last action.
typedef struct {
    int64_t tick;        // negative in a game without ticks
    int64_t seq;         // the room's at that tick
    int64_t seq_ceiling; // no update above it has been sent; while the ticks stand still, that very one was
} StoredProgress;

typedef struct {
    int number;
    int rules;
    uint32_t seed;
    int64_t started_ms;
    int64_t first_seq;
    int64_t first_place; // its actions are those from this place in the room's log,
    int64_t end_place;   // up to but not including this one. Worked out when read.
    char *names;         // owned
    StoredProgress progress;
} StoredRound;

typedef struct {
    bool held;
    SecretHash key;
    char name[NAME_SIZE];
    int first_round;     // the first that this holder has had a part in
    int64_t waits_until; // that of its match, when read
} StoredSeat;

// Its texts belong to whoever passes it.
typedef struct {
    int64_t place;
    int64_t seq;  // the room's, after the action
    int64_t ms;   // since the round began
    int64_t tick; // negative in a game without ticks
    const char *seat;
    const char *action;
} StoredEntry;

typedef struct {
    char text[48];
} BoardName;

// A round that counts for a leaderboard. The best has the least demerit, then tie-break, then ordinal.
typedef struct {
    int64_t room;
    int round;
    BoardName board;
    int64_t score;
    int64_t demerit;
    int64_t tie_break;
    int64_t ordinal; // set by the store: results count up in the order they were stored
    int64_t ended_ms;
} StoredResult;

// The seat that a key was last given by matching.
typedef struct {
    SecretHash key; // hashed with the empty id, because the room is what is looked for
    RoomId room;    // when read
    int round;
    char seat[16];
    int64_t waits_until; // the date until which its player waits for a partner, online or not
} StoredMatch;

// Enough to tell a room in the store and in memory.
typedef struct {
    int64_t serial;
    RoomId id;
} RoomName;

// These take all zeroes too.
void stored_room_free(StoredRoom *room);
void stored_round_free(StoredRound *round);
