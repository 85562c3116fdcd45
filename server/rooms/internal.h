// What the files of rooms/ share.
#pragma once

#include "replay/play.h"
#include "rooms/room.h"
#include "store/cluster.h"

#define BOT_NAME "Bot"

typedef struct Advance Advance;
typedef struct Match Match;
typedef struct Release Release;

typedef struct {
    Alarm age_alarm;   // on the rooms' clock
    Alarm watch_alarm; // in real time, for rooms that the operator removes
    bool is_under_way;
    int64_t writes_after; // a write that failed, on the rooms' clock
} Upkeep;

struct Hall {
    Store *store;
    Clock *clock;
    Clock *real_clock;
    void *rooms; // a tsearch tree, by id
    int holds;   // the test clock waits while there are any
    bool is_stopping;
    STAILQ_HEAD(, Advance) advances;
    STAILQ_HEAD(, Match) matches; // the first is under way
    Upkeep upkeep;
    Alarm node_alarm; // these are for a node among several
    unsigned tendings;
    bool is_telling_presence;
    LIST_HEAD(, Room) loading_copies;
    SLIST_HEAD(, Release) failed_releases;
    LogPace load_errors;
};

typedef enum { ROOM_LOADING, ROOM_READY, ROOM_WAITING } RoomPhase;

typedef struct {
    char of_seat[GAME_MAX_SEATS][NAME_SIZE];
} RoundNames;

