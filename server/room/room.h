// One room in memory, which alone changes that room. It takes tasks in order, one at a time, and tells
// nobody of a change until it is stored. It knows no socket and no database: members and its host are
// reached through the calls that they hand down.
#pragma once

#include <sys/queue.h>

#include "base/clock.h"
#include "protocol/packet.h"
#include "protocol/rates.h"
#include "room/view.h"
#include "store/erasures.h"

typedef struct Room Room;
typedef struct Member Member;

// A place in a room's queue. It belongs to the caller, who keeps it until `run`.
typedef struct RoomTask {
    // Gets a room that has no change under way that bears on it, or else NULL and the fault.
    void (*run)(struct RoomTask *task, Room *room, const Fault *fault);
    bool needs_seats;     // as they are now, though a match may just have given one away; the room clears it
    bool needs_ties;      // likewise, though one player may just have absorbed another
    const json_t *action; // if it is an `act`, which need not always wait for a change; or NULL
    STAILQ_ENTRY(RoomTask) link;
} RoomTask;

typedef STAILQ_HEAD(RoomTasks, RoomTask) RoomTasks;

// Since when each seat's holder has been offline, on the rooms' clock.
typedef struct {
    int64_t since[GAME_MAX_SEATS];
} Absences;

// What all rooms share. `owner` is what each was opened with.
typedef struct {
    struct uv_loop_s *loop;
    Clock *clock; // the rooms' own, which tests may freeze
    Clock *real_clock;
    bool is_stopping;

    // As store_write and store_read.
    void (*write)(void *owner, StoreWrite *write);
    void (*read)(void *owner, StoreRead *read);
    bool (*is_store_healthy)(void *owner);

    // False once the room has been taken from this server.
    bool (*is_ours)(void *owner);

    // The room is gone. The host takes over the tasks that it had left.
    void (*ended)(void *owner, CloseCode code, const Absences *absences, RoomTasks *tasks);
} RoomHost;

// Takes over the record. The room does nothing until one of the next calls.
Room *room_open(const RoomHost *host, void *owner, const RoomRecord *record, const Absences *absences);

// A room ends as soon as nothing needs it, and so may have when any of these returns.
void room_enqueue(Room *room, RoomTask *task);
void room_enqueue_all(Room *room, RoomTasks *tasks);

// Has it look at the time and at its host. With `saves_now`, only if it has a backlog or running ticks,
// which it then stores at once.
void room_wake(Room *room, bool saves_now);

// Sends its members away, once nothing is under way.
void room_close(Room *room, CloseCode code);

// Matching has reserved one of its seats, or withdrawn from one. It reads that before its next task.
void room_expect_reservations(Room *room);

// NULL while it is closing.
const RoomView *room_view(const Room *room);

// Whether its members or its status in the lobby have changed since the last call.
bool room_take_news(Room *room);

// Writes who is connected, for the operator. False, and nothing, if nobody is.
bool room_write_roster(const Room *room, JsonOut *out);

// Within a task: takes a name or a player out of the room.
void room_erase(Room *room, const Erasure *erasure);

// Whether a contest is about to begin, which the members have yet to hear.
bool room_is_beginning(const Room *room);

// The date since which a contest's clocks have not stood, or -1 while they do.
int64_t room_clocks_resumed_on(const Room *room);

// Checks and counts a change to `members` that comes from outside.
bool room_spend_change(Room *room, Fault *fault);

// Where a member's messages go. `send` must not call back into the room.
typedef struct {
    void (*send)(void *socket, Packet *packet);
    void *socket; // NULL once it is gone
} Outlet;

typedef struct {
    // The room has put the member out, and its connection is to close. Must not call back into the room.
    void (*evicted)(Member *member, CloseCode code);

    // Ends a request, at once or after its commit. `fault` is NULL after a success.
    void (*finished)(Member *member, Room *room, const Fault *fault);

    // When its client was last heard from, on the real clock; and asks it for a sign of life.
    int64_t (*heard_at)(Member *member);
    void (*ping)(Member *member);
} MemberCalls;

// Who somebody is in a room.
typedef struct {
    Credentials credentials;
    SecretHash lasting_key; // as the bans have it
    bool has_invite;
    MemberId id;
    char name[NAME_SIZE];
} Identity;

// One connection. It belongs to the caller, who sets the first three and keeps it while a request is under
// way or `room` is set. The rest is the room's to write.
struct Member {
    const MemberCalls *calls;
    Allowance *allowance; // of its address
    Outlet outlet;
    TAILQ_ENTRY(Member) link;
    Room *room; // from its first join until it departs or is evicted
    SeatSet seats;
    bool has_new_view; // its seats have changed since it was last told
    bool asks;         // for a seat
    TAILQ_ENTRY(Member) asking_link;
    Identity identity;
    Bucket chat;
    Bucket offers;
};

static inline void member_send(const Member *member, Packet *packet) {
    if (member->outlet.socket)
        member->outlet.send(member->outlet.socket, packet);
}

// Within a task, for any request but `ask` and `ping`. It ends in one call of `finished`, and has done with
// the request when it returns.
void room_handle(Room *room, Member *member, const Request *request);

// The member's connection has ended. At any time, but not while its request is under way.
void room_depart(Member *member);

// For `finished`: these add the fields of `welcome` and of `ok` to an open object.
void room_write_welcome(const Room *room, const Member *member, JsonOut *out);
void room_write_receipt(const Room *room, JsonOut *out);

// Whether it holds a seat of a real-time game whose ticks only a test moves.
bool member_plays_on_test_clock(const Member *member);
