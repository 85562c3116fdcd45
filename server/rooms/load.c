// Loads a room: reads it and plays its current round, all on the store's reader thread.
#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"
#include "rooms/internal.h"

typedef struct {
    StoreRead read;
    Room *room; // not for the reader's thread
    RoomId id;
    RoomRecord record;
    StoredRound round; // without its names
    bool is_copy;
    bool is_owned; // by another node
    StoredPresence presence;
} Load;

void room_record_free(RoomRecord *record) {
    free(record->options);
    play_free(&record->play);
}

static StoreStatus read_room(StoreConnection *connection, const RoomId *id, RoomRecord *record) {
    StoredRoom room;
    StoreStatus status = store_get_room(connection, id, &room);
    if (status != STORE_OK)
        return status;
    *record = (RoomRecord){
        .serial = room.serial,
        .game = game_find(room.game),
        .options = room.options,
        .has_invite = room.has_invite,
        .invite = room.invite,
        .settings = room.settings,
        .seating = room.seating,
    };
    free(room.game);
    return record->game ? STORE_OK : STORE_FAILED;
}

bool load_seats(StoreConnection *connection, int64_t room, const Game *game,
                StoredSeat seats[GAME_MAX_SEATS]) {
    for (int i = 0; i < game->seats.count; i++)
        if (store_get_seat(connection, room, game->seats.names[i], &seats[i]) == STORE_FAILED)
            return false;
    return true;
}

static bool read_presence(StoreConnection *connection, Load *load) {
    StoreStatus status = store_get_presence(connection, load->record.serial, &load->presence);
    load->is_owned = status == STORE_OK;
    if (load->is_owned)
        load->record.seq = load->round.progress.seq;
    return status != STORE_FAILED;
}

static bool play_entry(void *context, const StoredEntry *entry) {
    RoomRecord *record = context;
    record->seq = entry->seq > record->seq ? entry->seq : record->seq;
    record->last_ms = entry->ms;
    return play_stored(&record->play, entry->tick, entry->seat, entry->action, NULL) != GAME_REFUSED;
}

static bool begin_round(StoreConnection *connection, RoomRecord *record, StoredRound *round) {
    if (store_get_round(connection, record->serial, 0, round) != STORE_OK)
        return false;
    record->round = round->number;
    record->rules = round->rules;
    record->seed = round->seed;
    record->started_ms = round->started_ms;
    record->names = round_names_read(record->game, round->names);
    record->seq = round->progress.seq_ceiling;
    record->next_place = round->first_place;
    stored_round_free(round);
    return play_start_stored(&record->play, record->game->name, record->options, round->seed, round->rules);
}

// The first slice fixes the end, and a log only grows, so the slices fit together.
static StoreStatus read_slice(StoreRead *read, StoreConnection *connection) {
    Load *load = CONTAINER_OF(read, Load, read);
    RoomRecord *record = &load->record;
    if (!record->play.state) {
        StoreStatus status = read_room(connection, &load->id, record);
        if (status != STORE_OK)
            return status;
        if (!load_seats(connection, record->serial, record->game, record->seats) ||
            !begin_round(connection, record, &load->round) ||
            (load->is_copy && !read_presence(connection, load)))
            return STORE_FAILED;
    }
    int64_t first = record->next_place;
    record->next_place = earlier(first + STORE_SLICE_ENTRIES, load->round.end_place);
    read->has_more = record->next_place < load->round.end_place;
    bool is_played = store_get_log(connection, record->serial, first, record->next_place, play_entry,
                                   record) == STORE_OK &&
                     (read->has_more || play_run_until(&record->play, load->round.progress.tick));
    return is_played ? STORE_OK : STORE_FAILED;
}

static void open_room(Room *room, const Load *load) {
    for (int seat = 0; seat < GAME_MAX_SEATS; seat++)
        room->absent_since[seat] = room_now(room);
    if (room->is_copy) {
        copy_open(room, load->is_owned ? &load->presence : NULL);
        return;
    }
    upkeep_watch(room->hall);
    // Ticks that are running in the store were cut off by a crash.
    room->journal.stored_at = room_now(room);
    live_pause(room);
    room_resume(room);
}

static void on_loaded(StoreJob *job, StoreStatus status) {
    Load *load = CONTAINER_OF(job, Load, read.job);
    Room *room = load->room;
    room->record = load->record;
    if (room->is_copy)
        copy_end_load(room);
    if (status == STORE_OK)
        open_room(room, load);
    else {
        if (status == STORE_FAILED)
            log_error_sparingly(&room->hall->load_errors, "room %s cannot be loaded", room->id.text);
        Fault fault = hall_store_fault(status);
        room_discard(room, &fault);
    }
    free(load);
}

void room_load(Room *room) {
    Load *load = memory_zeroed(sizeof *load);
    load->read = (StoreRead){.job.done = on_loaded, .work = read_slice};
    load->room = room;
    load->id = room->id;
    load->is_copy = room->is_copy;
    reseat_satisfy_visits(room);
    store_read(room->hall->store, &load->read);
}
