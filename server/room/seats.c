// Taking, giving and freeing seats.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "room/internal.h"

typedef struct {
    Change change;
    StoredSeating seating;
    StoredSeat seats[GAME_MAX_SEATS];
    SeatSet vacated;
    char *names;           // owned; NULL if they stay
    StoredSummary summary; // with no status unless it is written
    Identity taker;
    Score score; // once seats are vacated
    JsonOut score_text;
} SeatChange;

static bool read_seat(const Room *room, const json_t *name, const char *field, SeatSet *seats, Fault *fault) {
    int seat = game_find_seat(room->view.record.game, in_text(name));
    if (seat < 0)
        return fault_expected(fault, FAULT_BAD_MESSAGE, field, "among the seats of this room's game");
    *seats |= seat_bit(seat);
    return true;
}

bool seats_read(const Room *room, const json_t *names, SeatSet *seats, Fault *fault) {
    for (size_t i = 0; i < json_array_size(names); i++)
        if (!read_seat(room, json_array_get(names, i), "seats", seats, fault))
            return false;
    return true;
}

static void adopt(SeatChange *change) {
    Room *room = change->change.room;
    RoomRecord *record = &room->view.record;
    if (change->names) {
        free(record->names);
        record->names = change->names;
        change->names = NULL;
    }
    record->round.has_summary |= change->summary.status != NULL;
    record_copy_seats(record, record->seats, change->seats);
    members_follow_seats(room);
    if (!change->vacated)
        return;
    room->view.offer.is_open = false;
    record->score = change->score;
    room->contest.given_up |= change->vacated;
    room->contest.renamed &= ~change->vacated;
    if (!room_live(room) && !(room->view.online & ~change->vacated))
        ticks_pause(room);
}

static void publish_joining(Change *change) {
    SeatChange *joining = CONTAINER_OF(change, SeatChange, change);
    adopt(joining);
    members_enter(change->room, change->member, &joining->taker);
    members_announce(change->room, change->member);
}

// A guest may have gone while their seat was being stored, and is absent from now.
static void publish(Change *change) {
    SeatChange *seats = CONTAINER_OF(change, SeatChange, change);
    change->room->view.record.expected |= seats->seating.changed;
    adopt(seats);
    members_announce(change->room, NULL);
}

static void clean_up(Change *change) {
    SeatChange *seats = CONTAINER_OF(change, SeatChange, change);
    free(seats->names);
    buffer_free(&seats->score_text.text);
}

static SeatChange *begin_change(const RoomRecord *record, SeatSet seats) {
    SeatChange *change = memory_zeroed(sizeof *change);
    change->change = (Change){.publish = publish, .clean_up = clean_up};
    record_copy_seats(record, change->seats, record->seats);
    change->seating = (StoredSeating){.names = record->game->seats.names,
                                      .seats = change->seats,
                                      .changed = seats,
                                      .taken = seats & record_free_seats(record)};
    if (record->match_options)
        change->change.write.match_order = STORE_BETWEEN_MATCHES;
    STORE_ADD(&change->change.write, STORE_SET_SEATS, .seating = &change->seating);
    return change;
}

// A key has one player, and keeps it for as long as it holds a seat.
static Credentials holder_for(const RoomRecord *record, const Identity *taker) {
    Credentials by_key = {.key = taker->credentials.key};
    SeatSet held = record_seats_of(record, &by_key);
    const Credentials *earlier = held ? &record->seats[seat_first(held)].holder : &by_key;
    return secret_is_none(&earlier->player) ? taker->credentials : *earlier;
}

static void add_taker(const RoomRecord *record, SeatChange *change, const Identity *taker) {
    Credentials holder = holder_for(record, taker);
    change->taker = *taker;
    change->names = memory_checked(strdup(record->names));
    for (SeatSet seats = change->seating.changed; seats; seats &= seats - 1) {
        StoredSeat *seat = &change->seats[seat_first(seats)];
        record_seat(record, seat_first(seats), &holder, taker->name, change->seats, &change->names);
        seat->has_joined = true;
        seat->member = taker->id;
        if (secret_equal(&seat->holder.key, &holder.key))
            seat->holder = holder;
    }
    StoreWrite *write = &change->change.write;
    STORE_ADD(write, STORE_SET_NAMES, .number = record->round.number, .names = change->names);
    if (record->round.has_summary)
        return;
    change->summary = round_summary(&record->play);
    STORE_ADD(write, STORE_SET_SUMMARY, .number = record->round.number, .summary = &change->summary);
}

