// Who is connected to a room, and sending to them.
#include <string.h>

#include "base/memory.h"
#include "protocol/message.h"
#include "protocol/tally.h"
#include "room/internal.h"
#include "round/viewer.h"

bool members_require_seat(const Member *member, Fault *fault) {
    return member->seats ||
           fault_set(fault, FAULT_NOT_SEATED, NULL, "Only a player with a seat can do that.");
}

static void count_spectator(const Member *member, int change) {
    if (member->seats)
        return;
    member->room->view.spectators += change;
    tally.spectators += change;
}

static void note_absence(Room *room, SeatSet seats) {
    for (int seat = 0; seat < GAME_MAX_SEATS; seat++)
        if (seats & seat_bit(seat))
            room->absences.since[seat] = room_now(room);
}

static void find_who_is_online(Room *room) {
    SeatSet before = room->view.online;
    room->view.online = 0;
    const Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link)
        room->view.online |= member->seats;
    note_absence(room, before & ~room->view.online);
}

static void take_on_seat(Identity *identity, const StoredSeat *seat) {
    identity->id = seat->member;
    memcpy(identity->name, seat->name, NAME_SIZE);
}

void members_follow_seats(Room *room) {
    RoomRecord *record = &room->view.record;
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link) {
        count_spectator(member, -1);
        SeatSet seats = record_seats_of(record, &member->identity.credentials);
        member->has_new_view |= seats != member->seats;
        member->seats = seats;
        count_spectator(member, +1);
        if (!seats)
            continue;
        take_on_seat(&member->identity, &record->seats[seat_first(seats)]);
        guest_list_set_asking(member, false);
    }
    guest_list_write(room);
    find_who_is_online(room);
    note_absence(room, record->expected);
    record->expected = 0;
}

int64_t members_ms_until_free(const Room *room, int seat) {
    if (room_turns(room) && play_is_on(&room->view.record.play))
        return clocks_ms_until_free(room, seat);
    return later(room->absences.since[seat] + SEAT_ABSENCE_MS - room_now(room), 0);
}

static Member *find(const Room *room, const Credentials *credentials) {
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link)
        if (credentials_match(&member->identity.credentials, credentials))
            break;
    return member;
}

void members_recognise(const Room *room, Identity *identity) {
    const RoomRecord *record = &room->view.record;
    SeatSet held = record_seats_of(record, &identity->credentials);
    const Member *member = held ? NULL : find(room, &identity->credentials);
    if (held)
        take_on_seat(identity, &record->seats[seat_first(held)]);
    else if (member) {
        identity->id = member->identity.id;
        memcpy(identity->name, member->identity.name, NAME_SIZE);
    } else
        identity->id = member_id_of(&record->id, &identity->credentials);
}

void members_remove(Member *member) {
    Room *room = member->room;
    count_spectator(member, -1);
    TAILQ_REMOVE(&room->members, member, link);
    guest_list_set_asking(member, false);
    member->room = NULL;
    if (member->seats)
        find_who_is_online(room);
    else
        guest_list_write(room);
}

void members_evict(Member *member, CloseCode code) {
    members_remove(member);
    member->calls->evicted(member, code);
}

void members_evict_all(Room *room, CloseCode code) {
    while (!TAILQ_EMPTY(&room->members))
        members_evict(TAILQ_FIRST(&room->members), code);
}

bool members_check_space(const Room *room, Fault *fault) {
    bool is_room_full = room->view.spectators >= limits.room_spectators;
    bool is_server_full = tally.spectators >= limits.connections * limits.spectator_share / 100;
    return limits.lifts_rates || !(is_room_full || is_server_full) ||
           fault_set(fault, FAULT_FULL, NULL, "This %s has no place for another spectator.",
                     is_room_full ? "room" : "server");
}

