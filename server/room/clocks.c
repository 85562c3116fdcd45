// The time in a contest of turns.
//
// No timer counts down. The round has the clocks' figures as of its last action, the room knows since when
// they have run, and it sleeps until the first would be at 0. That falls due before any task, so a move
// either comes before it or finds the round over. The alarm also keeps the room in memory, and so a round
// that is loaded with its clocks running was cut off: they stand until the players are back.
#include "room/internal.h"

static bool has_running_clock(const Room *room) {
    return room_turns(room) && turns_least_left_ms(room_turns(room)) != NEVER;
}

void clocks_open(Room *room) {
    room->view.clocks_stand = has_running_clock(room);
    room->contest.resume_at = NEVER;
}

static void resume(Room *room) {
    room->view.clocks_stand = false;
    room->view.clocks_since = room_now(room);
    room->contest.resume_at = NEVER;
    room->contest.resumed_on = room_date(room);
    room->has_news = true;
}

bool clocks_resume_if_due(Room *room) {
    const RoomView *view = &room->view;
    if (!view->clocks_stand)
        return false;
    if (view->online)
        room->contest.resume_at = earlier(room->contest.resume_at, room_now(room) + CLOCKS_RESUME_MS);
    if (has_running_clock(room) && !(view->online & room_turns(room)->waited) &&
        room_now(room) < room->contest.resume_at)
        return false;
    resume(room);
    return true;
}

void clocks_follow_step(Room *room) {
    room->view.clocks_since = room_now(room);
    clocks_resume_if_due(room);
}

int64_t clocks_run_out_at(const Room *room) {
    return has_running_clock(room) && !room->view.clocks_stand
               ? room->view.clocks_since + turns_least_left_ms(room_turns(room))
               : NEVER;
}

// An end that is due and could not be stored yet has still happened first.
bool clocks_check_action(const Room *room, const GameAction *action, Fault *fault) {
    if (action->kind == GAME_TIMEOUT || room_now(room) < clocks_run_out_at(room))
        return true;
    *fault = store_fault(STORE_FAILED);
    return false;
}

int64_t clocks_ms_until_free(const Room *room, int seat) {
    const Turns *turns = room_turns(room);
    if (turns->clock.base_s || !(turns->waited & seat_bit(seat)))
        return NEVER;
    int64_t since = room->view.record.round.started_ms + turns->waited_since_ms[seat];
    return later(since + (int64_t)TURN_ABSENCE_DAYS * DAY_MS - room_date(room), 0);
}

int64_t room_clocks_resumed_on(const Room *room) {
    return room->view.clocks_stand ? -1 : room->contest.resumed_on;
}