// A real-time contest's players come and go, so there those who stay keep their wins.
static void add_score(const Room *room, SeatChange *change) {
    const RoomRecord *record = &room->view.record;
    bool does_anybody_stay = room_live(room) && (record_seats_of(record, NULL) & ~change->vacated);
    for (int seat = 0; does_anybody_stay && seat < GAME_MAX_SEATS; seat++)
        change->score.wins[seat] = change->vacated & seat_bit(seat) ? 0 : record->score.wins[seat];
    const char *text = NULL;
    if (!score_is_blank(&change->score)) {
        score_write(&change->score, record->game, &change->score_text, NULL);
        text = buffer_text(&change->score_text.text);
    }
    STORE_ADD(&change->change.write, STORE_SET_SCORE, .score = text);
}

// Whoever leaves a contest that is on has played that round.
static void add_leavers(const Room *room, SeatChange *change) {
    const RoomRecord *record = &room->view.record;
    bool is_on = play_is_on(&record->play);
    change->change.moves_contest = room_live(room) != NULL;
    StoredSeating *seating = &change->seating;
    seating->left_round = record->round.number - !(is_on || play_is_over(&record->play));
    seating->left_ms = room_date(room);
    change->vacated = seating->changed;
    for (SeatSet seats = change->vacated; seats; seats &= seats - 1) {
        StoredSeat *seat = &change->seats[seat_first(seats)];
        seating->left |= seat->first_round <= seating->left_round ? seat_bit(seat_first(seats)) : 0;
        *seat = (StoredSeat){0};
    }
    if (is_on || !score_is_blank(&record->score))
        add_score(room, change);
}

Change *seats_take(Room *room, const Identity *joiner, SeatSet seats) {
    SeatChange *change = begin_change(&room->view.record, seats);
    change->change.publish = publish_joining;
    add_taker(&room->view.record, change, joiner);
    return &change->change;
}

// A real-time contest can be played with seats empty, and those then have no name.
static void add_blank_names(const RoomRecord *record, SeatChange *change) {
    change->names = memory_checked(strdup(record->names));
    for (SeatSet seats = change->vacated; seats; seats &= seats - 1)
        round_names_set(record->game, &change->names, seat_first(seats), "");
    STORE_ADD(&change->change.write, STORE_SET_NAMES, .number = record->round.number, .names = change->names);
}

// In a contest of turns, the end of the round and the free seat are one write, so nobody can take over a side
// in between. A real-time contest is told afterwards, by contest.c, so that its ticks need not wait.
Change *seats_vacate(Room *room, SeatSet seats, Fault *fault) {
    const RoomRecord *record = &room->view.record;
    Change *end = NULL;
    GameAction leave = game_server_action(GAME_LEAVE, seats);
    if (room_turns(room) && play_is_on(&record->play) &&
        !(end = step_act(room, &leave, seat_first(seats), fault)))
        return NULL;
    SeatChange *change = begin_change(record, seats);
    change->change.first = end;
    for (int i = 0; end && i < end->write.count; i++)
        store_add_operation(&change->change.write, end->write.operations[i]);
    add_leavers(room, change);
    if (room_live(room) && !play_is_on(&record->play) && !play_is_over(&record->play))
        add_blank_names(record, change);
    return &change->change;
}

bool seats_are_fixed(const Room *room) {
    return room_live(room) && play_is_on(&room->view.record.play);
}

void seats_rename_later(Room *room, SeatSet seats, const char *name) {
    Contest *contest = &room->contest;
    contest->renamed &= ~seats;
    if (strcmp(name, room->view.record.seats[seat_first(seats)].name) == 0)
        return;
    if (!contest->new_names)
        contest->new_names = memory_zeroed(GAME_MAX_SEATS * sizeof *contest->new_names);
    contest->renamed |= seats;
    for (; seats; seats &= seats - 1)
        snprintf(contest->new_names[seat_first(seats)], NAME_SIZE, "%s", name);
}

static void publish_names(Change *change) {
    adopt(CONTAINER_OF(change, SeatChange, change));
    members_announce(change->room, NULL);
}

// The round has just ended, and so keeps the old ones.
Change *seats_rename_now(Room *room) {
    Contest *contest = &room->contest;
    if (!contest->renamed || seats_are_fixed(room))
        return NULL;
    SeatChange *change = begin_change(&room->view.record, contest->renamed);
    change->change.publish = publish_names;
    for (; contest->renamed; contest->renamed &= contest->renamed - 1) {
        int seat = seat_first(contest->renamed);
        memcpy(change->seats[seat].name, contest->new_names[seat], NAME_SIZE);
    }
    return &change->change;
}

