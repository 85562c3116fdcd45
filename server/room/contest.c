// What a room does by itself for a contest: it begins the round once the players are there, tells it of a
// seat that has been given up, and ends it when a clock is at 0. Each is an action of the server's, which is
// logged like a player's. round/turns.c has what they mean in a contest of turns; a real-time one decides
// that itself.
#include "room/internal.h"

enum { RETRY_MS = SECOND_MS };

static bool can_begin_turns(const Room *room) {
    const RoomRecord *record = &room->view.record;
    const Turns *turns = room_turns(room);
    if (turns->has_begun)
        return false;
    SeatSet present = room->view.online;
    for (int seat = 0; !turns->clock.base_s && seat < record->game->seats.count; seat++)
        present |= record->seats[seat].held && record->seats[seat].has_joined ? seat_bit(seat) : 0;
    return present && (present | play_bot_seats(&record->play)) == game_all_seats(record->game);
}

static bool can_begin_live(const Room *room) {
    const RoomRecord *record = &room->view.record;
    const Play *play = &record->play;
    return !play_is_running(play) && room->view.online && !room->host->is_stopping &&
           room_live(room)->can_begin(play->state, record_seats_of(record, NULL),
                                      room->view.online & ~play_spent_seats(play));
}

static bool can_begin(const Room *room) {
    return room_turns(room) ? can_begin_turns(room) : room_live(room) && can_begin_live(room);
}

// Matching can withdraw a seeker from a seat in the very moment in which a round of turns begins.
static SeatSet deserted_seats(const Room *room) {
    const RoomRecord *record = &room->view.record;
    if (room_live(room))
        return (record_free_seats(record) | room->contest.given_up) &
               room_live(room)->people(record->play.state);
    return play_is_on(&record->play) ? record_free_seats(record) & ~play_bot_seats(&record->play) : 0;
}

static int64_t next_action_at(const Room *room) {
    return can_begin(room) || deserted_seats(room) ? 0 : clocks_run_out_at(room);
}

static bool is_contest(const Room *room) {
    return room_turns(room) || room_live(room);
}

int64_t contest_due(const Room *room) {
    return is_contest(room)
               ? earlier(later(next_action_at(room), room->contest.retry_at), room->contest.resume_at)
               : NEVER;
}

static void postpone(Change *change, StoreStatus status) {
    (void)status;
    change->room->contest.retry_at = room_now(change->room) + RETRY_MS;
}

static Change *act(Room *room, int kind, SeatSet seats) {
    GameAction action = game_server_action(kind, seats);
    int seat = seats ? seat_first(seats) : 0;
    if (ticks_can_act(room, &action, seat)) {
        ticks_act(room, &action, seat, &(Fault){0});
        return NULL;
    }
    Change *change = step_act(room, &action, seat, &(Fault){0});
    if (change)
        change->reject = postpone;
    else
        room->contest.retry_at = room_now(room) + RETRY_MS;
    return change;
}

bool room_is_beginning(const Room *room) {
    return can_begin(room) && room_now(room) >= room->contest.retry_at;
}

Change *contest_follow_people(Room *room) {
    if (room_now(room) < room->contest.retry_at)
        return NULL;
    if (deserted_seats(room))
        return act(room, GAME_LEAVE, deserted_seats(room));
    if (!can_begin(room))
        return NULL;
    return act(room, GAME_BEGIN, room_live(room) ? record_seats_of(&room->view.record, NULL) : 0);
}

Change *contest_do_due(Room *room) {
    if (!is_contest(room))
        return NULL;
    room->contest.given_up &= deserted_seats(room);
    if (clocks_resume_if_due(room))
        members_announce(room, NULL);
    if (room_now(room) < later(next_action_at(room), room->contest.retry_at))
        return NULL;
    return next_action_at(room) == 0 ? contest_follow_people(room)
                                     : act(room, GAME_TIMEOUT, turns_first_out(room_turns(room)));
}

bool contest_check_action(const Room *room, const GameAction *action, Fault *fault) {
    const Play *play = &room->view.record.play;
    bool has_begun = play_is_on(play) || play_is_over(play);
    if (!has_begun && (room_turns(room) || (room_live(room) && action->kind < 0)))
        return fault_set(fault, FAULT_ILLEGAL_MOVE, "not_begun",
                         "The round begins when all players are there.");
    return action->kind != GAME_RESTART || !play_is_on(play) ||
           fault_set(fault, FAULT_ILLEGAL_MOVE, "round_on", "The round is on: finish it, or resign.");
}
