// What a room does by itself for a contest of turns: it begins the round once the players are there, and ends
// it when a clock is at 0. Each is an action of the server's, which is committed and logged like a player's.
// round/turns.c has what they mean.
#include "room/internal.h"

enum { RETRY_MS = SECOND_MS };

static bool can_begin(const Room *room) {
    const RoomRecord *record = &room->view.record;
    const Turns *turns = room_turns(room);
    if (!turns || turns->has_begun)
        return false;
    SeatSet present = room->view.online;
    for (int seat = 0; !turns->clock.base_s && seat < record->game->seats.count; seat++)
        present |= record->seats[seat].held && record->seats[seat].has_joined ? seat_bit(seat) : 0;
    return present && (present | play_bot_seats(&record->play)) == game_all_seats(record->game);
}

// Matching can withdraw a seeker from a seat in the very moment in which the round begins.
static SeatSet deserted_seats(const Room *room) {
    const RoomRecord *record = &room->view.record;
    return play_is_on(&record->play) ? record_free_seats(record) & ~play_bot_seats(&record->play) : 0;
}

static int64_t next_action_at(const Room *room) {
    return can_begin(room) || deserted_seats(room) ? 0 : clocks_run_out_at(room);
}

int64_t contest_due(const Room *room) {
    return room_turns(room)
               ? earlier(later(next_action_at(room), room->contest.retry_at), room->contest.resume_at)
               : NEVER;
}

static void postpone(Change *change, StoreStatus status) {
    (void)status;
    change->room->contest.retry_at = room_now(change->room) + RETRY_MS;
}

static Change *act(Room *room, int kind, SeatSet seats) {
    GameAction action = game_server_action(kind, seats);
    Change *change = step_act(room, &action, seats ? seat_first(seats) : 0, &(Fault){0});
    if (change)
        change->reject = postpone;
    else
        room->contest.retry_at = room_now(room) + RETRY_MS;
    return change;
}

bool room_is_beginning(const Room *room) {
    return can_begin(room) && room_now(room) >= room->contest.retry_at;
}

Change *contest_begin(Room *room) {
    return room_is_beginning(room) ? act(room, GAME_BEGIN, 0) : NULL;
}

Change *contest_do_due(Room *room) {
    if (!room_turns(room))
        return NULL;
    if (clocks_resume_if_due(room))
        members_announce(room, NULL);
    if (room_now(room) < later(next_action_at(room), room->contest.retry_at))
        return NULL;
    if (can_begin(room))
        return contest_begin(room);
    return deserted_seats(room) ? act(room, GAME_LEAVE, deserted_seats(room))
                                : act(room, GAME_TIMEOUT, turns_first_out(room_turns(room)));
}

bool contest_check_action(const Room *room, const GameAction *action, Fault *fault) {
    const Play *play = &room->view.record.play;
    if (play->turns && !play->turns->has_begun)
        return fault_set(fault, FAULT_ILLEGAL_MOVE, "not_begun",
                         "The round begins when all players are there.");
    return action->kind != GAME_RESTART || !play_is_on(play) ||
           fault_set(fault, FAULT_ILLEGAL_MOVE, "round_on", "The round is on: finish it, or resign.");
}