static bool check_not_fixed(const Room *room, Fault *fault) {
    return !seats_are_fixed(room) ||
           fault_set(fault, FAULT_ILLEGAL_MOVE, "round_on", "The round is on: take a seat once it is over.");
}

static bool check_not_bot(const RoomRecord *record, SeatSet seats, Fault *fault) {
    return !(seats & play_bot_seats(&record->play)) ||
           fault_set(fault, FAULT_SEAT_TAKEN, "bot", "The bot holds that seat.");
}

static bool refuse_while_on(Fault *fault) {
    return fault_set(fault, FAULT_SEAT_TAKEN, "round_on",
                     "That seat stays with its player while the round is on.");
}

bool seats_check_free(const Room *room, SeatSet wanted, Fault *fault) {
    const RoomRecord *record = &room->view.record;
    return check_not_fixed(room, fault) && check_not_bot(record, wanted, fault) &&
           (!(wanted & record_seats_of(record, NULL)) ||
            fault_set(fault, FAULT_SEAT_TAKEN, "held", "Somebody else holds that seat.")) &&
           (!play_is_on(&record->play) || refuse_while_on(fault));
}

// `seat` is the one that was named, or empty; and then the one to give.
static bool choose_own_seat(const Room *room, const Member *member, SeatSet *seat, Fault *fault) {
    if (!*seat)
        *seat = seat_bit(seat_first(member->seats));
    return ((*seat & member->seats) ||
            fault_set(fault, FAULT_NOT_SEATED, NULL, "This key does not hold that seat.")) &&
           (!play_is_on(&room->view.record.play) || refuse_while_on(fault));
}

static bool choose_free_seat(const Room *room, SeatSet *seat, Fault *fault) {
    const RoomRecord *record = &room->view.record;
    SeatSet vacant = record_free_seats(record) & ~play_bot_seats(&record->play);
    if (!*seat && !vacant)
        return fault_set(fault, FAULT_SEAT_TAKEN, "held", "No seat is free.");
    if (!*seat)
        *seat = seat_bit(seat_first(vacant));
    return seats_check_free(room, *seat, fault);
}

Change *seats_admit(Room *room, Member *member, const Request *request, Fault *fault) {
    SeatSet seat = 0;
    if ((request->admit.seat && !read_seat(room, request->admit.seat, "seat", &seat, fault)) ||
        !members_require_seat(member, fault) || !check_not_fixed(room, fault))
        return NULL;
    const Member *guest = guests_require(room, request->admit.member, fault);
    if (!guest ||
        !(guest->asks ||
          fault_set(fault, FAULT_FORBIDDEN, "not_asking", "That guest has not asked for a seat.")) ||
        !(request->admit.hands_over ? choose_own_seat(room, member, &seat, fault)
                                    : choose_free_seat(room, &seat, fault)) ||
        !pace_addition(room, member, fault))
        return NULL;
    SeatChange *change = begin_change(&room->view.record, seat);
    if (request->admit.hands_over)
        add_leavers(room, change);
    add_taker(&room->view.record, change, &guest->identity);
    return &change->change;
}

static Change *vacate_for(Room *room, Member *member, SeatSet seats, Fault *fault) {
    return seats && pace_talk(room, member, true, fault) ? seats_vacate(room, seats, fault) : NULL;
}

Change *seats_leave(Room *room, Member *member, const Request *request, Fault *fault) {
    SeatSet named = request->leave.seats ? 0 : member->seats;
    return seats_read(room, request->leave.seats, &named, fault)
               ? vacate_for(room, member, named & member->seats, fault)
               : NULL;
}

static bool check_absent(const Room *room, SeatSet held, Fault *fault) {
    if (held && room_turns(room) && play_is_on(&room->view.record.play))
        return members_ms_until_free(room, seat_first(held)) == 0 || refuse_while_on(fault);
    return !held || (!(held & room->view.online) && members_ms_until_free(room, seat_first(held)) == 0) ||
           fault_set(fault, FAULT_SEAT_TAKEN, "not_absent",
                     "That seat's player has not been gone for 2 minutes.");
}

Change *seats_free(Room *room, Member *member, const Request *request, Fault *fault) {
    const RoomRecord *record = &room->view.record;
    SeatSet seat = 0;
    if (!read_seat(room, request->free.seat, "seat", &seat, fault) || !members_require_seat(member, fault) ||
        !check_not_bot(record, seat, fault))
        return NULL;
    SeatSet held = seat & record_seats_of(record, NULL);
    return check_absent(room, held, fault) ? vacate_for(room, member, held, fault) : NULL;
}
