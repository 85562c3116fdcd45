// Which rooms are in memory. The first task for a room makes it a resident: the room is claimed, read from
// the store and opened, while its tasks wait here. From then on the room runs by itself, with the hall as its
// host, until it reports that it has ended. Tasks that it had left begin all this anew.
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "hall/internal.h"
#include "protocol/tally.h"

struct Resident {
    Claim claim; // first, and with it the id, so that a resident is its own key in the tree
    Hall *hall;
    Room *room;      // NULL until it is open
    RoomTasks tasks; // until then
    bool has_reservations;
};

typedef struct {
    RecordReader reader;
    Resident *resident; // not for the reader's thread
} Load;

static Resident *find(const Hall *hall, const RoomId *id) {
    Resident **found = tfind(id, &hall->residents, room_id_compare);
    return found ? *found : NULL;
}

bool residents_have(const Hall *hall, const RoomId *id) {
    return find(hall, id) != NULL;
}

Room *residents_find(const Hall *hall, const RoomId *id) {
    const Resident *resident = find(hall, id);
    return resident ? resident->room : NULL;
}

Resident *residents_bar(Hall *hall, const RoomId *id) {
    Resident *resident = memory_zeroed(sizeof *resident);
    resident->claim.id = *id;
    resident->hall = hall;
    STAILQ_INIT(&resident->tasks);
    memory_checked(tsearch(resident, &hall->residents, room_id_compare));
    return resident;
}

void hall_enqueue(Hall *hall, const RoomId *id, RoomTask *task) {
    Resident *resident = find(hall, id);
    if (!resident) {
        resident = residents_bar(hall, id);
        STAILQ_INSERT_TAIL(&resident->tasks, task, link);
        cluster_claim(hall->cluster, &resident->claim);
    } else if (resident->room)
        room_enqueue(resident->room, task);
    else
        STAILQ_INSERT_TAIL(&resident->tasks, task, link);
}

// Its tasks fail with `fault` or, without one, wait for the room to load again.
static void dismiss(Resident *resident, const Fault *fault) {
    tdelete(resident, &resident->hall->residents, room_id_compare);
    for (RoomTask *task = NULL; (task = STAILQ_FIRST(&resident->tasks));) {
        STAILQ_REMOVE_HEAD(&resident->tasks, link);
        if (fault)
            task->run(task, NULL, fault);
        else
            hall_enqueue(resident->hall, &resident->claim.id, task);
    }
    free(resident);
}

void residents_unbar(Resident *resident) {
    dismiss(resident, NULL);
}

static void release(Resident *resident, const Fault *fault) {
    cluster_release(resident->hall->cluster, &resident->claim);
    dismiss(resident, fault);
}

Fault residents_load_fault(Hall *hall, const RoomId *id, StoreStatus status) {
    if (status == STORE_FAILED)
        log_error_sparingly(&hall->load_errors, "room %s cannot be loaded", id->text);
    return store_fault(status);
}

static void on_loaded(StoreJob *job, StoreStatus status) {
    Load *load = CONTAINER_OF(job, Load, reader.read.job);
    Resident *resident = load->resident;
    Hall *hall = resident->hall;
    if (status == STORE_OK) {
        Absences absences = absences_take(hall, &resident->claim.id, resident->claim.owned_since);
        resident->room = room_open(&hall->host, resident, &load->reader.record, &absences);
        if (resident->has_reservations)
            room_expect_reservations(resident->room);
        room_enqueue_all(resident->room, &resident->tasks);
    } else {
        Fault fault = residents_load_fault(hall, &resident->claim.id, status);
        record_free(&load->reader.record);
        release(resident, &fault);
    }
    free(load);
}

static Resident *resident_of(Claim *claim) {
    return CONTAINER_OF(claim, Resident, claim);
}

static void on_claim_answered(Claim *claim, const Fault *fault) {
    if (fault) {
        release(resident_of(claim), fault);
        return;
    }
    Load *load = memory_zeroed(sizeof *load);
    load->reader.read = (StoreRead){.job.place.is_for_play = true, .work = record_read_slice};
    load->reader.id = claim->id;
    load->resident = resident_of(claim);
    record_read(&load->reader, load->resident->hall->store, load->resident->hall->host.loop, on_loaded);
}

