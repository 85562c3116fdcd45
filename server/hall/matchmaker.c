// Decides a match, in one transaction on the store's writer, which no other match and no change of seats runs
// beside, on any node. It opens no room and writes no seat: it leaves a reservation, which the room's owner
// turns into one (room/meeting.c).
//
// The queue is the table `seekers`, the oldest room first. A call puts its room there for as long as it may
// take to arrive, and the owner keeps it there while the seeker is online. An entry is only a lead, and the
// room's own record decides. In this order, the caller gets:
//
//   1. the seat that they have beside a partner, until that round ends;
//   2. the free seat beside the first other seeker, for which they give up a seat where they waited alone;
//   3. the seat where they wait already;
//   4. the first seat of a new room.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hall/internal.h"
#include "room/round_records.h"
#include "store/matching.h"

enum { LOOKS_FOR_OWN_ROOM = 8 };

// A room as the caller finds it. All zeroes is none.
typedef struct {
    RoomRecord record;
    Credentials caller; // with the key of their seat, if they have one
    SeatSet own;
    bool bans_caller;
} Candidate;

typedef struct {
    StoreConnection *connection;
    const MatchQuestion *question;
    const Game *game;
    char *pool;
    Candidate own; // where the caller has a seat
    bool has_partner;
    bool may_stay;
    Candidate other; // where another waits
} Search;

static bool read_candidate(const Search *search, const RoomId *id, Candidate *candidate) {
    record_free(&candidate->record);
    StoreStatus status = record_read_head(search->connection, id, &candidate->record);
    const RoomRecord *record = &candidate->record;
    const MatchQuestion *question = search->question;
    Credentials lasting = record_lasting_credentials(record, question->key, &question->player);
    candidate->caller = record_credentials(record, question->key, &question->player);
    candidate->own = record_seats_of(record, &candidate->caller);
    candidate->bans_caller = record_bans(record, &lasting);
    if (candidate->own)
        candidate->caller.key = record->seats[seat_first(candidate->own)].holder.key;
    return status != STORE_FAILED;
}

static bool seeks_in_pool(const Search *search, const RoomRecord *record) {
    return record->game == search->game && record_is_seeking(record) &&
           strcmp(record->match_options, search->question->draft->match_options) == 0 &&
           !round_is_out_of_date(record, search->question->date);
}

static bool find_earlier(Search *search) {
    const StoredMatch *ended = &search->question->ended;
    const RoomRecord *record = &search->own.record;
    StoredMatch match;
    StoreStatus status = store_get_match(search->connection, &search->question->hash, &match);
    if (status != STORE_OK || !read_candidate(search, &match.room, &search->own))
        return status == STORE_MISSING;
    if (!search->own.own || record->game != search->game)
        return true;
    bool is_on = record->round.number == match.round &&
                 !(ended->round == match.round && room_id_compare(&ended->room, &match.room) == 0);
    // A partner may have come while the caller waited in a later round.
    bool is_meeting = record->seats[seat_first(search->own.own)].is_awaited && record_has_two_people(record);
    // With three seats or more, those who wait together stay together.
    bool has_company =
        !record_free_seats(record) || (record_has_two_people(record) && seeks_in_pool(search, record));
    search->has_partner = has_company && (is_on || is_meeting);
    search->may_stay = search->has_partner || (is_on && seeks_in_pool(search, record));
    return true;
}

static bool is_shunned(const MatchQuestion *question, int64_t room) {
    const int64_t *rooms = (const int64_t *)(const void *)question->shunned.bytes;
    for (size_t i = 0; i < question->shunned.length / sizeof room; i++)
        if (rooms[i] == room)
            return true;
    return false;
}

// A caller who sat down by hand has no earlier match, and so is looked for a little past the first seeker.
static bool find_other(Search *search) {
    Candidate lead = {0};
    RoomRef room = {0};
    StoreStatus status = STORE_OK;
    for (int looks_left = LOOKS_FOR_OWN_ROOM; looks_left > 0;
         looks_left -= search->other.record.serial != 0) {
        status = store_get_next_seeker(search->connection, search->pool, room.serial, &room);
        if (status == STORE_OK && !read_candidate(search, &room.id, &lead))
            status = STORE_FAILED;
        if (status != STORE_OK)
            break;
        Candidate *found = lead.own ? &search->own : &search->other;
        bool is_unwelcome = lead.bans_caller || is_shunned(search->question, room.serial);
        if (!seeks_in_pool(search, &lead.record) || (!lead.own && (found->record.serial || is_unwelcome)))
            continue;
        search->may_stay |= lead.own != 0;
        record_free(&found->record);
        *found = lead;
        lead = (Candidate){0};
    }
    record_free(&lead.record);
    return status != STORE_FAILED;
}