// All that is read from the store, and changes only after a commit.
typedef struct {
    int64_t serial;
    const Game *game;
    char *options; // owned; as text, because a tree can take fifty times the memory
    bool has_invite;
    SecretHash invite;
    StoredSettings settings;
    StoredSeat seats[GAME_MAX_SEATS];
    int64_t seating;

    int round;
    int rules;
    uint32_t seed;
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

typedef struct {
    StoredEntry stored; // without the action's text
    GameAction action;
} JournalEntry;

// What a real-time game has done since it was last stored. Times are on the rooms' clock.
typedef struct {
    JournalEntry *entries; // owned; the last places of the log
    size_t count;
    size_t capacity;
    int64_t stored_at;       // the store has the room as it was then
    int64_t first_action_at; // of the first entry since then
    int64_t retry_at;        // after a save that failed
    bool is_hurried;         // the next save is due now
    bool is_saving;
    bool is_in_doubt; // the last save's outcome is unknown
} Journal;

// A real-time game's ticks, while they are running.
typedef struct {
    int64_t origin_at; // when they were at `origin_tick`
    int64_t origin_tick;
    int64_t shown_tick; // that of the last update
    int64_t pinged_at;  // in real time
    Alarm silence_alarm;
} Live;

typedef STAILQ_HEAD(RoomVisits, RoomVisit) RoomVisits;

struct Room {
    RoomId id; // first, so that a room is its own key in the tree
    Hall *hall;
    RoomPhase phase;
    bool is_serving;
    CloseCode closing; // it is removed, or this node has lost it, and goes as soon as nothing is under way
    RoomVisits visits;
    RoomRecord record;

    TAILQ_HEAD(, Member) members;         // oldest first
    int64_t absent_since[GAME_MAX_SEATS]; // when a seat's last connection ended, or the room was loaded
    int spectators;
    Bucket updates;
    Bucket chat;
    Offer offer;
    int64_t count_due; // when a new count of spectators may go out, in real time
    Alarm count_alarm;

    Alarm alarm; // for whatever the room must do next by itself
    int holds;   // its share of the hall's, until its commit is done
    bool has_plan;
    int64_t plan_due;
    Live live;
    Journal journal;

    // With several nodes, a room is either claimed, or a copy that serves a few glances and is not in the
    // tree.
    int64_t lease;
    int64_t claimed_serial; // known even if loading fails
    const char *told_status;
    LIST_ENTRY(Room) copy_link;
    Room *next_copy;          // it begins to load when this one has
    SeatSet online_elsewhere; // of a copy
    bool is_copy;
    bool has_news; // of its members, which the other nodes have not been told
};

#define NEVER INT64_MAX

static inline int64_t earlier(int64_t one, int64_t other) {
    return one < other ? one : other;
}

static inline int64_t room_now(const Room *room) {
    return clock_now(room->hall->clock);
}

static inline int64_t room_real_now(const Room *room) {
    return clock_now(room->hall->real_clock);
}

// hall.c
// NULL if it is not in memory.
Room *hall_find(const Hall *hall, const RoomId *id);

// A room that is in no tree, and is yet to be loaded.
Room *room_create(Hall *hall, const RoomId *id);

// Holds the place of a room that is not in memory. Its visits wait until room_load or room_discard.
Room *hall_reserve(Hall *hall, const RoomId *id);

// The room itself, not a copy. If it is not in memory, it begins to load.
Room *hall_bring(Hall *hall, const RoomId *id);

// The loaded rooms that `is_wanted` picks, or with NULL all, in no order. The caller frees `rooms`.
typedef struct {
    Room **rooms;
    size_t count;
} RoomList;

RoomList hall_list(const Hall *hall, bool (*is_wanted)(const Room *room));

// Runs the visits that wait, and unloads the room if nothing needs it: do not use it afterwards.
void room_serve(Room *room);

// Ends a wait for the store, and serves the room.
void room_resume(Room *room);

// Serves the room now or after its commit, for which the test clock then waits.
void room_wake(Room *room);

// Serves every real-time room that has anything to store, and has it stored now.
void hall_save_all(Hall *hall);

// Unloads the room. Its visits fail with `fault` or, without one, wait for it to load again.
void room_discard(Room *room, const Fault *fault);

// claim.c
// Loads the room once it is this node's; or else its visits learn whose it is.
void claim_room(Room *room);

// Whether the lease under which it was claimed has ended.
bool claim_is_lost(const Room *room);

// For a room that leaves memory.
void claim_release(const Room *room);
void claim_start(Hall *hall);
void claim_stop(Hall *hall);

// copy.c
// A copy that is not loaded yet, and will show all that is stored now.
Room *copy_bring(Hall *hall, const RoomId *id);

// Its load has ended, well or not.
void copy_end_load(Room *copy);

// Serves a copy that is loaded. `presence` is NULL if no other node has the room.
void copy_open(Room *copy, const StoredPresence *presence);

// presence.c
// Stores what has changed in this node's rooms, for the other nodes to show.
void presence_tell(Hall *hall);

// reseat.c
// Whether a match on another node could change the seats.
bool reseat_is_possible(const Room *room);

// Makes the commit depend on the seats that the room knows.
void reseat_guard(Room *room, StoreWrite *write);

// Reads the seats again, while the room waits.
void reseat_read(Room *room);

// A read of the seats is about to begin, and is new enough for the visits that wait.
void reseat_satisfy_visits(Room *room);

// lobby.c
bool lobby_shows(const Room *room);
void lobby_write_entry(const Room *room, JsonOut *out);

// upkeep.c
void upkeep_start(Hall *hall);
void upkeep_stop(Hall *hall);

// After a room has come into memory.
void upkeep_watch(Hall *hall);

// create.c
// Somebody who is to have a seat, by a match.
typedef struct {
    const char *key;
    const char *name; // NULL keeps the one that the key has
    SecretHash match; // the key's hash among the matches
    int64_t turn;     // of matching, when the search began
} Guest;

// A listed room with the default options, and the guest in its first seat. The caller keeps the guest.
void create_for_guest(Hall *hall, const Game *game, const Guest *guest, HallAsker asker);

// match.c
// The record of a guest's seat.
StoredMatch match_record(const Hall *hall, const Guest *guest, const Game *game, int round, int seat);

// Whether a stranger could be given its other seat.
bool match_is_waiting(const Room *room);

// pace.c
// Before an update or a point, and after one.
bool pace_check_update(Room *room, Fault *fault);
void pace_count_update(Room *room);

// Before a member's action, and after one that was logged.
bool pace_check_action(const Member *member, Fault *fault);
void pace_count_action(Room *room, const Member *member);

// Checks and counts chat, or a change to `members`.
bool pace_talk(Room *room, Member *member, bool is_player, Fault *fault);

// settings.c
ChatMode settings_chat_mode(const Room *room);

// load.c
void room_load(Room *room);
void room_record_free(RoomRecord *record);

// For a read's `work`.
bool load_seats(StoreConnection *connection, int64_t room, const Game *game,
                StoredSeat seats[GAME_MAX_SEATS]);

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

// The caller releases them.
json_t *round_options(const Room *room);

// False unless `play`, which follows the room's state, ends the round with a result that counts.
bool round_result(const Room *room, const Play *play, StoredResult *result);

// The caller frees the text.
char *round_names_text(const Game *game, const RoundNames *names);
RoundNames round_names_read(const Game *game, const char *text);

// commit.c
// A change that the room waits for, at the start of a block from the heap that is freed afterwards.
typedef struct Commit {
    StoreWrite write;
    Room *room;
    Member *member;                        // who asked; NULL for the server itself
    void (*publish)(struct Commit *self);  // once it is stored
    void (*reject)(struct Commit *self);   // if it is not; may be NULL
    void (*clean_up)(struct Commit *self); // in any case; may be NULL
} Commit;

void room_commit(Commit *commit);

// Ends a member's request. With NULL, the server's own, it does nothing.
void room_finish(Room *room, Member *member, const Fault *fault);

// members.c
bool members_check_place(const Room *room, Fault *fault);
void members_admit(Room *room, Member *member);
void members_set_seats(Member *member, SeatSet seats);
void members_evict_all(Room *room, CloseCode code);
SeatSet members_online(const Room *room);

// Sends to all but `except`, and releases the frame.
void members_broadcast(Room *room, Frame *frame, const Member *except);

// Tell all but `except` of a change to `members`: at once, or when a count of spectators is due.
void members_announce(Room *room, const Member *except);
void members_announce_count(Room *room, const Member *except);

// seats.c
SeatSet seats_of_key(const Room *room, const SecretHash *key);
SeatSet seats_of_people(const Room *room);
bool seats_have_two_people(const Room *room);
bool seats_require(const Member *member, Fault *fault);

// Stores that the guest has the seat, which is free or theirs already. `asker` is no member of the
// room, and only hears of the end. The caller keeps the guest until then.
void seats_give(Room *room, Member *asker, const Guest *guest, int seat);

// Takes on seats that are stored. The caller tells the members.
void seats_adopt(Room *room, const StoredSeat seats[GAME_MAX_SEATS], const RoundNames *names);

// How long until an absent seat can be freed; 0 once it can.
int64_t seats_ms_until_free(const Room *room, int seat);

// update.c
// An update is begun, gets its events, and is ended with the state that they lead to.
JsonOut update_begin(const Room *room, int round);
Frame *update_end(JsonOut *update, const Play *play);

// Raises `seq`, and releases the frame.
void update_send(Room *room, Frame *update);

// The log's next entry, for an action that applies now. Its text is left to the caller.
StoredEntry update_entry(const Room *room, int seat, GameEffect effect);

// step.c
// Commits an action, and ends in room_finish.
void step_act(Room *room, Member *member, const GameAction *action, int seat);

// Commits the tick in which the round ends. It takes over `next` and the frame.
void step_end_round(Room *room, Play next, Frame *update);

// live.c
// Brings running ticks up to the present, and pauses them if they must not go on. May commit.
void live_catch_up(Room *room);

// When live_catch_up has something to do next.
int64_t live_due(const Room *room);

// Applies an action while the ticks are running, at once.
bool live_act(Room *room, const GameAction *action, int seat, Fault *fault);
void live_pause(Room *room);

// After an action that was committed, and may have started the ticks.
void live_begin(Room *room);

// journal.c
// A copy of the journal for one write.
typedef struct {
    RoundTail tail;
    StoredProgress progress;
    int64_t taken_at;
} JournalCopy;

void journal_add(Room *room, const GameAction *action, int seat, GameEffect effect);

// Adds the journal to a write after which the round will be at `play`, and the room at `seq`.
void journal_copy(Room *room, const Play *play, int64_t seq, JournalCopy *copy, StoreWrite *write);
void journal_confirm(Room *room, const JournalCopy *copy);

// Starts a save if one is due, and says when the next is.
int64_t journal_keep_up(Room *room);

// Whether a commit should be refused for now, without being tried.
bool journal_is_stuck(const Room *room);

// From when on the store counts as behind, unless a save succeeds first.
int64_t journal_deadline(const Room *room);

// schedule.c
// Does what the room has to do by itself, and sets the alarm for what is next. May commit.
void schedule_attend(Room *room);

// The server's own next action, if it owes one.
bool schedule_find_plan(const Room *room, GamePlan *plan);

// advance.c
// Lets go of some holds. This may step the test clock, and so serve or unload any room.
void advance_release(Hall *hall, int holds);

// view.c
void view_write_heading(const Room *room, JsonOut *out);
void view_write_seats(const Room *room, SeatSet seats, JsonOut *out);
void view_write_members(const Room *room, JsonOut *out);
