// Finds a partner. Requests take turns, so that each sees the room that the one before it made.
//
// One looks for the seat that its key was given before, then for a room where somebody waits, and
// at last makes a room. If another node makes a match meanwhile, it begins again.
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
    int64_t date;
    bool has_earlier;
    StoredMatch earlier;
    int64_t passed;   // the rooms up to this serial have been looked at
    RoomName waiting; // the next that the store knows of, or all zeroes
    RoomVisit visit;
    Member stand_in; // hears the end of a commit
    int seat;
    STAILQ_ENTRY(Match) link;
};

static void begin(Match *match);
static void seek_partner(Match *match);

StoredMatch match_record(const Hall *hall, const Guest *guest, const Game *game, int round, int seat) {
    StoredMatch record = {
        .key = guest->match, .round = round, .waits_until = clock_date(hall->clock) + MATCH_WAIT_MS};
    snprintf(record.seat, sizeof record.seat, "%s", game->seats.names[seat]);
    return record;
}

static bool lacks_partner(const Room *room) {
    return room->record.game->seats.count == PARTNERS && __builtin_popcount(seats_of_people(room)) == 1;
}

bool match_is_waiting(const Room *room) {
    const RoomRecord *record = &room->record;
    return record->settings.listed && !record->has_invite && lacks_partner(room) &&
           !play_bot_seats(&record->play) && !play_is_over(&record->play) &&
           (members_online(room) ||
            record->seats[__builtin_ctz(seats_of_people(room))].waits_until > clock_date(room->hall->clock));
}

static void finish(Match *match, const RoomId *id, const Fault *fault) {
    Hall *hall = match->hall;
    if (fault && fault->code == FAULT_CONFLICT) {
        begin(match);
        return;
    }
    match->asker.done(match->asker.context, id, match->game->seats.names[match->seat], fault);
    STAILQ_REMOVE_HEAD(&hall->matches, link);
    sodium_memzero(match->key, sizeof match->key);
    free(match);
    if (!STAILQ_EMPTY(&hall->matches))
        begin(STAILQ_FIRST(&hall->matches));
}

static void on_seated(Member *stand_in, Room *room, const Fault *fault) {
    finish(CONTAINER_OF(stand_in, Match, stand_in), &room->id, fault);
}

static void on_created(void *match, const RoomId *id, const char *seat, const Fault *fault) {
    (void)seat;
    finish(match, id, fault);
}

static SeatSet own_seats(const Match *match, const Room *room) {
    SecretHash key = secret_hash(&room->id, match->key);
    return seats_of_key(room, &key);
}

static void visit(Match *match, const RoomId *id, void (*run)(RoomVisit *, Room *, const Fault *)) {
    match->visit = (RoomVisit){.run = run, .is_glance = true, .wants_seats = true};
    hall_visit(match->hall, id, &match->visit);
}

// The room may have changed while the visit waited. A key that finds itself waiting keeps its seat.
static void on_waiting_room(RoomVisit *visit, Room *room, const Fault *fault) {
    Match *match = CONTAINER_OF(visit, Match, visit);
    if (!room && fault->code != FAULT_NO_SUCH_ROOM)
        finish(match, NULL, fault);
    else if (!room || room->record.game != match->game || !match_is_waiting(room))
        store_read(match->hall->store, &match->read);
    else {
        SeatSet own = own_seats(match, room);
        match->seat = __builtin_ctz(own ? own : ~seats_of_people(room));
        seats_give(room, &match->stand_in, &match->guest, match->seat);
    }
}

static void seek_partner(Match *match) {
    RoomName oldest = match->waiting;
    RoomList list = hall_list(match->hall, match_is_waiting);
    for (size_t i = 0; i < list.count; i++) {
        int64_t serial = list.rooms[i]->record.serial;
        if (serial > match->passed && (!oldest.serial || serial < oldest.serial))
            oldest = (RoomName){serial, list.rooms[i]->id};
    }
    free(list.rooms);
    match->passed = oldest.serial;
    match->seat = 0;
    if (oldest.serial)
        visit(match, &oldest.id, on_waiting_room);
    else
        create_for_guest(match->hall, match->game, &match->guest,
                         (HallAsker){on_created, match, match->asker.allowance});
}

static bool still_holds(const Match *match, const Room *room, int seat) {
    const RoomRecord *record = &room->record;
    return record->game == match->game && record->round == match->earlier.round &&
           !play_is_over(&record->play) && seat >= 0 && (own_seats(match, room) & seat_bit(seat));
}

// A repeat is stored if it changes the name, or lengthens a wait.
static void on_earlier_room(RoomVisit *visit, Room *room, const Fault *fault) {
    Match *match = CONTAINER_OF(visit, Match, visit);
    int seat = game_find_seat(match->game, match->earlier.seat);
    if (!room && fault->code != FAULT_NO_SUCH_ROOM)
        finish(match, NULL, fault);
    else if (!room || !still_holds(match, room, seat))
        seek_partner(match);
    else {
        match->seat = seat;
        if (lacks_partner(room) ||
            (match->guest.name && strcmp(match->name, room->record.seats[seat].name) != 0))
            seats_give(room, &match->stand_in, &match->guest, seat);
        else
            finish(match, &room->id, NULL);
    }
}

static StoreStatus read_leads(StoreRead *read, StoreConnection *connection) {
    Match *match = CONTAINER_OF(read, Match, read);
    StoreStatus earlier = STORE_MISSING;
    if (match->passed == 0)
        earlier = store_get_match_turn(connection, &match->guest.turn) == STORE_OK
                      ? store_get_match(connection, &match->guest.match, &match->earlier)
                      : STORE_FAILED;
    match->has_earlier = earlier == STORE_OK;
    match->waiting = (RoomName){0};
    bool is_read =
        earlier != STORE_FAILED && store_get_waiting_room(connection, match->game->name, match->date,
                                                          match->passed, &match->waiting) != STORE_FAILED;
    return is_read ? STORE_OK : STORE_FAILED;
}

static void on_leads(StoreJob *job, StoreStatus status) {
    Match *match = CONTAINER_OF(job, Match, read.job);
    if (status != STORE_OK) {
        Fault fault = hall_store_fault(status);
        finish(match, NULL, &fault);
    } else if (match->has_earlier)
        visit(match, &match->earlier.room, on_earlier_room);
    else
        seek_partner(match);
}

static void begin(Match *match) {
    match->date = clock_date(match->hall->clock);
    match->passed = 0;
    store_read(match->hall->store, &match->read);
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
        .guest = {match->key, request->name ? match->name : NULL, secret_hash(&NO_ROOM, request->key), 0},
        .read = {.job.done = on_leads, .work = read_leads},
        .stand_in.calls = &STAND_IN_CALLS,
    };
    snprintf(match->key, sizeof match->key, "%s", request->key);
    snprintf(match->name, sizeof match->name, "%s", request->name ? request->name : "");
    if (STAILQ_EMPTY(&hall->matches))
        begin(match);
    STAILQ_INSERT_TAIL(&hall->matches, match, link);
}
