// The rate limits that depend on the room.
#include "room/internal.h"

bool pace_check_update(Room *room, Fault *fault) {
    return room->view.record.game->ticks ||
           rate_check(&room->updates, RATE_UPDATES, room_real_now(room), fault);
}

void pace_count_update(Room *room) {
    if (!room->view.record.game->ticks)
        rate_take(&room->updates, RATE_UPDATES, room_real_now(room));
}

bool pace_check_action(const Member *member, Fault *fault) {
    Allowance *allowance = member->allowance;
    int64_t now = room_real_now(member->room);
    return rate_check(&allowance->stored_actions, RATE_STORED_ACTIONS, now, fault) &&
           rate_check_growth(allowance->account, now, fault) &&
           rate_check_work(allowance->account, true, fault);
}

void pace_count_action(Room *room, const Member *member) {
    pace_count_update(room);
    rate_take(&member->allowance->stored_actions, RATE_STORED_ACTIONS, room_real_now(room));
}

static bool spend_both(Bucket *own, Bucket *rooms, bool is_player, int64_t now, Fault *fault) {
    RateKind in_room = is_player ? RATE_ROOM_CHAT_OF_SEATS : RATE_ROOM_CHAT_OF_SPECTATORS;
    if (!rate_check(own, RATE_CHAT, now, fault) || !rate_spend(rooms, in_room, now, fault))
        return false;
    rate_take(own, RATE_CHAT, now);
    return true;
}

bool pace_talk(Room *room, Member *member, bool is_player, Fault *fault) {
    return spend_both(&member->chat, &room->chat, is_player, room_real_now(room), fault);
}

bool pace_addition(Room *room, Member *member, Fault *fault) {
    return rate_check_growth(member->allowance->account, room_real_now(room), fault) &&
           pace_talk(room, member, true, fault);
}

bool pace_offer(Room *room, Member *member, Fault *fault) {
    return spend_both(&member->offers, &room->offers, true, room_real_now(room), fault);
}

bool room_spend_change(Room *room, Fault *fault) {
    return rate_spend(&room->chat, RATE_ROOM_CHAT_OF_SEATS, room_real_now(room), fault);
}
