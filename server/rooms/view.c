// A room as JSON.
#include "rooms/internal.h"

void view_write_seats(const Room *room, SeatSet seats, JsonOut *out) {
    GameNames all = room->record.game->seats;
    out_array(out, "seats");
    for (int seat = 0; seat < all.count; seat++)
        if (seats & seat_bit(seat))
            out_string(out, NULL, all.names[seat]);
    out_array_end(out);
}

static void write_holders(const Room *room, JsonOut *out) {
    const RoomRecord *record = &room->record;
    SeatSet bots = play_bot_seats(&record->play);
    SeatSet online = members_online(room);
    out_object(out, "seats");
    for (int seat = 0; seat < record->game->seats.count; seat++) {
        const char *seat_name = record->game->seats.names[seat];
        bool is_bot = bots & seat_bit(seat);
        if (!is_bot && !record->seats[seat].held) {
            out_null(out, seat_name);
            continue;
        }
        out_object(out, seat_name);
        out_string(out, "name", is_bot ? BOT_NAME : record->seats[seat].name);
        out_bool(out, "online", is_bot || (online & seat_bit(seat)));
        out_bool(out, "bot", is_bot);
        out_object_end(out);
    }
    out_object_end(out);
}

static void write_offer(const Room *room, JsonOut *out) {
    if (!room->offer.is_open) {
        out_null(out, "offer");
        return;
    }
    out_object(out, "offer");
    out_string(out, "kind", game_action_name(room->record.game, room->offer.kind));
    out_string(out, "by", room->record.game->seats.names[room->offer.by]);
    out_object_end(out);
}

void view_write_members(const Room *room, JsonOut *out) {
    out_object(out, "members");
    write_holders(room, out);
    out_int(out, "spectators", room->spectators);
    write_offer(room, out);
    out_string(out, "chat", CHAT_MODE_NAMES[settings_chat_mode(room)]);
    out_bool(out, "listed", room->record.settings.listed);
    out_object_end(out);
}

void room_write_standing(const Room *room, SeatSet own_seats, JsonOut *out) {
    view_write_seats(room, own_seats, out);
    SeatSet absent = seats_of_people(room) & ~members_online(room);
    if (!absent)
        return;
    GameNames all = room->record.game->seats;
    out_object(out, "free_in");
    for (int seat = 0; seat < all.count; seat++)
        if (absent & seat_bit(seat))
            out_int(out, all.names[seat], seats_ms_until_free(room, seat));
    out_object_end(out);
}

void view_write_heading(const Room *room, JsonOut *out) {
    out_string(out, "room", room->id.text);
    out_string(out, "game", room->record.game->name);
    if (room->record.has_invite)
        out_bool(out, "needs_invite", true);
}

void room_write_summary(const Room *room, JsonOut *out) {
    const RoomRecord *record = &room->record;
    view_write_heading(room, out);
    out_int(out, "round", record->round);
    out_int(out, "seq", record->seq);
    game_write_state(record->game, record->play.state, out, "state");
    view_write_members(room, out);
}

void room_write_receipt(const Room *room, JsonOut *out) {
    out_int(out, "seq", room->record.seq);
    if (room->record.game->ticks)
        out_int(out, "tick", play_tick(&room->record.play));
}

bool room_write_answer(const Room *room, const json_t *query, JsonOut *out, Fault *fault) {
    if (!room->record.game->answer) {
        fault_set(fault, FAULT_BAD_ACTION, NULL, "This game has no queries.");
        return fault_blame(fault, "kind");
    }
    out_object(out, "result");
    bool is_answered = room->record.game->answer(room->record.play.state, query, out, fault);
    out_object_end(out);
    return is_answered;
}
