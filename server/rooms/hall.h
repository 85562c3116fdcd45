// The hall: all rooms, in memory while somebody needs them and otherwise in the store.
#pragma once

#include <sys/queue.h>

#include "base/clock.h"
#include "games/game.h"
#include "protocol/rates.h"
#include "protocol/request.h"
#include "store/store.h"

typedef struct Hall Hall;
typedef struct Room Room;

// `clock` is the rooms' own, which tests may freeze. The hall borrows all three.
Hall *hall_create(Store *store, Clock *clock, Clock *real_clock);

// No member and no job of the store may be left.
void hall_free(Hall *hall);

// For a server that is stopping: pauses and stores every running game, and lets go of the rooms.
void hall_stop(Hall *hall);

// A turn in a room's queue. It belongs to the caller, who keeps it until `run`.
typedef struct RoomVisit {
    // Gets a room that is loaded and has nothing under way, or else NULL and the fault.
    void (*run)(struct RoomVisit *visit, Room *room, const Fault *fault);

    // These two matter only with several nodes.
    bool is_glance;   // it stays outside the game, so a copy of a room that is elsewhere will do
    bool wants_seats; // as they are now, though another node may have given one away; the room clears it
    STAILQ_ENTRY(RoomVisit) link;
} RoomVisit;

// `run` may be called before these return. The second is for a member, who has the room at hand.
void hall_visit(Hall *hall, const RoomId *id, RoomVisit *visit);
void room_visit(Room *room, RoomVisit *visit);

// Who asks for a room, and how the request ends. `fault` is NULL after a success, and `seat` is NULL
// unless one was given. The caller keeps the allowance until then.
typedef struct {
    void (*done)(void *context, const RoomId *id, const char *seat, const Fault *fault);
    void *context;
    Allowance *allowance;
} HallAsker;

void hall_create_room(Hall *hall, const NewRoomRequest *request, HallAsker asker);
void hall_match(Hall *hall, const MatchRequest *request, HallAsker asker);

// `after` is an earlier page's `next`, or 0. The callback takes over the page, unless there is a fault.
typedef void LobbyRead(void *context, JsonOut *page, const Fault *fault);
void hall_read_lobby(Hall *hall, int64_t after, LobbyRead *done, void *context);

// The name under which results are stored. It ends in `board`, which is a GameResult's.
BoardName hall_board_name(const Game *game, int rules, const char *board);

// Moves a frozen clock on, and is done once all that fell due is stored and sent.
typedef void HallAdvanced(void *context, int64_t date);
void hall_advance(Hall *hall, int64_t ms, HallAdvanced *done, void *context);

// What a client is told when a job of the store did not succeed.
Fault hall_store_fault(StoreStatus status);
