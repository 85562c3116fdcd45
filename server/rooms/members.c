// Who is connected to a room, and sending to them.
#include "base/memory.h"
#include "protocol/message.h"
#include "rooms/internal.h"

SeatSet members_online(const Room *room) {
    SeatSet online = 0;
    const Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link)
        online |= member->seats;
    return online;
}

static void remove_member(Member *member) {
    TAILQ_REMOVE(&member->room->members, member, link);
    member->room = NULL;
}

void members_evict(Member *member, CloseCode code) {
    remove_member(member);
    member->calls->evicted(member, code);
}

void members_admit(Room *room, Member *member) {
    Member *oldest = NULL;
    int connections = 0;
    Member *other = NULL;
    TAILQ_FOREACH (other, &room->members, link)
        if (secret_equal(&other->key, &member->key) && connections++ == 0)
            oldest = other;
    if (connections == LIMIT_KEY_CONNECTIONS)
        members_evict(oldest, CLOSE_REPLACED);
    member->room = room;
    TAILQ_INSERT_TAIL(&room->members, member, link);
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
    room->count_due = clock_now(room->hall->real_clock) + SPECTATOR_COUNT_INTERVAL_MS;
    members_announce(room, except);
}

static void on_count_due(Alarm *alarm) {
    send_count(CONTAINER_OF(alarm, Room, count_alarm), NULL);
}

void members_announce_count(Room *room, const Member *except) {
    if (clock_alarm_is_set(&room->count_alarm))
        return;
    room->count_alarm.ring = on_count_due;
    if (clock_now(room->hall->real_clock) >= room->count_due)
        send_count(room, except);
    else
        clock_set_alarm(room->hall->real_clock, &room->count_alarm, room->count_due);
}

static bool check_point(const Room *room, const Member *member, const Request *request, Fault *fault) {
    const Play *play = &room->record.play;
    return seats_require(member, fault) &&
           (!request->point.has_cell || play->game->has_cell(play->state, request->point.at) ||
            fault_set(fault, FAULT_ILLEGAL_MOVE, "off_board", "That cell is off the board."));
}

void room_point(Room *room, Member *member, const Request *request) {
    Fault fault;
    if (!check_point(room, member, request, &fault)) {
        room_finish(room, member, &fault);
        return;
    }
    JsonOut out = {0};
    message_begin(&out, "point", NULL);
    view_write_seats(room, member->seats, &out);
    if (request->point.has_cell)
        out_cell(&out, "at", request->point.at);
    else
        out_null(&out, "at");
    members_broadcast(room, message_end(&out), member);
    room_finish(room, member, NULL);
}
