// Which rooms are in memory, and whose turn it is in each.
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "protocol/tally.h"
#include "rooms/internal.h"

static int compare_ids(const void *one, const void *other) {
    return memcmp(one, other, sizeof(RoomId));
}

Hall *hall_create(Store *store, Clock *clock, Clock *real_clock) {
    Hall *hall = memory_zeroed(sizeof *hall);
    hall->store = store;
    hall->clock = clock;
    hall->real_clock = real_clock;
    STAILQ_INIT(&hall->advances);
    STAILQ_INIT(&hall->matches);
    upkeep_start(hall);
    claim_start(hall);
    return hall;
}

static void free_room(void *opaque) {
    Room *room = opaque;
    clock_cancel_alarm(room->hall->clock, &room->alarm);
    clock_cancel_alarm(room->hall->real_clock, &room->live.silence_alarm);
    if (room->journal.count > 0 && room->closing != CLOSE_NO_SUCH_ROOM)
        log_error("room %s loses its last %zu actions, which could not be stored", room->id.text,
                  room->journal.count);
    free(room->journal.entries);
    clock_cancel_alarm(room->hall->real_clock, &room->count_alarm);
    room_record_free(&room->record);
    free(room);
    tally.loaded_rooms--;
}

static void unload(Room *room) {
    if (!room->is_copy)
        tdelete(room, &room->hall->rooms, compare_ids);
    claim_release(room);
    free_room(room);
}

void hall_free(Hall *hall) {
    upkeep_stop(hall);
    claim_stop(hall);
    tdestroy(hall->rooms, free_room);
    free(hall);
}

Room *hall_find(const Hall *hall, const RoomId *id) {
    Room **found = tfind(id, &hall->rooms, compare_ids);
    return found ? *found : NULL;
}

Room *room_create(Hall *hall, const RoomId *id) {
    Room *room = memory_zeroed(sizeof *room);
    room->id = *id;
    room->hall = hall;
    room->phase = ROOM_LOADING;
    STAILQ_INIT(&room->visits);
    TAILQ_INIT(&room->members);
    tally.loaded_rooms++;
    return room;
}

Room *hall_reserve(Hall *hall, const RoomId *id) {
    Room *room = room_create(hall, id);
    memory_checked(tsearch(room, &hall->rooms, compare_ids));
    return room;
}

Room *hall_bring(Hall *hall, const RoomId *id) {
    Room *room = hall_find(hall, id);
    if (room)
        return room;
    room = hall_reserve(hall, id);
    if (store_is_shared(hall->store))
        claim_room(room);
    else
        room_load(room);
    return room;
}

static Room *queue_visit(Hall *hall, const RoomId *id, RoomVisit *visit) {
    bool takes_copy = visit->is_glance && store_is_shared(hall->store) && !hall_find(hall, id);
    Room *room = takes_copy ? copy_bring(hall, id) : hall_bring(hall, id);
    STAILQ_INSERT_TAIL(&room->visits, visit, link);
    return room;
}

void hall_visit(Hall *hall, const RoomId *id, RoomVisit *visit) {
    room_serve(queue_visit(hall, id, visit));
}

void room_visit(Room *room, RoomVisit *visit) {
    STAILQ_INSERT_TAIL(&room->visits, visit, link);
    room_serve(room);
}

static void close_room(Room *room) {
    if (room->phase != ROOM_READY || room->journal.is_saving)
        return;
    members_evict_all(room, room->closing);
    Fault missing = hall_store_fault(STORE_MISSING);
    room_discard(room, room->closing == CLOSE_NO_SUCH_ROOM ? &missing : NULL);
}

static void run_visits(Room *room) {
    while (room->phase == ROOM_READY) {
        if (!room->is_copy)
            schedule_attend(room);
        RoomVisit *visit = STAILQ_FIRST(&room->visits);
        if (!visit || room->phase != ROOM_READY)
            return;
        if (visit->wants_seats && !room->is_copy && reseat_is_possible(room))
            reseat_read(room);
        else {
            STAILQ_REMOVE_HEAD(&room->visits, link);
            visit->run(visit, room, NULL);
        }
    }
}

