// Who is connected to a room, and sending to them.
#include "base/memory.h"
#include "protocol/message.h"
#include "protocol/tally.h"
#include "rooms/internal.h"

SeatSet members_online(const Room *room) {
    SeatSet online = room->online_elsewhere;
    const Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link)
        online |= member->seats;
    return online;
}

static void count_spectator(const Member *member, int change) {
    if (member->seats)
        return;
    member->room->spectators += change;
    tally.spectators += change;
}

void members_set_seats(Member *member, SeatSet seats) {
    count_spectator(member, -1);
    member->seats = seats;
    count_spectator(member, +1);
}

static void remove_member(Member *member) {
    count_spectator(member, -1);
    TAILQ_REMOVE(&member->room->members, member, link);
    member->room = NULL;
}

static void evict(Member *member, CloseCode code) {
    remove_member(member);
    member->calls->evicted(member, code);
}

void members_evict_all(Room *room, CloseCode code) {
    while (!TAILQ_EMPTY(&room->members))
        evict(TAILQ_FIRST(&room->members), code);
}

bool members_check_place(const Room *room, Fault *fault) {
    bool is_room_full = room->spectators >= limits.room_spectators;
    bool is_server_full = tally.spectators >= limits.connections * limits.spectator_share / 100;
    return limits.lifts_rates || !(is_room_full || is_server_full) ||
           fault_set(fault, FAULT_FULL, NULL, "This %s has no place for another spectator.",
                     is_room_full ? "room" : "server");
}

void members_admit(Room *room, Member *member) {
    Member *oldest = NULL;
    int connections = 0;
    Member *other = NULL;
    TAILQ_FOREACH (other, &room->members, link)
        if (secret_equal(&other->key, &member->key) && connections++ == 0)
            oldest = other;
    if (oldest && connections >= limits.key_connections)
        evict(oldest, CLOSE_REPLACED);
    member->room = room;
    TAILQ_INSERT_TAIL(&room->members, member, link);
    count_spectator(member, +1);
}

void room_depart(Member *member) {
    Room *room = member->room;
    if (!room)
        return;
    remove_member(member);
    SeatSet gone = member->seats ? member->seats & ~members_online(room) : 0;
    for (int seat = 0; seat < GAME_MAX_SEATS; seat++)
        if (gone & seat_bit(seat))
            room->absent_since[seat] = room_now(room);
    if (gone)
        members_announce(room, NULL);
    else if (!member->seats)
        members_announce_count(room, NULL);
    room_serve(room);
}

void members_broadcast(Room *room, Frame *frame, const Member *except) {
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link)
        if (member != except)
            member->calls->send(member, frame);
    frame_release(frame);
}

static Frame *members_message(const Room *room, SeatSet own_seats) {
    JsonOut out = {0};
    message_begin(&out, "members", NULL);
    view_write_members(room, &out);
    room_write_standing(room, own_seats, &out);
    return message_end(&out);
}

void members_announce(Room *room, const Member *except) {
    room->has_news = true;
    Frame *for_seats[1U << GAME_MAX_SEATS] = {0};
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link) {
        if (member == except)
            continue;
        if (!for_seats[member->seats])
            for_seats[member->seats] = members_message(room, member->seats);
        member->calls->send(member, for_seats[member->seats]);
    }
    for (size_t i = 0; i < COUNT_OF(for_seats); i++)
        frame_release(for_seats[i]);
    clock_cancel_alarm(room->hall->real_clock, &room->count_alarm);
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
        clock_set_alarm(room->hall->real_clock, &room->count_alarm, room->count_due);
}
