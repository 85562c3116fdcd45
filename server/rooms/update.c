// What every change to a game comes to: an update for the members, and an entry for the log.
#include "protocol/message.h"
#include "protocol/tally.h"
#include "rooms/internal.h"

JsonOut update_begin(const Room *room, int round) {
    JsonOut update = {0};
    message_begin(&update, "update", NULL);
    out_int(&update, "seq", room->record.seq + 1);
    out_int(&update, "round", round);
    out_array(&update, "events");
    return update;
}

Frame *update_end(JsonOut *update, const Play *play) {
    out_array_end(update);
    game_write_state(play->game, play->state, update, "state");
    return message_end(update);
}

void update_send(Room *room, Frame *update) {
    tally.updates++;
    room->record.seq++;
    room->has_plan = false;
    room->live.shown_tick = play_tick(&room->record.play);
    members_broadcast(room, update, NULL);
    if (room->offer.is_open) {
        room->offer.is_open = false;
        members_announce(room, NULL);
    }
}

StoredEntry update_entry(const Room *room, int seat, GameEffect effect) {
    const RoomRecord *record = &room->record;
    // The date can be set back; the log's times never run backwards.
    int64_t ms = clock_date(room->hall->clock) - record->started_ms;
    return (StoredEntry){
        .place = record->next_place,
        .seq = record->seq + (effect == GAME_SHOWN),
        .ms = ms > record->last_ms ? ms : record->last_ms,
        .tick = play_tick(&record->play),
        .seat = record->game->seats.names[seat],
    };
}
