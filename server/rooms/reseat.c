// With several nodes, a match may give a seat in a room that another node has. The owner reads the
// seats again for each join, and its own changes to them are stored only if it has missed none.
#include <stdlib.h>

#include "base/memory.h"
#include "rooms/internal.h"

typedef struct {
    StoreRead read;
    Room *room; // not for the reader's thread
    RoomId id;
    const Game *game;
    int64_t known;
    int64_t seating;
    StoredSeat seats[GAME_MAX_SEATS];
    RoundNames names;
} Reseat;

bool reseat_is_possible(const Room *room) {
    return store_is_shared(room->hall->store) && room->record.game->seats.count > 1 &&
           !room->record.has_invite;
}

void reseat_guard(Room *room, StoreWrite *write) {
    write->seating = reseat_is_possible(room) ? &room->record.seating : NULL;
}

void reseat_satisfy_visits(Room *room) {
    RoomVisit *visit = NULL;
    STAILQ_FOREACH (visit, &room->visits, link)
        visit->wants_seats = false;
}

static StoreStatus read_seats(StoreRead *read, StoreConnection *connection) {
    Reseat *reseat = CONTAINER_OF(read, Reseat, read);
    StoredRoom room = {0};
    StoreStatus status = store_get_room(connection, &reseat->id, &room);
    reseat->seating = room.seating;
    stored_room_free(&room);
    if (status != STORE_OK || room.seating == reseat->known)
        return status;
    StoredRound round;
    if (!load_seats(connection, room.serial, reseat->game, reseat->seats) ||
        store_get_round(connection, room.serial, 0, &round) != STORE_OK)
        return STORE_FAILED;
    reseat->names = round_names_read(reseat->game, round.names);
    stored_round_free(&round);
    return STORE_OK;
}

// If they cannot be read, the room goes on with those that it knows.
static void on_read(StoreJob *job, StoreStatus status) {
    Reseat *reseat = CONTAINER_OF(job, Reseat, read.job);
    Room *room = reseat->room;
    if (status == STORE_MISSING)
        room->closing = CLOSE_NO_SUCH_ROOM;
    if (status == STORE_OK && reseat->seating != reseat->known) {
        room->record.seating = reseat->seating;
        seats_adopt(room, reseat->seats, &reseat->names);
        members_announce(room, NULL);
    }
    free(reseat);
    room_resume(room);
}

void reseat_read(Room *room) {
    Reseat *reseat = memory_zeroed(sizeof *reseat);
    *reseat = (Reseat){
        .read = {.job.done = on_read, .work = read_seats},
        .room = room,
        .id = room->id,
        .game = room->record.game,
        .known = room->record.seating,
    };
    room->phase = ROOM_WAITING;
    reseat_satisfy_visits(room);
    store_read(room->hall->store, &reseat->read);
}
