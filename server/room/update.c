// What every change to a game comes to: an update for the members, and an entry for the log.
#include "protocol/message.h"
#include "protocol/tally.h"
#include "room/internal.h"
#include "round/viewer.h"

// Most views fit, and then their buffer never has to move.
enum { VIEW_BYTES = 2 * KIB };

Update update_begin(const Room *room) {
    Update update = {0};
    message_begin(&update.out, "update", NULL);
    out_int(&update.out, "seq", room->view.record.seq + 1);
    out_array(&update.out, "events");
    update.first_event = update.out.text.length;
    held_events_write(&room->ticks.held, &update.out);
    return update;
}

void update_free(Update *update) {
    buffer_free(&update->out.text);
}

static Packet *finish(const Room *room, int viewer, JsonOut *out) {
    const RoomRecord *record = &room->view.record;
    out_array_end(out);
    view_write_round(&room->view, viewer, out);
    if (record_is_seeking(record))
        out_json(out, "seeking", record->match_options);
    return message_end(out);
}

static Packet *finish_copy(const Room *room, int viewer, const Update *update) {
    JsonOut out = {0};
    buffer_reserve(&out.text, VIEW_BYTES);
    buffer_append(&out.text, update->out.text.bytes, update->out.text.length);
    viewer_hide_events(&room->view.record.play, viewer, &out, update->first_event);
    return finish(room, viewer, &out);
}

// Each view is encoded once, and only if somebody has it.
static void send_views(Room *room, const Update *update) {
    Packet *packets[GAME_SPECTATOR + 1] = {0};
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link) {
        int viewer = viewer_of(&room->view.record.play, member->seats);
        if (!packets[viewer])
            packets[viewer] = finish_copy(room, viewer, update);
        member_send(member, packets[viewer]);
    }
    for (int viewer = 0; viewer <= GAME_SPECTATOR; viewer++)
        packet_release(packets[viewer]);
}

void update_send(Room *room, Update *update) {
    const Play *play = &room->view.record.play;
    tally.updates++;
    room->view.record.seq++;
    room->ticks.shown_tick = play_tick(play);
    held_events_clear(&room->ticks.held);
    if (viewers_differ(play))
        send_views(room, update);
    else
        members_broadcast(room, finish(room, GAME_SPECTATOR, &update->out));
    update_free(update);
    if (room->view.offer.is_open) {
        room->view.offer.is_open = false;
        members_announce(room, NULL);
    }
}

// The date can be set back; the log's times never run backwards.
int64_t update_ms(const Room *room) {
    return later(room_date(room) - room->view.record.round.started_ms, room->view.record.last_ms);
}

StoredEntry update_entry(const Room *room, int seat, GameEffect effect, int64_t ms) {
    const RoomRecord *record = &room->view.record;
    return (StoredEntry){
        .index = record->round.end_index,
        .seq = record->seq + (effect == GAME_SHOWN),
        .ms = ms,
        .tick = play_tick(&record->play),
        .seat = record->game->seats.names[seat],
    };
}
