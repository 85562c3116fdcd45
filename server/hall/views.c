// Shows a room to somebody who stays outside it. A room in memory shows itself, in its turn. Any other is
// read from the store as a snapshot, with what its owner has told of who is there, and is not opened.
// Requests that come while a snapshot is being read share the next, since this one may be too old for them.
#include <stdlib.h>

#include "base/memory.h"
#include "hall/internal.h"

struct Snapshot {
    RecordReader reader;
    Hall *hall;
    bool has_owner; // on another node
    StoredPresence presence;
    RoomTasks waiting; // these two are of ViewRequests
    RoomTasks next;
    LIST_ENTRY(Snapshot) link;
};

static void read_snapshot(Hall *hall, const RoomId *id, RoomTasks *requests);

static void ask_store(ViewRequest *request) {
    Snapshot *snapshot = LIST_FIRST(&request->hall->snapshots);
    while (snapshot && room_id_compare(&snapshot->reader.id, &request->id) != 0)
        snapshot = LIST_NEXT(snapshot, link);
    RoomTasks one = STAILQ_HEAD_INITIALIZER(one);
    STAILQ_INSERT_TAIL(snapshot ? &snapshot->next : &one, &request->task, link);
    read_snapshot(request->hall, &request->id, &one);
}

static void answer(ViewRequest *request, const RoomView *view, const Fault *fault) {
    Account *outer = account_enter(request->payer);
    request->done(request, view, fault);
    account_leave(outer);
}

static void on_turn(RoomTask *task, Room *room, const Fault *fault) {
    ViewRequest *request = CONTAINER_OF(task, ViewRequest, task);
    if (!room && fault->code == FAULT_MOVED)
        ask_store(request);
    else
        answer(request, room ? room_view(room) : NULL, fault);
}

void hall_view(Hall *hall, const RoomId *id, ViewRequest *request) {
    request->hall = hall;
    request->id = *id;
    request->payer = account_payer();
    request->task = (RoomTask){.run = on_turn, .needs_seats = true};
    if (residents_have(hall, id))
        hall_enqueue(hall, id, &request->task);
    else
        ask_store(request);
}

static StoreStatus read_slice(StoreRead *read, StoreConnection *connection) {
    Snapshot *snapshot = CONTAINER_OF(read, Snapshot, reader.read);
    bool is_first = !snapshot->reader.record.play.state;
    StoreStatus status = record_read_slice(read, connection);
    if (status != STORE_OK || !is_first)
        return status;
    status = store_get_presence(connection, snapshot->reader.record.serial, &snapshot->presence);
    snapshot->has_owner = status == STORE_OK;
    return status == STORE_FAILED ? STORE_FAILED : STORE_OK;
}

static RoomView view_of(const Snapshot *snapshot) {
    const StoredPresence *presence = &snapshot->presence;
    const RoomRecord *record = &snapshot->reader.record;
    Clock *clock = snapshot->hall->host.clock;
    RoomView view = {.clock = clock, .clocks_stand = true, .record = *record};
    if (!snapshot->has_owner)
        return view;
    int64_t running_from = later(record->round.started_ms + record->last_ms, presence->clocks_resumed_ms);
    view.clocks_since = clock_now(clock) - (clock_date(clock) - running_from);
    view.clocks_stand = presence->clocks_resumed_ms < 0;
    view.record.seq = snapshot->reader.stored_seq;
    view.online = presence->online;
    view.spectators = presence->spectators;
    view.guests = presence->guests;
    // A newer node may know more actions.
    if (presence->has_offer && presence->offer_kind >= GAME_DRAW &&
        presence->offer_kind < record->game->action_kinds.count)
        view.offer = (Offer){.is_open = true,
                             .kind = presence->offer_kind,
                             .by = presence->offer_by,
                             .agreed = presence->offer_agreed};
    return view;
}

// Its last owner was cut off before it could pause the ticks, or make the bot's move.
static bool needs_owner(const Snapshot *snapshot) {
    const RoomRecord *record = &snapshot->reader.record;
    return !snapshot->has_owner && (play_is_running(&record->play) || record_bot_turn(record) >= 0);
}

static void hand_to_room(Hall *hall, const RoomId *id, RoomTasks *requests) {
    for (RoomTask *task = NULL; (task = STAILQ_FIRST(requests));) {
        STAILQ_REMOVE_HEAD(requests, link);
        hall_enqueue(hall, id, task);
    }
}

static void on_read(StoreJob *job, StoreStatus status) {
    Snapshot *snapshot = CONTAINER_OF(job, Snapshot, reader.read.job);
    Hall *hall = snapshot->hall;
    const RoomId *id = &snapshot->reader.id;
    LIST_REMOVE(snapshot, link);
    if (status == STORE_OK && needs_owner(snapshot))
        hand_to_room(hall, id, &snapshot->waiting);
    (residents_have(hall, id) ? hand_to_room : read_snapshot)(hall, id, &snapshot->next);

    RoomView view = status == STORE_OK ? view_of(snapshot) : (RoomView){0};
    Fault fault = residents_load_fault(hall, id, status);
    for (RoomTask *task = NULL; (task = STAILQ_FIRST(&snapshot->waiting));) {
        STAILQ_REMOVE_HEAD(&snapshot->waiting, link);
        ViewRequest *request = CONTAINER_OF(task, ViewRequest, task);
        answer(request, status == STORE_OK ? &view : NULL, status == STORE_OK ? NULL : &fault);
    }
    record_free(&snapshot->reader.record);
    free(snapshot->presence.guests);
    free(snapshot);
}

static void read_snapshot(Hall *hall, const RoomId *id, RoomTasks *requests) {
    if (STAILQ_EMPTY(requests))
        return;
    Snapshot *snapshot = memory_zeroed(sizeof *snapshot);
    snapshot->reader.read = (StoreRead){.work = read_slice};
    snapshot->reader.id = *id;
    snapshot->hall = hall;
    STAILQ_INIT(&snapshot->waiting);
    STAILQ_INIT(&snapshot->next);
    STAILQ_CONCAT(&snapshot->waiting, requests);
    LIST_INSERT_HEAD(&hall->snapshots, snapshot, link);
    Account *outer = account_enter(CONTAINER_OF(STAILQ_FIRST(&snapshot->waiting), ViewRequest, task)->payer);
    record_read(&snapshot->reader, hall->store, hall->host.loop, on_read);
    account_leave(outer);
}
