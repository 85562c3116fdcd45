// What the files of room/ share. Only room.c starts a job: the others decide, and hand it a Change.
#pragma once

#include "room/draft.h"
#include "round/held_events.h"

// Changed in room.c alone.
typedef enum {
    ROOM_IDLE,
    ROOM_SERVING, // it is running its tasks, further up the stack
    ROOM_WAITING, // for the store, and runs none, but for the steers of a real-time contest
    ROOM_CLOSING, // it runs no more, and ends with its last job
} RoomState;

// Times are on the rooms' clock, unless noted.
typedef struct {
    size_t capacity;         // of the record's entries
    int64_t stored_at;       // the store has the room as it was then
    int64_t first_action_at; // of the first entry since then
    int64_t retry_at;        // after a save that failed
    bool is_hurried;         // the next save is due now
    bool is_saving;
    bool is_in_doubt; // the last save's outcome is unknown
} Backlog;

typedef struct {
    bool has_origin;
    int64_t origin_at; // when they were at `origin_tick`
    int64_t origin_tick;
    int64_t shown_tick; // that of the last update
    HeldEvents held;
    int64_t pinged_at; // in real time
    SeatSet playing;   // in a contest, when it last looked
    SeatSet silent;    // they have yet to let go
    Alarm silence_alarm;
} Ticks;

typedef struct {
    int64_t seq; // the room's when its turn came, or -1
    int64_t due;
    bool is_thinking;
    bool has_action;
    GameAction action;
} Bot;

typedef struct {
    bool has_reservations; // that it has not read
    enum { QUEUE_OUT, QUEUE_IN, QUEUE_UNKNOWN } queue;
    int64_t retry_at; // after a write that failed
} Meeting;

typedef struct {
    int64_t resume_at;            // for clocks that stand, or NEVER
    int64_t resumed_on;           // the date
    int64_t retry_at;             // after a write that failed
    SeatSet given_up;             // of which the game may not have been told; they may have new holders
    SeatSet renamed;              // their new names wait for the round's end
    char (*new_names)[NAME_SIZE]; // owned; by seat, or NULL
} Contest;

typedef struct {
    bool may_be_stored; // the ties may say that the room is at rest
    bool is_due;        // the room has written since they last did
} Rest;

struct Room {
    const RoomHost *host;
    void *owner;
    RoomState state;
    CloseCode close_code; // while it is closing
    RoomTasks tasks;
    bool may_play_on; // what it waits for leaves the round alone, and it is not playing on further up the
                      // stack
    int jobs;         // under way, in the store or off the loop
    int holds;        // on the clock, until it has done waiting
    Alarm alarm;

    TAILQ_HEAD(, Member) members; // oldest first
    TAILQ_HEAD(, Member) askers;  // those of them who ask for a seat, in the order that they did
    StoredHolders *heirs; // owned; who held the previous room's seats when that was last read, or NULL
    Absences absences;
    Bucket updates;
    Bucket chat;
    Bucket offers;
    Account *sponsor;  // held; pays for what the room does by itself: the player who last asked for something
    int64_t count_due; // when a new count of spectators may go out, in real time
    Alarm count_alarm;
    bool has_news;
    const char *told_status;
    SeatSet erased_seats; // to be freed before the next task

    Backlog backlog;
    Ticks ticks;
    Bot bot;
    Meeting meeting;
    Contest contest;
    Rest rest;
    RoomView view;
};

static inline int64_t room_now(const Room *room) {
    return clock_now(room->host->clock);
}

static inline int64_t room_real_now(const Room *room) {
    return clock_now(room->host->real_clock);
}

static inline int64_t room_date(const Room *room) {
    return clock_date(room->host->clock);
}

// NULL unless it is a contest of turns.
static inline const Turns *room_turns(const Room *room) {
    return room->view.record.play.turns;
}

// NULL unless it is a real-time contest.
static inline const GameLive *room_live(const Room *room) {
    return room->view.record.game->live;
}

// A write, and what follows from it. It begins a block from the heap, which room.c frees afterwards.
// Each function may be NULL.
typedef struct Change {
    StoreWrite write;
    Room *room;
    Member *member;       // who asked; NULL for the server itself
    struct Change *first; // owned; another whose operations this write has too, and which is published before
    bool is_step;         // it changes the round
    bool moves_contest;   // so its answer waits for what the server does next, if that is due at once
    bool is_sequel;       // to a request that has succeeded, whatever becomes of this
    bool has_draft;       // it is a DraftedChange
    Work work;            // unless its `run` is NULL, it is done off the loop before the write
    void (*publish)(struct Change *change);
    void (*reject)(struct Change *change, StoreStatus status);
    void (*clean_up)(struct Change *change); // in either case
} Change;

