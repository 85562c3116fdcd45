// Who is connected to a room, as `gridhall status` shows it.
#include <string.h>

#include "room/internal.h"

enum { MOST_SPECTATORS = 200 };

typedef struct {
    Handle of[GAME_MAX_SEATS + MOST_SPECTATORS];
    int count;
} Listed;

// A person may have several connections.
static void write_once(Listed *listed, const RoomRecord *record, const Credentials *person, const char *name,
                       JsonOut *out) {
    Handle handle = handle_of(person);
    for (int i = 0; i < listed->count; i++)
        if (strcmp(listed->of[i].text, handle.text) == 0)
            return;
    listed->of[listed->count++] = handle;
    out_object(out, NULL);
    out_string(out, "player", handle.text);
    out_string(out, "name", name);
    out_array(out, "seats");
    for (SeatSet seats = record_seats_of(record, person); seats; seats &= seats - 1)
        out_string(out, NULL, record->game->seats.names[seat_first(seats)]);
    out_array_end(out);
    out_object_end(out);
}

bool room_write_roster(const Room *room, JsonOut *out) {
    const RoomRecord *record = &room->view.record;
    if (TAILQ_EMPTY(&room->members))
        return false;
    out_object(out, NULL);
    out_string(out, "room", record->id.text);
    out_string(out, "game", record->game->name);
    out_array(out, "people");
    Listed listed = {0};
    for (SeatSet seats = room->view.online; seats; seats &= seats - 1) {
        const StoredSeat *seat = &record->seats[seat_first(seats)];
        write_once(&listed, record, &seat->holder, seat->name, out);
    }
    int unseen = room->view.spectators;
    for (const Member *member = TAILQ_FIRST(&room->members); member && listed.count < MOST_SPECTATORS;
         member = TAILQ_NEXT(member, link))
        if (!member->seats) {
            write_once(&listed, record, &member->identity.credentials, member->identity.name, out);
            unseen--;
        }
    out_array_end(out);
    out_int(out, "more_spectators", unseen);
    out_object_end(out);
    return true;
}
