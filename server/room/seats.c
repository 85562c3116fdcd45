// Joining, and taking and freeing seats.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "room/internal.h"

typedef struct {
    SecretHash key;
    char name[NAME_SIZE];
} Identity;

typedef struct {
    Change change;
    StoredSeating seating;
    StoredSeat seats[GAME_MAX_SEATS];
    char *names; // owned; NULL if they stay
    Identity taker;
} SeatChange;

static bool read_seat(const Room *room, const json_t *name, const char *field, SeatSet *seats, Fault *fault) {
    int seat = game_find_seat(room->view.record.game, in_text(name));
    if (seat < 0)
        return fault_expected(fault, FAULT_BAD_MESSAGE, field, "among the seats of this room's game");
    *seats |= seat_bit(seat);
    return true;
}

static bool read_seats(const Room *room, const json_t *names, SeatSet *seats, Fault *fault) {
    for (size_t i = 0; i < json_array_size(names); i++)
        if (!read_seat(room, json_array_get(names, i), "seats", seats, fault))
            return false;
    return true;
}

// Makes the connection a member if it is not one.
static void enter(Room *room, Member *member, const Identity *identity) {
    if (!member->room) {
        member->key = identity->key;
        members_admit(room, member);
    }
    Member *other = NULL;
    TAILQ_FOREACH (other, &room->members, link)
        if (secret_equal(&other->key, &identity->key))
            memcpy(other->name, identity->name, NAME_SIZE);
}

static void adopt(const SeatChange *change) {
    Room *room = change->change.room;
    record_copy_seats(&room->view.record, room->view.record.seats, change->seats);
    members_follow_seats(room);
}

static void publish_taking(Change *change) {
    SeatChange *taking = CONTAINER_OF(change, SeatChange, change);
    free(change->room->view.record.names);
    change->room->view.record.names = taking->names;
    taking->names = NULL;
    adopt(taking);
    enter(change->room, change->member, &taking->taker);
    members_announce(change->room, change->member);
}

static void publish_vacating(Change *change) {
    Room *room = change->room;
    adopt(CONTAINER_OF(change, SeatChange, change));
    room->view.offer.is_open = false;
    room->view.record.score = (Score){0};
    if (!room->view.online)
        ticks_pause(room);
    members_announce(room, NULL);
}

static void clean_up(Change *change) {
    free(CONTAINER_OF(change, SeatChange, change)->names);
}

static SeatChange *begin_change(const RoomRecord *record, SeatSet seats, void (*publish)(Change *)) {
    SeatChange *change = memory_zeroed(sizeof *change);
    change->change = (Change){.publish = publish, .clean_up = clean_up};
    record_copy_seats(record, change->seats, record->seats);
    change->seating =
        (StoredSeating){record->game->seats.names, change->seats, seats, seats & record_free_seats(record)};
    if (record->match_options)
        change->change.write.match_order = STORE_BETWEEN_MATCHES;
    STORE_ADD(&change->change.write, STORE_SET_SEATS, .seating = &change->seating);
    return change;
}

static Change *take_seats(const RoomRecord *record, const Identity *identity, SeatSet seats) {
    SeatChange *change = begin_change(record, seats, publish_taking);
    change->taker = *identity;
    change->names = memory_checked(strdup(record->names));
    for (; seats; seats &= seats - 1) {
        record_seat(record, seat_first(seats), &identity->key, identity->name, change->seats, &change->names);
        change->seats[seat_first(seats)].has_joined = true;
    }
    STORE_ADD(&change->change.write, STORE_SET_NAMES, .number = record->round.number, .names = change->names);
    return &change->change;
}

