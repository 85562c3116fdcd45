// With several nodes, a room is claimed before it is loaded, and released when it leaves memory.
// All of a node's claims end with its lease.
#include <stdlib.h>

#include "base/memory.h"
#include "rooms/internal.h"

enum { TENDING_INTERVAL_MS = 250, TENDINGS_A_LOOK = 3 };

typedef struct {
    StoreWrite write;
    Room *room; // not for the writer's thread
    RoomId id;
    StoredClaim stored;
} Claim;

struct Release {
    StoreWrite write;
    Hall *hall;
    RoomId id;
    SLIST_ENTRY(Release) link;
};

static bool write_claim(StoreWrite *write, StoreConnection *connection) {
    Claim *claim = CONTAINER_OF(write, Claim, write);
    return store_claim_room(connection, &claim->id, &claim->stored);
}

static Fault refusal(const StoredClaim *claim, StoreStatus status) {
    if (status != STORE_OK || !claim->room)
        return hall_store_fault(status == STORE_OK ? STORE_MISSING : STORE_FAILED);
    Fault fault = {.code = FAULT_MOVED};
    fault_blame(&fault, claim->node);
    return fault;
}

static void on_claimed(StoreJob *job, StoreStatus status) {
    Claim *claim = CONTAINER_OF(job, Claim, write.job);
    if (status == STORE_OK && claim->stored.room && !claim->stored.node[0]) {
        store_write(claim->room->hall->store, &claim->write);
        return;
    }
    if (status == STORE_OK && claim->stored.lease) {
        claim->room->lease = claim->stored.lease;
        claim->room->claimed_serial = claim->stored.room;
        room_load(claim->room);
    } else {
        Fault fault = refusal(&claim->stored, status);
        room_discard(claim->room, &fault);
    }
    free(claim);
}

void claim_room(Room *room) {
    Claim *claim = memory_zeroed(sizeof *claim);
    *claim = (Claim){.write = {.job.done = on_claimed, .work = write_claim}, .room = room, .id = room->id};
    store_write(room->hall->store, &claim->write);
}

static bool write_release(StoreWrite *write, StoreConnection *connection) {
    return store_release_room(connection, write->room);
}

static void on_released(StoreJob *job, StoreStatus status) {
    Release *release = CONTAINER_OF(job, Release, write.job);
    if (status == STORE_OK || release->hall->is_stopping)
        free(release);
    else
        SLIST_INSERT_HEAD(&release->hall->failed_releases, release, link);
}

bool claim_is_lost(const Room *room) {
    return room->lease && room->lease != store_lease(room->hall->store);
}

void claim_release(const Room *room) {
    if (!room->lease || claim_is_lost(room))
        return;
    Release *release = memory_zeroed(sizeof *release);
    *release = (Release){
        .write = {.job.done = on_released,
                  .room = room->claimed_serial,
                  .lease = room->lease,
                  .work = write_release},
        .hall = room->hall,
        .id = room->id,
    };
    store_write(room->hall->store, &release->write);
}

// A room that has come back needs its claim. One that is only on its way may never have it, so that waits.
static void retry_releases(Hall *hall, int64_t lease) {
    Release *next = SLIST_FIRST(&hall->failed_releases);
    SLIST_INIT(&hall->failed_releases);
    for (Release *release = NULL; (release = next);) {
        next = SLIST_NEXT(release, link);
        const Room *room = hall_find(hall, &release->id);
        if (release->write.lease != lease || (room && room->lease))
            free(release);
        else if (room)
            SLIST_INSERT_HEAD(&hall->failed_releases, release, link);
        else
            store_write(hall->store, &release->write);
    }
}

// A match on another node may have given the free seat, to somebody who never joins.
static void look_for_partners(Hall *hall) {
    RoomList waiting = hall_list(hall, match_is_waiting);
    for (size_t i = 0; i < waiting.count; i++)
        if (waiting.rooms[i]->phase == ROOM_READY)
            reseat_read(waiting.rooms[i]);
    free(waiting.rooms);
}

static void tend(Alarm *alarm) {
    Hall *hall = CONTAINER_OF(alarm, Hall, node_alarm);
    RoomList lost = hall_list(hall, claim_is_lost);
    for (size_t i = 0; i < lost.count; i++)
        room_serve(lost.rooms[i]);
    free(lost.rooms);
    retry_releases(hall, store_lease(hall->store));
    presence_tell(hall);
    if (++hall->tendings % TENDINGS_A_LOOK == 0 && store_is_healthy(hall->store))
        look_for_partners(hall);
    clock_set_alarm(hall->real_clock, alarm, clock_now(hall->real_clock) + TENDING_INTERVAL_MS);
}

void claim_start(Hall *hall) {
    hall->node_alarm.ring = tend;
    if (store_is_shared(hall->store))
        clock_set_alarm(hall->real_clock, &hall->node_alarm, 0);
}

// What is not released goes with the lease.
void claim_stop(Hall *hall) {
    clock_cancel_alarm(hall->real_clock, &hall->node_alarm);
    retry_releases(hall, 0);
}