static void add(Room *room, Member *member) {
    const Credentials *credentials = &member->identity.credentials;
    Member *oldest = NULL;
    int connections = 0;
    Member *other = NULL;
    TAILQ_FOREACH (other, &room->members, link)
        if (credentials_match(&other->identity.credentials, credentials) && connections++ == 0)
            oldest = other;
    member->room = room;
    member->seats = record_seats_of(&room->view.record, credentials);
    guest_list_set_asking(member, oldest && oldest->asks && !member->seats);
    if (oldest && connections >= limits.key_connections)
        members_evict(oldest, CLOSE_REPLACED);
    room->view.online |= member->seats;
    TAILQ_INSERT_TAIL(&room->members, member, link);
    count_spectator(member, +1);
}

void members_enter(Room *room, Member *member, const Identity *identity) {
    member->identity = *identity;
    if (!member->room)
        add(room, member);
    else if (member->seats != record_seats_of(&room->view.record, &identity->credentials))
        members_follow_seats(room);
    Member *other = NULL;
    TAILQ_FOREACH (other, &room->members, link)
        if (member_id_equal(&other->identity.id, &identity->id))
            memcpy(other->identity.name, identity->name, NAME_SIZE);
    guest_list_write(room);
    clocks_resume_if_due(room);
}

void members_broadcast(Room *room, Packet *packet) {
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link)
        member_send(member, packet);
    packet_release(packet);
}

void members_write_own(const Room *room, SeatSet own_seats, JsonOut *out) {
    const RoomRecord *record = &room->view.record;
    view_write_seats(&room->view, own_seats, out);
    if (record_is_seeking(record))
        out_json(out, "seeking", record->match_options);
    SeatSet absent = record_seats_of(record, NULL) & ~room->view.online;
    for (int seat = 0; seat < record->game->seats.count; seat++)
        if (members_ms_until_free(room, seat) == NEVER)
            absent &= ~seat_bit(seat);
    if (!absent)
        return;
    out_object(out, "free_in");
    for (int seat = 0; seat < record->game->seats.count; seat++)
        if (absent & seat_bit(seat))
            out_int(out, record->game->seats.names[seat], members_ms_until_free(room, seat));
    out_object_end(out);
}

static Packet *members_message(const Room *room, SeatSet own_seats, bool has_state) {
    const Play *play = &room->view.record.play;
    JsonOut out = {0};
    message_begin(&out, "members", NULL);
    view_write_members(&room->view, view_guests(&room->view, own_seats), &out);
    view_write_score_and_clock(&room->view, &out);
    members_write_own(room, own_seats, &out);
    if (has_state)
        viewer_write_state(play, viewer_of(play, own_seats), &out, "state");
    return message_end(&out);
}

// The spectators, who may be thousands, share one packet.
void members_announce(Room *room, const Member *except) {
    room->has_news = true;
    Packet *shared = NULL;
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link) {
        bool has_state = member->has_new_view && viewers_differ(&room->view.record.play);
        member->has_new_view = false;
        if (member == except)
            continue;
        bool is_own = member->seats || has_state;
        if (!is_own && !shared)
            shared = members_message(room, 0, false);
        Packet *own = is_own ? members_message(room, member->seats, has_state) : NULL;
        member_send(member, own ? own : shared);
        packet_release(own);
    }
    packet_release(shared);
    clock_cancel_alarm(room->host->real_clock, &room->count_alarm);
}

static void send_count(Room *room, const Member *except) {
    room->count_due = room_real_now(room) + SPECTATOR_COUNT_INTERVAL_MS;
    members_announce(room, except);
}

static void on_count_due(Alarm *alarm) {
    send_count(CONTAINER_OF(alarm, Room, count_alarm), NULL);
}

void members_announce_count(Room *room, const Member *except) {
    room->has_news = true;
    if (clock_alarm_is_set(&room->count_alarm))
        return;
    room->count_alarm.ring = on_count_due;
    if (room_real_now(room) >= room->count_due)
        send_count(room, except);
    else
        clock_set_alarm(room->host->real_clock, &room->count_alarm, room->count_due);
}