// The end of the round and the free seat are one write, so nobody can take over a side in between.
Change *seats_vacate(Room *room, SeatSet seats, Fault *fault) {
    const RoomRecord *record = &room->view.record;
    Change *end = NULL;
    GameAction leave = game_server_action(GAME_LEAVE, seats);
    if (play_is_on(&record->play) && !(end = step_act(room, &leave, seat_first(seats), fault)))
        return NULL;
    SeatChange *change = begin_change(record, seats, publish_vacating);
    for (; seats; seats &= seats - 1)
        change->seats[seat_first(seats)] = (StoredSeat){0};
    change->change.first = end;
    for (int i = 0; end && i < end->write.count; i++)
        store_add_operation(&change->change.write, end->write.operations[i]);
    if (end || !score_is_blank(&record->score))
        STORE_ADD(&change->change.write, STORE_SET_SCORE, .score = NULL);
    return &change->change;
}

static bool check_invite(const RoomRecord *record, const char *invite, Fault *fault) {
    if (!record->has_invite)
        return true;
    SecretHash hash = secret_hash(&record->id, invite ? invite : "");
    return secret_equal(&hash, &record->invite) ||
           fault_set(fault, FAULT_NOT_INVITED, NULL, "Taking a seat in this room needs its invite.");
}

static bool check_not_bot(const RoomRecord *record, SeatSet seats, Fault *fault) {
    return !(seats & play_bot_seats(&record->play)) ||
           fault_set(fault, FAULT_SEAT_TAKEN, "bot", "The bot holds that seat.");
}

static bool refuse_while_on(Fault *fault) {
    return fault_set(fault, FAULT_SEAT_TAKEN, "round_on",
                     "That seat stays with its player while the round is on.");
}

// `wanted` gets the seats that are asked for and that the key does not hold yet.
static bool check_join(const Room *room, const Member *member, const Request *request, const SecretHash *key,
                       SeatSet *wanted, Fault *fault) {
    const RoomRecord *record = &room->view.record;
    if (member->room && !secret_equal(&member->key, key))
        return fault_expected(fault, FAULT_BAD_MESSAGE, "key", "the one that this connection joined with");
    if (!read_seats(room, request->join.seats, wanted, fault))
        return false;
    *wanted &= ~record_seats_of(record, key);
    if (!*wanted)
        return member->room || record_seats_of(record, key) || members_check_space(room, fault);
    return check_invite(record, request->join.invite, fault) && check_not_bot(record, *wanted, fault) &&
           (!(*wanted & record_seats_of(record, NULL)) ||
            fault_set(fault, FAULT_SEAT_TAKEN, "held", "Somebody else holds that seat.")) &&
           (!play_is_on(&record->play) || refuse_while_on(fault));
}

Change *seats_join(Room *room, Member *member, const Request *request, Fault *fault) {
    const RoomRecord *record = &room->view.record;
    Identity identity = {.key = secret_hash(&record->id, request->join.key)};
    SeatSet wanted = 0;
    if (!check_join(room, member, request, &identity.key, &wanted, fault))
        return NULL;
    const char *old_name = members_name_of(room, &identity.key);
    snprintf(identity.name, NAME_SIZE, "%s", request->join.name ? request->join.name : old_name);
    SeatSet held = record_seats_of(record, &identity.key);
    if (wanted || (held && strcmp(identity.name, old_name) != 0))
        return pace_talk(room, member, true, fault) ? take_seats(record, &identity, held | wanted) : NULL;

    bool is_new_spectator = !held && !member->room;
    bool comes_online = held & ~room->view.online;
    enter(room, member, &identity);
    if (comes_online)
        members_announce(room, member);
    else if (is_new_spectator)
        members_announce_count(room, member);
    return NULL;
}

static Change *vacate_for(Room *room, Member *member, SeatSet seats, Fault *fault) {
    return seats && pace_talk(room, member, true, fault) ? seats_vacate(room, seats, fault) : NULL;
}

Change *seats_leave(Room *room, Member *member, const Request *request, Fault *fault) {
    SeatSet named = request->leave.seats ? 0 : member->seats;
    return read_seats(room, request->leave.seats, &named, fault)
               ? vacate_for(room, member, named & member->seats, fault)
               : NULL;
}

static bool check_absent(const Room *room, SeatSet held, Fault *fault) {
    if (held && play_is_on(&room->view.record.play))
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