// One whose write waits for a new room to be drafted. It is refused if that fails.
typedef struct {
    Change change;
    Draft draft;
} DraftedChange;

// Gives the change to commit. With NULL the request is done: refused if `fault` has a code.
typedef Change *Handler(Room *room, Member *member, const Request *request, Fault *fault);
Handler join_room, seats_leave, seats_free, seats_admit, guests_knock, guests_remove, successor_make;
Handler actions_act, actions_decline;
Handler talk_point, talk_chat, settings_set_listing, settings_set_chat_mode;

// pace.c
bool pace_check_update(Room *room, Fault *fault);
void pace_count_update(Room *room);
bool pace_check_action(const Member *member, Fault *fault);
void pace_count_action(Room *room, const Member *member);

// Checks and counts chat, or a change to `members`.
bool pace_talk(Room *room, Member *member, bool is_player, Fault *fault);

// The same for a player's change that adds to the store; and for an offer or its end, which count apart.
bool pace_addition(Room *room, Member *member, Fault *fault);
bool pace_offer(Room *room, Member *member, Fault *fault);

// members.c
bool members_require_seat(const Member *member, Fault *fault);
bool members_check_space(const Room *room, Fault *fault);
void members_remove(Member *member);
void members_evict(Member *member, CloseCode code);
void members_evict_all(Room *room, CloseCode code);

// Fills in the id and the name by which the room knows those credentials: from a seat, or from a connection.
void members_recognise(const Room *room, Identity *identity);

// Makes the connection a member if it is not one, and gives all of that person's the name.
void members_enter(Room *room, Member *member, const Identity *identity);

// After the record's seats have changed.
void members_follow_seats(Room *room);

// 0 once an offline seat can be freed, and NEVER if waiting will not do.
int64_t members_ms_until_free(const Room *room, int seat);

// Adds the fields that `welcome` and `members` have beside `members`.
void members_write_own(const Room *room, SeatSet own_seats, JsonOut *out);

// Sends to all, and releases the packet.
void members_broadcast(Room *room, Packet *packet);

// Tell all but `except` of a change to `members`: at once, or when a count of spectators is due.
void members_announce(Room *room, const Member *except);
void members_announce_count(Room *room, const Member *except);

// guest_list.c
void guest_list_set_asking(Member *member, bool asks);

// After a change to the spectators: writes the view's list anew.
void guest_list_write(Room *room);

// guests.c
// A connection of the spectator who has that id, or NULL with the fault.
Member *guests_require(const Room *room, const char *id, Fault *fault);

// seat_news.c
// What has become of the room's seats outside it. Its `done` is left to the caller.
typedef struct SeatNews {
    StoreRead read;
    Room *room; // not for the reader's thread
    int64_t serial;
    GameNames matched_seats; // none if matching never comes here
    RoomId previous;         // empty unless its holders matter
    StoredReservation reservations[GAME_MAX_SEATS];
    StoredHolders ties;
    StoredHolders heirs;
} SeatNews;

// NULL unless they must be read before the next task.
SeatNews *seat_news_begin(Room *room);
void seat_news_adopt(SeatNews *news);

// erase.c
Change *erase_begin(Room *room, const Erasure *erasure);
Change *erase_free_seats(Room *room);

// rest.c
void rest_open(Room *room);

// Before each write of the room's, and after it has succeeded.
void rest_end(Room *room, StoreWrite *write);
void rest_note_stored(Room *room, const StoreWrite *write);

// For a room that is about to leave memory.
Change *rest_begin(Room *room);

// update.c
// An update is begun, gets its events, and is then sent or freed.
typedef struct {
    JsonOut out; // in the open array of the events
    size_t first_event;
} Update;

Update update_begin(const Room *room);
void update_free(Update *update);

// Once the record has what the events led to: raises `seq`, sends each member its view, and frees the update.
void update_send(Room *room, Update *update);

// The time of an action that applies now, and the log's next entry. Its texts are left to the caller.
int64_t update_ms(const Room *room);
StoredEntry update_entry(const Room *room, int seat, GameEffect effect, int64_t ms);

// backlog.c
// The backlog as it was when a write took it along.
typedef struct {
    RoundTail tail;
    StoredProgress progress;
    int64_t taken_at;
} BacklogPart;