static void on_claim_lost(Claim *claim) {
    if (resident_of(claim)->room)
        room_close(resident_of(claim)->room, CLOSE_TRY_AGAIN);
}

static void on_reserved(Claim *claim) {
    Resident *resident = resident_of(claim);
    resident->has_reservations = true;
    if (!resident->room)
        return;
    room_expect_reservations(resident->room);
    room_wake(resident->room, false);
}

void residents_tell_of_match(Hall *hall, const RoomId *id) {
    Resident *resident = find(hall, id);
    if (resident)
        on_reserved(&resident->claim);
}

static bool describe(Claim *claim, StoredPresence *presence) {
    Room *room = resident_of(claim)->room;
    const RoomView *view = room ? room_view(room) : NULL;
    if (!view || !(room_take_news(room) || claim->is_untold))
        return false;
    JsonOut entry = {0};
    if (view_is_in_lobby(view)) {
        view_write_lobby_entry(view, &entry);
        buffer_text(&entry.text);
    }
    JsonOut roster = {0};
    if (room_write_roster(room, &roster))
        buffer_text(&roster.text);
    *presence = (StoredPresence){
        .online = view->online,
        .spectators = view->spectators,
        .has_offer = view->offer.is_open,
        .offer_kind = view->offer.kind,
        .offer_by = view->offer.by,
        .offer_agreed = view->offer.agreed,
        .clocks_resumed_ms = room_clocks_resumed_on(room),
        .lobby = entry.text.bytes,
        .guests = memory_checked(strdup(view_guests(view, 0))),
        .roster = roster.text.bytes,
    };
    return true;
}

static void write_for_room(void *owner, StoreWrite *write) {
    const Resident *resident = owner;
    write->lease = resident->claim.lease;
    store_write(resident->hall->store, write);
}

static void read_for_room(void *owner, StoreRead *read) {
    store_read(((const Resident *)owner)->hall->store, read);
}

static bool is_store_healthy(void *owner) {
    return store_is_healthy(((const Resident *)owner)->hall->store);
}

static bool is_ours(void *owner) {
    const Resident *resident = owner;
    return cluster_holds(resident->hall->cluster, &resident->claim);
}

static void on_room_ended(void *owner, CloseCode code, const Absences *absences, RoomTasks *tasks) {
    Resident *resident = owner;
    Fault missing = store_fault(STORE_MISSING);
    absences_keep(resident->hall, &resident->claim.id, absences);
    STAILQ_CONCAT(&resident->tasks, tasks);
    release(resident, code == CLOSE_NO_SUCH_ROOM ? &missing : NULL);
}

void residents_start(Hall *hall) {
    static const ClaimCalls CALLS = {on_claim_answered, on_claim_lost, on_reserved, describe};
    RoomHost *host = &hall->host;
    host->write = write_for_room;
    host->read = read_for_room;
    host->is_store_healthy = is_store_healthy;
    host->is_ours = is_ours;
    host->ended = on_room_ended;
    hall->cluster = cluster_start(hall->store, host->clock, host->real_clock, &CALLS);
}

static void add_to_list(const void *node, VISIT order, void *opaque) {
    RoomList *list = opaque;
    Room *room = (*(Resident *const *)node)->room;
    if ((order == postorder || order == leaf) && room && room_view(room))
        list->rooms[list->count++] = room;
}

RoomList residents_list(const Hall *hall) {
    RoomList list = {.rooms = memory_resize(NULL, (size_t)(tally.loaded_rooms + 1) * sizeof(Room *))};
    twalk_r(hall->residents, add_to_list, &list);
    return list;
}

void hall_write_rosters(const Hall *hall, JsonOut *out, const char *key) {
    RoomList list = residents_list(hall);
    out_array(out, key);
    for (size_t i = 0; i < list.count; i++)
        room_write_roster(list.rooms[i], out);
    out_array_end(out);
    free(list.rooms);
}

void residents_wake_all(Hall *hall, bool saves_now) {
    RoomList list = residents_list(hall);
    for (size_t i = 0; i < list.count; i++)
        room_wake(list.rooms[i], saves_now);
    free(list.rooms);
}
