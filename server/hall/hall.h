// The hall: all rooms, in memory while somebody needs them and otherwise in the store. It makes, finds,
// lists and removes them. Each callback here is called once, and may be before its function returns.
#pragma once

#include "room/room.h"

typedef struct Hall Hall;

// `clock` is the rooms' own, which tests may freeze. The hall borrows all four.
Hall *hall_create(struct uv_loop_s *loop, Store *store, Clock *clock, Clock *real_clock);

// For a server that is stopping: pauses and stores every running game, and lets go of the rooms.
void hall_stop(Hall *hall);

// No room and no job of the store may be left.
void hall_free(Hall *hall);

// Brings the room into memory for the task. That fails with FAULT_MOVED if another node has it.
void hall_enqueue(Hall *hall, const RoomId *id, RoomTask *task);

// It belongs to the caller, who sets `done` and keeps it and the payer until then.
typedef struct ViewRequest {
    // The view lasts for the call. It is NULL with a fault.
    void (*done)(struct ViewRequest *request, const RoomView *view, const Fault *fault);
    Hall *hall;
    RoomId id;
    RoomTask task;
    Account *payer;
} ViewRequest;

// Shows any room, wherever it is, with all that was confirmed before the call.
void hall_view(Hall *hall, const RoomId *id, ViewRequest *request);

// Who asks for a room, and how the request ends. `fault` is NULL after a success, and `seat` is NULL
// unless one was given. The caller keeps the allowance until then.
typedef struct {
    void (*done)(void *context, const RoomId *id, const char *seat, const Fault *fault);
    void *context;
    Allowance *allowance;
} HallAsker;

void hall_create_room(Hall *hall, const NewRoomRequest *request, HallAsker asker);
void hall_match(Hall *hall, const MatchRequest *request, HallAsker asker);

// Gives the plain options that such a room would have, which last for the call, and makes none.
typedef void OptionsRead(void *context, const char *options, const Fault *fault);
void hall_read_options(Hall *hall, const NewRoomRequest *request, OptionsRead *done, void *context);

// `after` is an earlier page's `next`, or 0. The callback takes over the page, unless there is a fault.
typedef void LobbyRead(void *context, JsonOut *page, const Fault *fault);
void hall_read_lobby(Hall *hall, int64_t after, LobbyRead *done, void *context);

// An array with the roster of each room here that somebody is connected to.
void hall_write_rosters(const Hall *hall, JsonOut *out, const char *key);

// Moves a frozen clock on, and is done once all that fell due is stored and sent.
typedef void HallAdvanced(void *context, int64_t date);
void hall_advance(Hall *hall, int64_t ms, HallAdvanced *done, void *context);