void backlog_add(Room *room, const GameAction *action, int seat, GameEffect effect);

// Adds the backlog to a write after which the round will be at `play`, and the room at `seq`.
void backlog_take(Room *room, const Play *play, int64_t seq, BacklogPart *part, StoreWrite *write);
void backlog_confirm(Room *room, const BacklogPart *part);

// The save that is due now, if any, and when the next is.
Change *backlog_save(Room *room);
int64_t backlog_due(const Room *room);

// Refuses a commit that should not even be tried for now.
bool backlog_check_store(const Room *room, Fault *fault);

// From when on the store counts as behind, unless a save succeeds first.
int64_t backlog_deadline(const Room *room);

// step.c
// NULL if the action changes nothing, or with a fault.
Change *step_act(Room *room, const GameAction *action, int seat, Fault *fault);

// The tick in which the round ends. It takes over `next` and the update.
Change *step_end_round(Room *room, Play next, Update update);

// contest.c
// The server's own action that is due now, if any; the same for those that follow from who is there; and when
// anything is.
Change *contest_do_due(Room *room);
Change *contest_follow_people(Room *room);
int64_t contest_due(const Room *room);

// Whether the round's stage allows a player's action.
bool contest_check_action(const Room *room, const GameAction *action, Fault *fault);

// clocks.c
void clocks_open(Room *room);

// After somebody has come, or time has passed. True if clocks that stood now run.
bool clocks_resume_if_due(Room *room);

// After a step has become the record's state.
void clocks_follow_step(Room *room);

// When the first will be at 0, or NEVER. From then on, no other action passes the check.
int64_t clocks_run_out_at(const Room *room);
bool clocks_check_action(const Room *room, const GameAction *action, Fault *fault);

// As members_ms_until_free, while a round is on.
int64_t clocks_ms_until_free(const Room *room, int seat);

// ticks.c
// Brings running ticks up to the present, and pauses them if they must not go on. Gives the round's end.
Change *ticks_catch_up(Room *room);
int64_t ticks_due(const Room *room);

// The same while the room waits. False if they have stopped, or stand before the round's last tick.
bool ticks_catch_up_beside(Room *room);

// After a step has become the record's state.
void ticks_follow_step(Room *room);

// Whether the action is for ticks_act. Any other is for step_act.
bool ticks_can_act(const Room *room, const GameAction *action, int seat);

// Applies an action while the ticks are running, at once.
GameEffect ticks_act(Room *room, const GameAction *action, int seat, Fault *fault);
void ticks_pause(Room *room);

// For the alarm of that name. True if players have fallen silent.
bool ticks_check_silence(Room *room);

// bot.c
typedef struct {
    Work work;
    Room *room;
    Play play;
    int seat;
    int64_t seq;
    GameAction action;
} Thought;

// What the bot has to think about now, if anything; and the end of that, which frees it.
Thought *bot_begin_thought(Room *room);
void bot_end_thought(Thought *thought);
Change *bot_act(Room *room);
int64_t bot_due(const Room *room);

// seats.c
// Adds the seats that a list names, which may be NULL.
bool seats_read(const Room *room, const json_t *names, SeatSet *seats, Fault *fault);
bool seats_check_free(const Room *room, SeatSet wanted, Fault *fault);

// Gives the joiner those seats that are free, and their name and player to all.
Change *seats_take(Room *room, const Identity *joiner, SeatSet seats);

// Frees the seats, which ends a contest of turns that is on. The caller has checked that it may.
Change *seats_vacate(Room *room, SeatSet seats, Fault *fault);

// While a real-time contest is on, its seats keep their holders and their names.
bool seats_are_fixed(const Room *room);

// Keeps a name until they are not; and the write that then gives it, if that is due.
void seats_rename_later(Room *room, SeatSet seats, const char *name);
Change *seats_rename_now(Room *room);

// meeting.c
// Whether matching could have given one of its seats away.
bool meeting_has_vacancy(const Room *room);

// Lays them over the record's seats. False if there is none.
bool meeting_adopt(Room *room, StoredReservation reservations[GAME_MAX_SEATS]);

// Writes that nobody waits for.
Change *meeting_save_seats(Room *room);
Change *meeting_update_queue(Room *room);

// The next step of giving up on a partner who has not come, if that is due; and when anything is.
Change *meeting_give_up(Room *room);
int64_t meeting_due(const Room *room);
