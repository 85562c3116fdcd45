// Finds a partner. Requests take turns, so that each sees the room that the one before it made.
//
// One looks for the seat that its key was given before, then for a room where somebody waits, and
// at last makes a room.
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "rooms/internal.h"

enum { PARTNERS = 2 };
static const RoomId NO_ROOM = {""};

struct Match {
    Hall *hall;
    const Game *game;
    HallAsker asker;
    Guest guest;
    char key[SECRET_SIZE];
    char name[NAME_SIZE];

    StoreRead read;
    StoredMatch earlier;
    RoomVisit visit;
    Member stand_in; // hears the end of a commit
    int seat;
    STAILQ_ENTRY(Match) link;
};

static void seek_partner(Match *match);

StoredMatch match_record(const Guest *guest, const Game *game, int round, int seat) {
    StoredMatch record = {.key = guest->match, .round = round};
    snprintf(record.seat, sizeof record.seat, "%s", game->seats.names[seat]);
    return record;
}

int64_t match_due(const Room *room) {
    int64_t due = NEVER;
    for (int seat = 0; seat < GAME_MAX_SEATS; seat++)
        if (room->waits_until[seat] > room_now(room))
            due = earlier(due, room->waits_until[seat]);
    return due;
}

static void finish(Match *match, Room *room, const Fault *fault) {
    Hall *hall = match->hall;
    if (fault)
        match->asker.done(match->asker.context, NULL, NULL, fault);
    else {
        room->waits_until[match->seat] = room_now(room) + MATCH_WAIT_MS;
        match->asker.done(match->asker.context, &room->id, match->game->seats.names[match->seat], NULL);
    }
    STAILQ_REMOVE_HEAD(&hall->matches, link);
    sodium_memzero(match->key, sizeof match->key);
    free(match);
    if (!STAILQ_EMPTY(&hall->matches))
        store_read(hall->store, &STAILQ_FIRST(&hall->matches)->read);
}

static void on_seated(Member *stand_in, Room *room, const Fault *fault) {
    finish(CONTAINER_OF(stand_in, Match, stand_in), room, fault);
}

static SeatSet own_seats(const Match *match, const Room *room) {
    SecretHash key = secret_hash(&room->id, match->key);
    return seats_of_key(room, &key);
}

static void on_new_room(RoomVisit *visit, Room *room, const Fault *fault) {
    Match *match = CONTAINER_OF(visit, Match, visit);
    match->seat = 0;
    finish(match, room, fault);
}

static void on_created(void *context, const RoomId *id, const char *seat, const Fault *fault) {
    (void)seat;
    Match *match = context;
    match->visit.run = on_new_room;
    if (fault)
        finish(match, NULL, fault);
    else
        hall_visit(match->hall, id, &match->visit);
}

static bool is_waiting(const Room *room) {
    const RoomRecord *record = &room->record;
    SeatSet held = seats_of_people(room);
    return record->settings.listed && !record->has_invite && __builtin_popcount(held) == 1 &&
           !play_bot_seats(&record->play) && !play_is_over(&record->play) &&
           (members_online(room) || match_due(room) != NEVER);
}

// The room may have changed while the visit waited. A key that finds itself waiting keeps its seat.
static void on_waiting_room(RoomVisit *visit, Room *room, const Fault *fault) {
    Match *match = CONTAINER_OF(visit, Match, visit);
    if (!room && fault->code != FAULT_NO_SUCH_ROOM)
        finish(match, NULL, fault);
    else if (!room || !is_waiting(room))
        seek_partner(match);
    else {
        SeatSet own = own_seats(match, room);
        match->seat = __builtin_ctz(own ? own : ~seats_of_people(room));
        seats_give(room, &match->stand_in, &match->guest, match->seat);
    }
}

static void seek_partner(Match *match) {
    RoomList list = hall_list(match->hall, is_waiting);
    Room *oldest = NULL;
    for (size_t i = 0; i < list.count; i++) {
        Room *room = list.rooms[i];
        if (room->record.game == match->game && (!oldest || room->record.serial < oldest->record.serial))
            oldest = room;
    }
    free(list.rooms);
    match->visit.run = on_waiting_room;
    if (oldest)
        room_visit(oldest, &match->visit);
    else
        create_for_guest(match->hall, match->game, &match->guest,
                         (HallAsker){on_created, match, match->asker.allowance});
}

static bool still_holds(Match *match, const Room *room) {
    const RoomRecord *record = &room->record;
    match->seat = game_find_seat(match->game, match->earlier.seat);
    return record->game == match->game && record->round == match->earlier.round &&
           !play_is_over(&record->play) && match->seat >= 0 &&
           (own_seats(match, room) & seat_bit(match->seat));
}

static void on_earlier_room(RoomVisit *visit, Room *room, const Fault *fault) {
    Match *match = CONTAINER_OF(visit, Match, visit);
    if (!room && fault->code != FAULT_NO_SUCH_ROOM)
        finish(match, NULL, fault);
    else if (!room || !still_holds(match, room))
        seek_partner(match);
    else if (match->guest.name && strcmp(match->name, room->record.seats[match->seat].name) != 0)
        seats_give(room, &match->stand_in, &match->guest, match->seat);
    else
        finish(match, room, NULL);
}

static StoreStatus read_earlier(StoreRead *read, StoreConnection *connection) {
    Match *match = CONTAINER_OF(read, Match, read);
    return store_get_match(connection, &match->guest.match, &match->earlier);
}

static void on_earlier(StoreJob *job, StoreStatus status) {
    Match *match = CONTAINER_OF(job, Match, read.job);
    match->visit.run = on_earlier_room;
    if (status == STORE_OK)
        hall_visit(match->hall, &match->earlier.room, &match->visit);
    else if (status == STORE_MISSING)
        seek_partner(match);
    else {
        Fault fault = hall_store_fault(status);
        finish(match, NULL, &fault);
    }
}

static bool check_game(const Game *game, Fault *fault) {
    return game->seats.count == PARTNERS ||
           fault_expected(fault, FAULT_BAD_OPTIONS, "game", "a game for two players");
}

void hall_match(Hall *hall, const MatchRequest *request, HallAsker asker) {
    static const MemberCalls STAND_IN_CALLS = {.finished = on_seated};
    Fault fault;
    const Game *game = game_require(in_text(request->game), &fault);
    if (!game || !check_game(game, &fault)) {
        asker.done(asker.context, NULL, NULL, &fault);
        return;
    }
    Match *match = memory_zeroed(sizeof *match);
    *match = (Match){
        .hall = hall,
        .game = game,
        .asker = asker,
        .guest = {match->key, request->name ? match->name : NULL, secret_hash(&NO_ROOM, request->key)},
        .read = {.job.done = on_earlier, .work = read_earlier},
        .stand_in.calls = &STAND_IN_CALLS,
    };
    snprintf(match->key, sizeof match->key, "%s", request->key);
    snprintf(match->name, sizeof match->name, "%s", request->name ? request->name : "");
    if (STAILQ_EMPTY(&hall->matches))
        store_read(hall->store, &match->read);
    STAILQ_INSERT_TAIL(&hall->matches, match, link);
}
