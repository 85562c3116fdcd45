// Commit, then broadcast: the room takes no other request until its change is stored or dropped.
#include <stdlib.h>

#include "base/memory.h"
#include "rooms/internal.h"

void room_finish(Room *room, Member *member, const Fault *fault) {
    if (member)
        member->calls->finished(member, room, fault);
}

static void on_committed(StoreJob *job, StoreStatus status) {
    Commit *commit = CONTAINER_OF(job, Commit, write.job);
    Room *room = commit->room;
    Member *member = commit->member;
    if (status == STORE_OK) {
        room->record.seating += commit->write.seating != NULL;
        commit->publish(commit);
    } else if (status == STORE_FAILED && commit->reject)
        commit->reject(commit);
    if (commit->clean_up)
        commit->clean_up(commit);
    free(commit);

    // Only the store can say what happened, so everyone starts again from there.
    if (status == STORE_UNKNOWN) {
        members_evict_all(room, CLOSE_TRY_AGAIN);
        room->closing = room->closing ? room->closing : CLOSE_TRY_AGAIN;
    }
    if (status == STORE_OK)
        room_finish(room, member, NULL);
    else {
        Fault fault = hall_store_fault(status);
        room_finish(room, member, &fault);
    }
    room_resume(room);
}

void room_commit(Commit *commit) {
    Room *room = commit->room;
    room->phase = ROOM_WAITING;
    if (!commit->member) {
        room->holds++;
        room->hall->holds++;
    }
    commit->write.job.done = on_committed;
    commit->write.room = room->record.serial;
    commit->write.lease = room->lease;
    store_write(room->hall->store, &commit->write);
}