void room_serve(Room *room) {
    if (room->is_serving)
        return;
    if (claim_is_lost(room))
        room->closing = CLOSE_TRY_AGAIN;
    if (room->closing) {
        close_room(room);
        return;
    }
    room->is_serving = true;
    run_visits(room);
    room->is_serving = false;
    if (room->phase != ROOM_READY || room->journal.is_saving)
        return;
    if (room->hall->is_stopping)
        members_evict_all(room, CLOSE_RESTARTING);
    if (TAILQ_EMPTY(&room->members) && (room->hall->is_stopping || !clock_alarm_is_set(&room->alarm)))
        unload(room);
}

void room_resume(Room *room) {
    Hall *hall = room->hall;
    int holds = room->holds;
    room->holds = 0;
    room->phase = ROOM_READY;
    room_serve(room);
    advance_release(hall, holds);
}

void room_wake(Room *room) {
    if (room->phase == ROOM_READY) {
        room_serve(room);
        return;
    }
    room->holds++;
    room->hall->holds++;
}

typedef struct {
    bool (*is_wanted)(const Room *room);
    RoomList list;
} Listing;

static void list_if_wanted(const void *node, VISIT order, void *opaque) {
    Listing *listing = opaque;
    Room *room = *(Room *const *)node;
    if ((order == postorder || order == leaf) && room->phase != ROOM_LOADING && !room->closing &&
        (!listing->is_wanted || listing->is_wanted(room)))
        listing->list.rooms[listing->list.count++] = room;
}

RoomList hall_list(const Hall *hall, bool (*is_wanted)(const Room *room)) {
    Listing listing = {is_wanted,
                       {.rooms = memory_resize(NULL, (size_t)(tally.loaded_rooms + 1) * sizeof(Room *))}};
    twalk_r(hall->rooms, list_if_wanted, &listing);
    return listing.list;
}

static bool is_unsaved(const Room *room) {
    return room->journal.count > 0 || play_is_running(&room->record.play);
}

static void hurry(Hall *hall, bool (*is_wanted)(const Room *room)) {
    RoomList list = hall_list(hall, is_wanted);
    for (size_t i = 0; i < list.count; i++) {
        list.rooms[i]->journal.is_hurried = true;
        room_wake(list.rooms[i]);
    }
    free(list.rooms);
}

void hall_save_all(Hall *hall) {
    hurry(hall, is_unsaved);
}

void hall_stop(Hall *hall) {
    hall->is_stopping = true;
    upkeep_stop(hall);
    claim_stop(hall);
    hurry(hall, NULL);
}

void room_discard(Room *room, const Fault *fault) {
    Hall *hall = room->hall;
    RoomId id = room->id;
    RoomVisits visits = STAILQ_HEAD_INITIALIZER(visits);
    STAILQ_CONCAT(&visits, &room->visits);
    unload(room);
    for (RoomVisit *visit = NULL; (visit = STAILQ_FIRST(&visits));) {
        STAILQ_REMOVE_HEAD(&visits, link);
        if (fault && !(fault->code == FAULT_MOVED && visit->is_glance))
            visit->run(visit, NULL, fault);
        else
            queue_visit(hall, &id, visit);
    }
}

Fault hall_store_fault(StoreStatus status) {
    Fault fault;
    if (status == STORE_MISSING)
        fault_set(&fault, FAULT_NO_SUCH_ROOM, NULL, "There is no room with that id.");
    else if (status == STORE_CONFLICT)
        fault = (Fault){.code = FAULT_CONFLICT};
    else
        fault_set(&fault, status == STORE_UNKNOWN ? FAULT_OUTCOME_UNKNOWN : FAULT_UNAVAILABLE, NULL,
                  "The server's store has failed, and nothing was changed. Try again later.");
    return fault;
}
