// A member's action: the checks in their order, and consent.
#include "room/internal.h"
#include "store/growth.h"

// Everybody must want a draw or a rematch. What else needs consent is up to the game.
static bool needs_consent(const Play *play, int kind) {
    if (play->turns && kind < 0)
        return kind != GAME_RESIGN;
    return play->game->needs_consent && play->game->needs_consent(play->state, kind);
}

// Those who have asked for this kind of action, once the member has.
static SeatSet seats_in_favour(const RoomView *view, const Member *member, int kind) {
    return member->seats | (view->offer.is_open && view->offer.kind == kind ? view->offer.agreed : 0);
}

// The bot has a say only in a draw.
static SeatSet objecting_bots(const Play *play, int kind) {
    return kind == GAME_DRAW ? play_bot_seats(play) : 0;
}

static bool lacks_consent(const RoomView *view, const Member *member, int kind) {
    const Play *play = &view->record.play;
    return needs_consent(play, kind) &&
           (objecting_bots(play, kind) ||
            (record_seats_of(&view->record, NULL) & ~seats_in_favour(view, member, kind)));
}

static void withdraw_offer(Room *room) {
    room->view.offer.is_open = false;
    members_announce(room, NULL);
}

static void make_offer(Room *room, Member *member, const GameAction *action, int seat, Fault *fault) {
    Offer *offer = &room->view.offer;
    Play trial = play_copy(&room->view.record.play);
    bool is_allowed =
        action->kind == GAME_RESTART || play_apply(&trial, action, seat, NULL, fault) != GAME_REFUSED;
    play_free(&trial);
    bool is_same = offer->is_open && offer->kind == action->kind;
    SeatSet agreed = seats_in_favour(&room->view, member, action->kind);
    if (!is_allowed || (is_same && agreed == offer->agreed) || !pace_offer(room, member, fault))
        return;
    *offer =
        (Offer){.is_open = true, .kind = action->kind, .by = is_same ? offer->by : seat, .agreed = agreed};
    members_announce(room, NULL);
    if (objecting_bots(&room->view.record.play, action->kind))
        withdraw_offer(room);
}

// A key that holds several seats acts for the one that it names, or else for the one that is to move.
static bool find_seat(const Play *play, const Member *member, const Request *request, int *seat,
                      Fault *fault) {
    const json_t *name = play->game->outcome ? request->act.seat : NULL;
    if (name && (*seat = game_find_seat(play->game, in_text(name))) < 0)
        return fault_expected(fault, FAULT_BAD_MESSAGE, "seat", "among the seats of this room's game");
    if (!members_require_seat(member, fault))
        return false;
    if (!name)
        *seat = play_acting_seat(play, member->seats);
    return (member->seats & seat_bit(*seat)) ||
           fault_set(fault, FAULT_NOT_SEATED, NULL, "This key does not hold that seat.");
}

static bool check_seq(const RoomRecord *record, const Request *request, Fault *fault) {
    return !request->act.has_seq || request->act.seq == record->seq ||
           fault_set(fault, FAULT_STALE, NULL, "The room is at seq %lld.", (long long)record->seq);
}

// Whatever the limits, a player can stop the ticks.
static bool check_action(Room *room, const Member *member, const Request *request, GameAction *action,
                         Fault *fault) {
    const RoomRecord *record = &room->view.record;
    return pace_check_update(room, fault) && check_seq(record, request, fault) &&
           game_read_action(record->game, request->act.action, action, fault) &&
           (play_is_stopped_by(&record->play, action) || pace_check_action(member, fault)) &&
           contest_check_action(room, action, fault);
}

Change *actions_act(Room *room, Member *member, const Request *request, Fault *fault) {
    const Play *play = &room->view.record.play;
    GameAction action;
    int seat = 0;
    if (!find_seat(play, member, request, &seat, fault) ||
        !check_action(room, member, request, &action, fault))
        return NULL;
    if (lacks_consent(&room->view, member, action.kind)) {
        make_offer(room, member, &action, seat, fault);
        return NULL;
    }
    if (!ticks_can_act(room, &action, seat))
        return step_act(room, &action, seat, fault);
    GameEffect effect = ticks_act(room, &action, seat, fault);
    if (effect == GAME_QUIET || effect == GAME_SHOWN) {
        pace_count_action(room, member);
        account_store(member->allowance->account, GROWTH_OF_A_STEER);
    }
    return NULL;
}

Change *actions_decline(Room *room, Member *member, const Request *request, Fault *fault) {
    (void)request;
    if (members_require_seat(member, fault) && room->view.offer.is_open && pace_offer(room, member, fault))
        withdraw_offer(room);
    return NULL;
}
