// Joining, and taking and freeing seats. A change to a seat is stored before anyone hears of it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "rooms/internal.h"

typedef struct {
    SecretHash key;
    char name[NAME_SIZE];
} Identity;

typedef struct {
    Commit commit;
    StoredSeat seats[GAME_MAX_SEATS];
    RoundNames names;
    char *names_text;
    enum { SEATS_FREED, SEATS_JOINED, SEATS_GIVEN, SEATS_RENEWED } kind;
    Identity taker;
    StoredMatch match;
} SeatChange;

SeatSet seats_of_key(const Room *room, const SecretHash *key) {
    SeatSet seats = 0;
    for (int seat = 0; seat < GAME_MAX_SEATS; seat++)
        if (room->record.seats[seat].held && (!key || secret_equal(&room->record.seats[seat].key, key)))
            seats |= seat_bit(seat);
    return seats;
}

SeatSet seats_of_people(const Room *room) {
    return seats_of_key(room, NULL);
}

bool seats_have_two_people(const Room *room) {
    SeatSet held = seats_of_people(room);
    return held && held != seats_of_key(room, &room->record.seats[__builtin_ctz(held)].key);
}

bool seats_require(const Member *member, Fault *fault) {
    return member->seats ||
           fault_set(fault, FAULT_NOT_SEATED, NULL, "Only a player with a seat can do that.");
}

int64_t seats_ms_until_free(const Room *room, int seat) {
    int64_t left = room->absent_since[seat] + SEAT_ABSENCE_MS - room_now(room);
    return left > 0 ? left : 0;
}

static bool read_seat(const Room *room, const json_t *name, const char *field, SeatSet *seats, Fault *fault) {
    int seat = game_find_seat(room->record.game, in_text(name));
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
        member->seats = seats_of_key(room, &member->key);
        members_admit(room, member);
    }
    Member *other = NULL;
    TAILQ_FOREACH (other, &room->members, link)
        if (secret_equal(&other->key, &identity->key))
            memcpy(other->name, identity->name, NAME_SIZE);
}

void seats_adopt(Room *room, const StoredSeat seats[GAME_MAX_SEATS], const RoundNames *names) {
    for (int seat = 0; seat < GAME_MAX_SEATS; seat++)
        if (seats[seat].held != room->record.seats[seat].held)
            room->absent_since[seat] = room_now(room);
    memcpy(room->record.seats, seats, sizeof room->record.seats);
    room->record.names = *names;
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link) {
        members_set_seats(member, seats_of_key(room, &member->key));
        if (member->seats)
            memcpy(member->name, seats[__builtin_ctz(member->seats)].name, NAME_SIZE);
    }
}

static void publish(Commit *commit) {
    SeatChange *change = CONTAINER_OF(commit, SeatChange, commit);
    Room *room = commit->room;
    seats_adopt(room, change->seats, &change->names);
    if (change->kind == SEATS_JOINED)
        enter(room, commit->member, &change->taker);
    else if (change->kind == SEATS_FREED)
        room->offer.is_open = false;
    if (!members_online(room))
        live_pause(room);
    if (change->kind != SEATS_RENEWED)
        members_announce(room, change->kind == SEATS_JOINED ? commit->member : NULL);
}

static void clean_up(Commit *commit) {
    free(CONTAINER_OF(commit, SeatChange, commit)->names_text);
}

static SeatChange *begin_change(Room *room, Member *member) {
    SeatChange *change = memory_zeroed(sizeof *change);
    change->commit = (Commit){.room = room, .member = member, .publish = publish, .clean_up = clean_up};
    memcpy(change->seats, room->record.seats, sizeof change->seats);
    change->names = room->record.names;
    change->commit.write = (StoreWrite){
        .seats = change->seats,
        .seat_names = room->record.game->seats.names,
        .seat_count = room->record.game->seats.count,
    };
    reseat_guard(room, &change->commit.write);
    return change;
}

// Whoever sits down after a round has ended gets no credit for it.
static SeatChange *begin_taking(Room *room, Member *member, const Identity *identity, SeatSet seats) {
    const RoomRecord *record = &room->record;
    int first_round = record->round + play_is_over(&record->play);
    SeatChange *change = begin_change(room, member);
    change->kind = SEATS_JOINED;
    change->taker = *identity;
    for (int i = 0; i < GAME_MAX_SEATS; i++) {
        if (!(seats & seat_bit(i)))
            continue;
        StoredSeat *seat = &change->seats[i];
        if (!seat->held)
            *seat = (StoredSeat){.held = true, .key = identity->key, .first_round = first_round};
        memcpy(seat->name, identity->name, NAME_SIZE);
        if (seat->first_round <= record->round)
            memcpy(change->names.of_seat[i], identity->name, NAME_SIZE);
    }
    change->names_text = round_names_text(record->game, &change->names);
    change->commit.write.names = change->names_text;
    change->commit.write.round = record->round;
    return change;
}

static void free_seats(Room *room, Member *member, SeatSet seats) {
    Fault fault;
    if (!seats || !pace_talk(room, member, true, &fault)) {
        room_finish(room, member, seats ? &fault : NULL);
        return;
    }
    SeatChange *change = begin_change(room, member);
    for (int i = 0; i < GAME_MAX_SEATS; i++)
        if (seats & seat_bit(i))
            change->seats[i] = (StoredSeat){0};
    room_commit(&change->commit);
}

