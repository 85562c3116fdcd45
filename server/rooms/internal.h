// What the files of rooms/ share.
#pragma once

#include "replay/play.h"
#include "rooms/room.h"

#define BOT_NAME "Bot"

typedef struct Advance Advance;

struct Hall {
    Store *store;
    Clock *clock;
    Clock *real_clock;
    void *rooms; // a tsearch tree, by id
    int plans_under_way;
    STAILQ_HEAD(, Advance) advances;
};

typedef enum { ROOM_LOADING, ROOM_READY, ROOM_COMMITTING } RoomPhase;

typedef struct {
    char of_seat[GAME_MAX_SEATS][NAME_SIZE];
} RoundNames;

// All that is read from the store, and changes only after a commit.
typedef struct {
    int64_t serial;
    const Game *game;
    json_t *options; // owned
    bool has_invite;
    SecretHash invite;
    bool listed;
    StoredSeat seats[GAME_MAX_SEATS];

    int round;
    int64_t started_ms;
    RoundNames names;
    Play play; // owned
    int64_t seq;
    int64_t next_place;
    int64_t last_ms;
} RoomRecord;

typedef struct {
    bool is_open;
    int kind;
    int by;
} Offer;

typedef STAILQ_HEAD(RoomVisits, RoomVisit) RoomVisits;

struct Room {
    RoomId id; // first, so that a room is its own key in the tree
    Hall *hall;
    RoomPhase phase;
    bool is_serving;
    RoomVisits visits;
    RoomRecord record;

    TAILQ_HEAD(, Member) members;         // oldest first
    int64_t absent_since[GAME_MAX_SEATS]; // when a seat's last connection ended, or the room was loaded
    Offer offer;
    int64_t count_due; // when a new count of spectators may go out, in real time
    Alarm count_alarm;

    Alarm plan_alarm;
    RoomVisit plan_visit;
    bool is_plan_waiting;
};

// hall.c
// Runs the visits that wait, and unloads the room if nothing needs it: do not use it afterwards.
void room_serve(Room *room);

// Unloads the room. Its visits fail with `fault` or, without one, wait for it to load again.
void room_discard(Room *room, const Fault *fault);

// load.c
void room_load(Room *room);
void room_record_free(RoomRecord *record);

// round.c
typedef struct {
    StoredRound stored;
    Play play;
    RoundNames names;
} NewRound;

// A room's first round; for a later one the caller sets its number and where it begins.
NewRound round_begin(const Hall *hall, const Game *game, const json_t *options,
                     const StoredSeat seats[GAME_MAX_SEATS]);
void round_free(NewRound *round);

// The caller frees the text.
char *round_names_text(const Game *game, const RoundNames *names);
RoundNames round_names_read(const Game *game, const char *text);

// commit.c
// A change on its way to the disk, at the start of a block from the heap that is freed afterwards.
typedef struct Commit {
    StoreWrite write;
    Room *room;
    Member *member;                        // who asked; NULL for the server itself
    void (*publish)(struct Commit *self);  // once it is stored
    void (*clean_up)(struct Commit *self); // in any case
} Commit;

void room_commit(Commit *commit);

// Ends a member's request, or with NULL the server's own.
void room_finish(Room *room, Member *member, const Fault *fault);

// members.c
void members_admit(Room *room, Member *member);
void members_evict(Member *member, CloseCode code);
SeatSet members_online(const Room *room);

// Sends to all but `except`, and releases the frame.
void members_broadcast(Room *room, Frame *frame, const Member *except);

// Tell all but `except` of a change to `members`: at once, or when a count of spectators is due.
void members_announce(Room *room, const Member *except);
void members_announce_count(Room *room, const Member *except);

// seats.c
SeatSet seats_of_people(const Room *room);
bool seats_have_two_people(const Room *room);
bool seats_require(const Member *member, Fault *fault);

// How long until an absent seat can be freed; 0 once it can.
int64_t seats_ms_until_free(const Room *room, int seat);

// actions.c
// Applies an action, and ends in room_finish.
void room_perform(Room *room, Member *member, const GameAction *action, int seat);

// plan.c
// Sets or clears the alarm for the server's own next action. One that is set keeps its time.
void plan_review(Room *room);
void plan_finished(Room *room);

// advance.c
void advance_continue(Hall *hall);

// view.c
void view_write_seats(const Room *room, SeatSet seats, JsonOut *out);
void view_write_members(const Room *room, JsonOut *out);
