// What members do in a room. Call these only during a visit (rooms/hall.h), unless noted.
#pragma once

#include "protocol/frame.h"
#include "rooms/hall.h"

typedef struct Member Member;

typedef struct {
    // Must not call back into the room.
    void (*send)(Member *member, Frame *frame);

    // The room has put the member out, and its connection is to close. Must not call back either.
    void (*evicted)(Member *member, CloseCode code);

    // Ends a request, at once or after its commit. `fault` is NULL after a success.
    void (*finished)(Member *member, Room *room, const Fault *fault);

    // When its client was last heard from, on the real clock; and asks it for a sign of life.
    int64_t (*heard_at)(Member *member);
    void (*ping)(Member *member);
} MemberCalls;

// One connection. It belongs to the caller, who sets the first two and keeps it while a request is under
// way or `room` is set. The rest is the room's to write.
struct Member {
    const MemberCalls *calls;
    Allowance *allowance; // of its address
    Room *room;           // from its first join until it departs or is evicted
    SeatSet seats;
    SecretHash key;
    char name[NAME_SIZE];
    Bucket chat;
    TAILQ_ENTRY(Member) link;
};

// Each of these ends in one call of `finished`, and has done with the request when it returns.
void room_join(Room *room, Member *member, const Request *request);
void room_act(Room *room, Member *member, const Request *request);
void room_decline(Room *room, Member *member, const Request *request);
void room_leave(Room *room, Member *member, const Request *request);
void room_free_seat(Room *room, Member *member, const Request *request);
void room_point(Room *room, Member *member, const Request *request);
void room_chat(Room *room, Member *member, const Request *request);
void room_set_listing(Room *room, Member *member, const Request *request);
void room_set_chat_mode(Room *room, Member *member, const Request *request);

// The member's connection has ended. At any time, but not while its request is under way.
void room_depart(Member *member);

// The current round at this moment, as far as the store may not have it yet.
typedef struct {
    int round;
    bool is_over;
    int64_t tick;
    int64_t first_place;  // the store has all before it
    StoredEntry *entries; // from there on
    size_t count;
    JsonOut actions; // their texts
} RoundTail;

RoundTail room_round_tail(const Room *room);
void round_tail_free(RoundTail *tail);

// These add fields to an open object, and may also be called in `finished`.
bool room_write_answer(const Room *room, const json_t *query, JsonOut *out, Fault *fault);
void room_write_receipt(const Room *room, JsonOut *out);
void room_write_summary(const Room *room, JsonOut *out);
void room_write_standing(const Room *room, SeatSet own_seats, JsonOut *out);