// A key is known by its seats and by its connections.
static const char *known_name(const Room *room, const SecretHash *key) {
    SeatSet held = seats_of_key(room, key);
    if (held)
        return room->record.seats[__builtin_ctz(held)].name;
    const Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link)
        if (secret_equal(&member->key, key))
            return member->name;
    return "";
}

// True if the name is a new one.
static bool name_identity(const Room *room, const char *name, Identity *identity) {
    const char *old_name = known_name(room, &identity->key);
    snprintf(identity->name, NAME_SIZE, "%s", name ? name : old_name);
    return strcmp(identity->name, old_name) != 0;
}

void seats_give(Room *room, Member *asker, const Guest *guest, int seat) {
    Identity identity = {.key = secret_hash(&room->id, guest->key)};
    SeatSet held = seats_of_key(room, &identity.key);
    bool is_renamed = name_identity(room, guest->name, &identity);
    Fault fault;
    if (held && is_renamed &&
        !rate_spend(&room->chat, RATE_ROOM_CHAT_OF_SEATS, room_real_now(room), &fault)) {
        room_finish(room, asker, &fault);
        return;
    }
    SeatChange *change = begin_taking(room, asker, &identity, held | seat_bit(seat));
    change->kind = held && !is_renamed ? SEATS_RENEWED : SEATS_GIVEN;
    change->match = match_record(room->hall, guest, room->record.game, room->record.round, seat);
    change->seats[seat].waits_until = change->match.waits_until;
    change->commit.write.match = &change->match;
    change->commit.write.match_turn = &guest->turn;
    room_commit(&change->commit);
}

static bool check_invite(const Room *room, const char *invite, Fault *fault) {
    if (!room->record.has_invite)
        return true;
    SecretHash hash = secret_hash(&room->id, invite ? invite : "");
    return secret_equal(&hash, &room->record.invite) ||
           fault_set(fault, FAULT_NOT_INVITED, NULL, "Taking a seat in this room needs its invite.");
}

static bool check_not_bot(const Room *room, SeatSet seats, Fault *fault) {
    return !(seats & play_bot_seats(&room->record.play)) ||
           fault_set(fault, FAULT_SEAT_TAKEN, "bot", "The bot holds that seat.");
}

// `wanted` gets the seats that are asked for and that the key does not hold yet.
static bool check_join(const Room *room, const Member *member, const Request *request, const SecretHash *key,
                       SeatSet *wanted, Fault *fault) {
    if (member->room && !secret_equal(&member->key, key))
        return fault_expected(fault, FAULT_BAD_MESSAGE, "key", "the one that this connection joined with");
    if (!read_seats(room, request->join.seats, wanted, fault))
        return false;
    *wanted &= ~seats_of_key(room, key);
    if (!*wanted)
        return member->room || seats_of_key(room, key) || members_check_place(room, fault);
    return check_invite(room, request->join.invite, fault) && check_not_bot(room, *wanted, fault) &&
           (!(*wanted & seats_of_people(room)) ||
            fault_set(fault, FAULT_SEAT_TAKEN, "held", "Somebody else holds that seat."));
}

void room_join(Room *room, Member *member, const Request *request) {
    Identity identity = {.key = secret_hash(&room->id, request->join.key)};
    SeatSet wanted = 0;
    Fault fault;
    if (!check_join(room, member, request, &identity.key, &wanted, &fault)) {
        room_finish(room, member, &fault);
        return;
    }
    bool is_renamed = name_identity(room, request->join.name, &identity);
    SeatSet held = seats_of_key(room, &identity.key);
    if (wanted || (held && is_renamed)) {
        if (pace_talk(room, member, true, &fault))
            room_commit(&begin_taking(room, member, &identity, held | wanted)->commit);
        else
            room_finish(room, member, &fault);
        return;
    }

    bool is_new_spectator = !held && !member->room;
    bool comes_online = held & ~members_online(room);
    enter(room, member, &identity);
    if (comes_online)
        members_announce(room, member);
    else if (is_new_spectator)
        members_announce_count(room, member);
    room_finish(room, member, NULL);
}

void room_leave(Room *room, Member *member, const Request *request) {
    SeatSet named = request->leave.seats ? 0 : member->seats;
    Fault fault;
    if (read_seats(room, request->leave.seats, &named, &fault))
        free_seats(room, member, named & member->seats);
    else
        room_finish(room, member, &fault);
}

static bool check_absent(const Room *room, SeatSet seat, Fault *fault) {
    bool is_held = seat & seats_of_people(room);
    bool is_absent = !(seat & members_online(room)) && seats_ms_until_free(room, __builtin_ctz(seat)) == 0;
    return !is_held || is_absent ||
           fault_set(fault, FAULT_SEAT_TAKEN, "not_absent",
                     "That seat's player has not been gone for 2 minutes.");
}

void room_free_seat(Room *room, Member *member, const Request *request) {
    SeatSet seat = 0;
    Fault fault;
    if (read_seat(room, request->free.seat, "seat", &seat, &fault) && seats_require(member, &fault) &&
        check_not_bot(room, seat, &fault) && check_absent(room, seat, &fault))
        free_seats(room, member, seat & seats_of_people(room));
    else
        room_finish(room, member, &fault);
}
