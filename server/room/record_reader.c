// Reads a room's record from the store. The log is the truth: the state is what its actions give, played
// on the store's reader in slices, between its other work. A long round leaves a bookmark for the next time.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "room/record.h"
#include "round/bookmarks.h"
#include "store/matching.h"

// About as much work as a slice of the log.
enum { TICKS_OF_A_LONG_ROUND = 3600 };

static bool read_seats(StoreConnection *connection, RoomRecord *record) {
    GameNames seats = record->game->seats;
    record->seats = memory_zeroed((size_t)seats.count * sizeof *record->seats);
    for (int i = 0; i < seats.count; i++)
        if (store_get_seat(connection, record->serial, seats.names[i], &record->seats[i]) == STORE_FAILED)
            return false;
    if (!record->game->matches || record->has_invite || record->chain.previous.text[0])
        return true;
    json_t *options = in_parse(record->options, strlen(record->options), NULL);
    record->match_options = game_match_options(record->game, options);
    json_decref(options);
    StoredReservation reservations[GAME_MAX_SEATS];
    if (!store_get_reservations(connection, record->serial, seats.names, seats.count, reservations))
        return false;
    record_apply_reservations(record, reservations);
    return true;
}

static bool read_people(StoreConnection *connection, RoomRecord *record) {
    StoredHolders ties = {0};
    if (!read_seats(connection, record) || !store_get_bans(connection, record->serial, &record->bans) ||
        (record_seats_of(record, NULL) && !store_get_ties(connection, record->serial, &ties)))
        return false;
    record_apply_ties(record, &ties);
    return true;
}

StoreStatus record_read_head(StoreConnection *connection, const RoomId *id, RoomRecord *record) {
    StoredRoom room;
    *record = (RoomRecord){0};
    StoreStatus status = store_get_room(connection, id, &room);
    if (status != STORE_OK)
        return status;
    if (!game_find(room.game)) {
        stored_room_free(&room);
        return STORE_NO_GAME;
    }
    *record = (RoomRecord){
        .id = *id,
        .serial = room.serial,
        .game = game_find(room.game),
        .options = room.options,
        .has_invite = room.has_invite,
        .invite = room.invite,
        .settings = room.settings,
        .chain = room.chain,
    };
    if (!record->chain.first.text[0])
        record->chain.first = *id;
    if (room.score[0])
        record->score = score_read(record->game, room.score);
    free(room.game);
    free(room.score);
    if (store_get_round(connection, record->serial, 0, &record->round) != STORE_OK)
        return STORE_FAILED;
    record->names = round_names_read(record->game, record->round.names);
    stored_round_free(&record->round);
    record->round.names = NULL;
    return read_people(connection, record) ? STORE_OK : STORE_FAILED;
}

static BookmarkKey key_of(const RecordReader *reader) {
    return (BookmarkKey){reader->id, reader->record.round.number, false, reader->lease};
}

static bool resume(RecordReader *reader) {
    RoomRecord *record = &reader->record;
    BookmarkKey key = key_of(reader);
    Bookmark bookmark = bookmarks_find(&key, record->round.end_index - record->round.first_index, NEVER, 0);
    record->play = bookmark.play;
    record->last_ms = bookmark.ms;
    reader->next_index = record->round.first_index + bookmark.entries;
    reader->stored_seq = later(record->round.progress.seq, bookmark.number);
    return bookmark.play.state != NULL;
}

// Ticks that are stored are as final as entries: no later entry has an earlier one.
static void keep_bookmark(const RecordReader *reader) {
    const RoomRecord *record = &reader->record;
    BookmarkKey key = key_of(reader);
    int64_t entries = record->round.end_index - record->round.first_index;
    if (entries > STORE_SLICE_ENTRIES || record->round.progress.tick > TICKS_OF_A_LONG_ROUND)
        bookmarks_add(&key, &(Bookmark){.play = record->play,
                                        .entries = entries,
                                        .number = reader->stored_seq,
                                        .ms = record->last_ms});
}

static StoreStatus begin(RecordReader *reader, StoreConnection *connection) {
    RoomRecord *record = &reader->record;
    const StoredRound *round = &record->round;
    StoreStatus status = record_read_head(connection, &reader->id, record);
    if (status != STORE_OK)
        return status;
    if (!resume(reader) &&
        !play_start_stored(&record->play, record->game->name, record->options, round_setup(round)))
        return STORE_FAILED;
    if (play_bot_seats(&record->play)) {
        free(record->match_options);
        record->match_options = NULL;
    }
    return STORE_OK;
}

static bool play_entry(void *context, const StoredEntry *entry) {
    RecordReader *reader = context;
    reader->stored_seq = later(reader->stored_seq, entry->seq);
    reader->record.last_ms = entry->ms;
    PlayEntry logged = round_entry(entry);
    return play_stored(&reader->record.play, &logged, NULL) != GAME_REFUSED;
}

// The first slice fixes the end, and a log only grows, so the slices fit together.
StoreStatus record_read_slice(StoreRead *read, StoreConnection *connection) {
    RecordReader *reader = CONTAINER_OF(read, RecordReader, read);
    RoomRecord *record = &reader->record;
    StoreStatus status = record->play.state ? STORE_OK : begin(reader, connection);
    if (status != STORE_OK)
        return status;
    int64_t first = reader->next_index;
    reader->next_index = earlier(first + STORE_SLICE_ENTRIES, record->round.end_index);
    read->has_more = reader->next_index < record->round.end_index;
    bool is_played = store_get_log(connection, record->serial, first, reader->next_index, play_entry,
                                   reader) == STORE_OK &&
                     (read->has_more || play_run_until(&record->play, record->round.progress.tick));
    record->seq = later(reader->stored_seq, record->round.progress.seq_ceiling);
    if (is_played && !read->has_more)
        keep_bookmark(reader);
    return is_played ? STORE_OK : STORE_FAILED;
}

static void finish(Work *work) {
    play_finish(&CONTAINER_OF(work, RecordReader, finishing)->record.play, NULL);
}

static void on_finished(Work *work) {
    RecordReader *reader = CONTAINER_OF(work, RecordReader, finishing);
    reader->done(&reader->read.job, STORE_OK);
}

static void on_read(StoreJob *job, StoreStatus status) {
    RecordReader *reader = CONTAINER_OF(job, RecordReader, read.job);
    if (status == STORE_OK && play_is_unfinished(&reader->record.play))
        work_start_in_line(reader->loop, WORK_FINISHING, &reader->finishing);
    else
        reader->done(job, status);
}

void record_read(RecordReader *reader, Store *store, uv_loop_t *loop, void (*done)(StoreJob *, StoreStatus)) {
    reader->read.job.done = on_read;
    reader->loop = loop;
    reader->lease = store_lease(store);
    reader->finishing = (Work){.run = finish, .done = on_finished};
    reader->done = done;
    store_read(store, &reader->read);
}