static const char *own_name(const Candidate *candidate) {
    return candidate->own ? candidate->record.seats[seat_first(candidate->own)].name : NULL;
}

static bool reserve(const Search *search, const Candidate *candidate, int seat, const char *name) {
    StoredReservation reservation = {
        .kind = RESERVATION_MADE, .key = candidate->caller.key, .has_name = name != NULL};
    snprintf(reservation.name, sizeof reservation.name, "%s", name ? name : "");
    return store_reserve(search->connection, candidate->record.serial, search->game->seats.names[seat],
                         &reservation);
}

// A key's seats are tied together.
static bool tie_seats(const Search *search, const Candidate *candidate, int seat) {
    const RoomRecord *record = &candidate->record;
    SeatSet seats = seat_bit(seat) | record_seats_of(record, &(Credentials){.key = candidate->caller.key});
    for (; seats; seats &= seats - 1)
        if (!store_tie_seat(search->connection, record->serial, seat_first(seats), &candidate->caller))
            return false;
    return true;
}

static bool give_seat(const Search *search, const Candidate *candidate, MatchAnswer *answer) {
    const MatchQuestion *question = search->question;
    const RoomRecord *record = &candidate->record;
    SeatSet vacant = record_free_seats(record);
    int seat = seat_first(candidate->own ? candidate->own : vacant);
    const char *name = question->name ? question->name : own_name(&search->own);
    bool is_reserved = candidate->own && strcmp(name, record->seats[seat].name) == 0 &&
                       (!vacant || record->seats[seat].is_awaited);
    StoredMatch match = {
        .key = question->hash, .round = record->round.number, .seat = search->game->seats.names[seat]};
    answer->room = record->id;
    answer->seat = seat;
    return (is_reserved || reserve(search, candidate, seat, name)) && tie_seats(search, candidate, seat) &&
           store_set_match(search->connection, record->serial, &match) &&
           (vacant & ~seat_bit(seat)
                ? store_extend_seeker(search->connection, record->serial, search->pool,
                                      question->date + MATCH_ARRIVAL_MS)
                : store_set_seeker(search->connection, record->serial, &(StoredSeeker){0}));
}

static bool withdraw(const Search *search, MatchAnswer *answer) {
    const RoomRecord *record = &search->own.record;
    if (!search->own.own || !record_is_seeking(record))
        return true;
    answer->left = record->id;
    return store_reserve(
               search->connection, record->serial, record->game->seats.names[seat_first(search->own.own)],
               &(StoredReservation){.kind = RESERVATION_WITHDRAWN, .key = search->own.caller.key}) &&
           store_tie_seat(search->connection, record->serial, seat_first(search->own.own), NULL) &&
           store_set_seeker(search->connection, record->serial, &(StoredSeeker){0});
}

static bool create_room(Search *search) {
    Draft *draft = search->question->draft;
    StoreWrite write = {0};
    draft_add_to(draft, &write);
    return store_run_operations(search->connection, &write) &&
           read_candidate(search, &draft->room.id, &search->other) && search->other.record.serial;
}

static bool decide(Search *search, MatchAnswer *answer) {
    if (!find_earlier(search) ||
        !(search->has_partner ||
          (store_prune_seekers(search->connection, search->question->date) && find_other(search))))
        return false;
    answer->paired_in = search->other.record.serial;
    if (!search->other.record.serial) {
        if (search->may_stay)
            return give_seat(search, &search->own, answer);
        answer->outcome = search->question->may_create ? MATCH_CREATED : MATCH_NEEDS_ROOM;
        if (answer->outcome == MATCH_NEEDS_ROOM)
            return true;
        if (!create_room(search))
            return false;
    }
    return withdraw(search, answer) && give_seat(search, &search->other, answer);
}

bool matchmaker_decide(StoreConnection *connection, const MatchQuestion *question, MatchAnswer *answer) {
    const Draft *draft = question->draft;
    Search search = {
        .connection = connection,
        .question = question,
        .game = draft->game,
        .pool = record_pool(draft->game, draft->match_options),
    };
    *answer = (MatchAnswer){.outcome = MATCH_SEATED};
    bool is_decided = decide(&search, answer);
    record_free(&search.own.record);
    record_free(&search.other.record);
    free(search.pool);
    return is_decided;
}
