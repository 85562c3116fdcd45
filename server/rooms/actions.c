// A member's action: the checks in their order, and consent.
#include "rooms/internal.h"

// A key that holds several seats acts for the one that is to move.
static int acting_seat(const Room *room, SeatSet seats) {
    const Play *play = &room->record.play;
    int to_move = play->game->seat_to_move ? play->game->seat_to_move(play->state) : 0;
    return seats & seat_bit(to_move) ? to_move : __builtin_ctz(seats);
}

static bool lacks_consent(const Room *room, int kind, int seat) {
    const Offer *offer = &room->offer;
    bool is_offered_by_other = offer->is_open && offer->kind == kind && offer->by != seat;
    const Play *play = &room->record.play;
    return !is_offered_by_other && play->game->needs_consent &&
           play->game->needs_consent(play->state, kind) && seats_have_two_people(room);
}

static bool make_offer(Room *room, Member *member, const GameAction *action, int seat, Fault *fault) {
    Play trial = play_copy(&room->record.play);
    bool is_allowed =
        action->kind == GAME_RESTART || play_apply(&trial, action, seat, NULL, fault) != GAME_REFUSED;
    play_free(&trial);
    bool is_repeated = room->offer.is_open && room->offer.kind == action->kind;
    if (!is_allowed || is_repeated)
        return is_allowed;
    if (!pace_talk(room, member, true, fault))
        return false;
    room->offer = (Offer){.is_open = true, .kind = action->kind, .by = seat};
    members_announce(room, NULL);
    return true;
}

static bool check_seq(const Room *room, const Request *request, Fault *fault) {
    return !request->act.has_seq || request->act.seq == room->record.seq ||
           fault_set(fault, FAULT_STALE, NULL, "The room is at seq %lld.", (long long)room->record.seq);
}

static bool act_live(Room *room, const Member *member, const GameAction *action, int seat, Fault *fault) {
    int64_t actions = room->record.play.actions;
    if (!live_act(room, action, seat, fault))
        return false;
    if (room->record.play.actions > actions)
        pace_count_action(room, member);
    return true;
}

// Whatever the limits, a player can stop the ticks.
static bool check_action(Room *room, const Member *member, const Request *request, GameAction *action,
                         Fault *fault) {
    return seats_require(member, fault) && pace_check_update(room, fault) &&
           check_seq(room, request, fault) &&
           game_read_action(room->record.game, request->act.action, action, fault) &&
           (play_is_stopped_by(&room->record.play, action) || pace_check_action(member, fault));
}

void room_act(Room *room, Member *member, const Request *request) {
    Fault fault;
    GameAction action;
    if (!check_action(room, member, request, &action, &fault)) {
        room_finish(room, member, &fault);
        return;
    }
    int seat = acting_seat(room, member->seats);
    if (lacks_consent(room, action.kind, seat))
        room_finish(room, member, make_offer(room, member, &action, seat, &fault) ? NULL : &fault);
    else if (action.kind != GAME_RESTART && play_is_running(&room->record.play))
        room_finish(room, member, act_live(room, member, &action, seat, &fault) ? NULL : &fault);
    else
        step_act(room, member, &action, seat);
}

void room_decline(Room *room, Member *member, const Request *request) {
    (void)request;
    Fault fault;
    bool is_allowed =
        seats_require(member, &fault) && (!room->offer.is_open || pace_talk(room, member, true, &fault));
    if (is_allowed && room->offer.is_open) {
        room->offer.is_open = false;
        members_announce(room, NULL);
    }
    room_finish(room, member, is_allowed ? NULL : &fault);
}
