// The owner's part in `gridhall erase`, which store/erasures.h explains.
#include <stdlib.h>

#include "base/memory.h"
#include "room/internal.h"

typedef struct {
    Change change;
    Erasure erasure;
    SeatSet seats;
    StoredRound round; // the current one, as the store has it afterwards
} Erasing;

// A name alone costs nobody a seat.
static SeatSet seats_to_free(const Erasing *erasing) {
    return erasing->erasure.name[0] ? 0 : erasing->seats;
}

static bool erase(StoreWrite *write, StoreConnection *connection) {
    Erasing *erasing = CONTAINER_OF(write, Erasing, change.write);
    stored_round_free(&erasing->round);
    erasing->round.names = NULL;
    return store_erase_in_room(connection, write->room, &erasing->erasure, &(Erased){0}) &&
           (seats_to_free(erasing) || store_forget_erasure(connection, write->room, &erasing->erasure)) &&
           store_get_round(connection, write->room, 0, &erasing->round) == STORE_OK;
}

static void publish(Change *change) {
    const Erasing *erasing = CONTAINER_OF(change, Erasing, change);
    Room *room = change->room;
    RoomRecord *record = &room->view.record;
    free(record->names);
    record->names = round_names_read(record->game, erasing->round.names);
    for (SeatSet seats = erasing->seats; seats; seats &= seats - 1)
        record->seats[seat_first(seats)].name[0] = '\0';
    for (SeatSet seats = room->contest.renamed; seats; seats &= seats - 1) {
        char *name = room->contest.new_names[seat_first(seats)];
        if (erasure_covers(&erasing->erasure, &record->seats[seat_first(seats)].holder, name))
            name[0] = '\0';
    }
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link)
        if (erasure_covers(&erasing->erasure, &member->identity.credentials, member->identity.name))
            member->identity.name[0] = '\0';
    room->erased_seats = seats_to_free(erasing);
    members_follow_seats(room);
    members_announce(room, NULL);
}

static void clean_up(Change *change) {
    stored_round_free(&CONTAINER_OF(change, Erasing, change)->round);
}

Change *erase_begin(Room *room, const Erasure *erasure) {
    const RoomRecord *record = &room->view.record;
    Erasing *erasing = memory_zeroed(sizeof *erasing);
    erasing->change = (Change){.write.work = erase, .publish = publish, .clean_up = clean_up};
    erasing->erasure = *erasure;
    for (SeatSet held = record_seats_of(record, NULL); held; held &= held - 1) {
        const StoredSeat *seat = &record->seats[seat_first(held)];
        erasing->seats |= erasure_covers(erasure, &seat->holder, seat->name) ? seat_bit(seat_first(held)) : 0;
    }
    return &erasing->change;
}

// If this fails, the erasure is still in the store, and comes again.
Change *erase_free_seats(Room *room) {
    SeatSet seats = room->erased_seats;
    room->erased_seats = 0;
    return seats ? seats_vacate(room, seats, &(Fault){0}) : NULL;
}
