// Which rooms are in memory, and whose turn it is in each.
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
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
    return hall;
}

static void free_room(void *opaque) {
    Room *room = opaque;
    clock_cancel_alarm(room->hall->clock, &room->alarm);
    clock_cancel_alarm(room->hall->real_clock, &room->live.silence_alarm);
    if (room->journal.count > 0)
        log_error("room %s loses its last %zu actions, which could not be stored", room->id.text,
                  room->journal.count);
    free(room->journal.entries);
    clock_cancel_alarm(room->hall->real_clock, &room->count_alarm);
    room_record_free(&room->record);
    free(room);
}

static void unload(Room *room) {
    tdelete(room, &room->hall->rooms, compare_ids);
    free_room(room);
}

void hall_free(Hall *hall) {
    tdestroy(hall->rooms, free_room);
    free(hall);
}

static Room *find_or_load(Hall *hall, const RoomId *id) {
    Room **found = tfind(id, &hall->rooms, compare_ids);
    if (found)
        return *found;
    Room *room = memory_zeroed(sizeof *room);
    room->id = *id;
    room->hall = hall;
    room->phase = ROOM_LOADING;
    STAILQ_INIT(&room->visits);
    TAILQ_INIT(&room->members);
    memory_checked(tsearch(room, &hall->rooms, compare_ids));
    room_load(room);
    return room;
}

void hall_visit(Hall *hall, const RoomId *id, RoomVisit *visit) {
    room_visit(find_or_load(hall, id), visit);
}

void room_visit(Room *room, RoomVisit *visit) {
    STAILQ_INSERT_TAIL(&room->visits, visit, link);
    room_serve(room);
}

void room_serve(Room *room) {
    if (room->is_serving)
        return;
    room->is_serving = true;
    while (room->phase == ROOM_READY) {
        schedule_attend(room);
        RoomVisit *visit = STAILQ_FIRST(&room->visits);
        if (!visit || room->phase != ROOM_READY)
            break;
        STAILQ_REMOVE_HEAD(&room->visits, link);
        visit->run(visit, room, NULL);
    }
    room->is_serving = false;
    bool has_work = room->phase != ROOM_READY || clock_alarm_is_set(&room->alarm) || room->journal.is_saving;
    if (!has_work && TAILQ_EMPTY(&room->members))
        unload(room);
}

void room_wake(Room *room) {
    if (room->phase == ROOM_READY) {
        room_serve(room);
        return;
    }
    room->holds++;
    room->hall->holds++;
}

static void list_if_unsaved(const void *node, VISIT order, void *list) {
    Room *room = *(Room *const *)node;
    if ((order == postorder || order == leaf) && room->phase != ROOM_LOADING &&
        (room->journal.count > 0 || play_is_running(&room->record.play)))
        buffer_append(list, &room, sizeof(Room *));
}

// They are listed first, because serving a room may take it out of the tree.
void hall_save_all(Hall *hall) {
    Buffer list = {0};
    twalk_r(hall->rooms, list_if_unsaved, &list);
    for (size_t at = 0; at < list.length; at += sizeof(Room *)) {
        Room *room = NULL;
        memcpy(&room, list.bytes + at, sizeof(Room *));
        room->journal.is_hurried = true;
        room_wake(room);
    }
    buffer_free(&list);
}

void hall_stop(Hall *hall) {
    hall->is_stopping = true;
    hall_save_all(hall);
}

void room_discard(Room *room, const Fault *fault) {
    Hall *hall = room->hall;
    RoomId id = room->id;
    RoomVisits visits = STAILQ_HEAD_INITIALIZER(visits);
    STAILQ_CONCAT(&visits, &room->visits);
    unload(room);
    for (RoomVisit *visit = NULL; (visit = STAILQ_FIRST(&visits));) {
        STAILQ_REMOVE_HEAD(&visits, link);
        if (fault)
            visit->run(visit, NULL, fault);
        else
            hall_visit(hall, &id, visit);
    }
}

Fault hall_store_fault(StoreStatus status) {
    Fault fault;
    if (status == STORE_MISSING)
        fault_set(&fault, FAULT_NO_SUCH_ROOM, NULL, "There is no room with that id.");
    else
        fault_set(&fault, status == STORE_UNKNOWN ? FAULT_OUTCOME_UNKNOWN : FAULT_UNAVAILABLE, NULL,
                  "The server's store has failed, and nothing was changed. Try again later.");
    return fault;
}
