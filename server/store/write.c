// Commits writes.
#include "base/memory.h"
#include "store/internal.h"

static bool insert_room(StoreConnection *writer, StoreWrite *write) {
    const StoredRoom *room = write->new_room;
    SqlQuery *query = sql_query(
        writer,
        "INSERT INTO rooms (id, game, options, invite_hash, listed, chat, created_ms, active_ms, is_played, "
        "seating) "
        "VALUES (?, ?, ?, ?, ?, ?, ?7, ?7, 0, 0) RETURNING serial",
        SQL_VALUES(SQL_TEXT(room->id.text), SQL_TEXT(room->game), SQL_TEXT(room->options),
                   SQL_HASH(room->has_invite ? &room->invite : NULL), SQL_INT(room->settings.listed),
                   SQL_TEXT(CHAT_MODE_NAMES[room->settings.chat]), SQL_INT(room->created_ms)));
    if (sql_next_row(query) != STORE_OK)
        return false;
    write->room = sql_int(query, 0);
    return sql_next_row(query) == STORE_MISSING;
}

static bool insert_round(StoreConnection *writer, int64_t room, const StoredRound *round) {
    return sql_run(
        writer,
        "INSERT INTO rounds (room, number, rules, seed, started_ms, first_seq, first_place, names, tick) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        SQL_VALUES(SQL_INT(room), SQL_INT(round->number), SQL_INT(round->rules), SQL_INT(round->seed),
                   SQL_INT(round->started_ms), SQL_INT(round->first_seq), SQL_INT(round->first_place),
                   SQL_TEXT(round->names), SQL_INT_OR_NULL(round->progress.tick)));
}

#define INSERT_ENTRY "INSERT INTO log (room, place, seq, ms, tick, seat, action) VALUES (?, ?, ?, ?, ?, ?, ?)"

static bool insert_entry(StoreConnection *writer, const char *sql, int64_t room, const StoredEntry *entry) {
    return sql_run(writer, sql,
                   SQL_VALUES(SQL_INT(room), SQL_INT(entry->place), SQL_INT(entry->seq), SQL_INT(entry->ms),
                              SQL_INT_OR_NULL(entry->tick), SQL_TEXT(entry->seat), SQL_TEXT(entry->action)));
}

static bool insert_entries(StoreConnection *writer, const StoreWrite *write) {
    for (size_t i = 0; i < write->late_count; i++)
        if (!insert_entry(writer, INSERT_ENTRY " ON CONFLICT DO NOTHING", write->room,
                          &write->late_entries[i]))
            return false;
    return !write->new_entry || insert_entry(writer, INSERT_ENTRY, write->room, write->new_entry);
}

static bool insert_seat(StoreConnection *writer, int64_t room, const char *name, const StoredSeat *seat) {
    if (!seat->held)
        return sql_run(writer, "DELETE FROM matches WHERE room = ? AND seat = ?",
                       SQL_VALUES(SQL_INT(room), SQL_TEXT(name)));
    return sql_run(writer,
                   "INSERT INTO seats (room, seat, key_hash, name, first_round) VALUES (?, ?, ?, ?, ?)",
                   SQL_VALUES(SQL_INT(room), SQL_TEXT(name), SQL_HASH(&seat->key), SQL_TEXT(seat->name),
                              SQL_INT(seat->first_round)));
}

static bool replace_seats(StoreConnection *writer, const StoreWrite *write) {
    bool is_stored = sql_run(writer, "DELETE FROM seats WHERE room = ?", SQL_VALUES(SQL_INT(write->room)));
    for (int i = 0; is_stored && i < write->seat_count; i++)
        is_stored = insert_seat(writer, write->room, write->seat_names[i], &write->seats[i]);
    return is_stored;
}

static bool update_names(StoreConnection *writer, const StoreWrite *write) {
    return sql_run(writer, "UPDATE rounds SET names = ? WHERE room = ? AND number = ?",
                   SQL_VALUES(SQL_TEXT(write->names), SQL_INT(write->room), SQL_INT(write->round)));
}

static bool update_progress(StoreConnection *writer, const StoreWrite *write) {
    return sql_run(
        writer, "UPDATE rounds SET tick = ?, seq = ?, seq_ceiling = ? WHERE room = ? AND number = ?",
        SQL_VALUES(SQL_INT(write->progress->tick), SQL_INT(write->progress->seq),
                   SQL_INT(write->progress->seq_ceiling), SQL_INT(write->room), SQL_INT(write->round)));
}

// Results carry a copy of `listed`, so that a leaderboard's index holds only what it shows.
static bool update_settings(StoreConnection *writer, const StoreWrite *write) {
    const SqlValue *values = SQL_VALUES(SQL_INT(write->room), SQL_INT(write->settings->listed),
                                        SQL_TEXT(CHAT_MODE_NAMES[write->settings->chat]));
    return sql_run(writer, "UPDATE rooms SET listed = ?2, chat = ?3 WHERE serial = ?1", values) &&
           sql_run(writer, "UPDATE results SET listed = ?2 WHERE room = ?1 AND listed <> ?2", values);
}

static bool insert_result(StoreConnection *writer, const StoreWrite *write) {
    const StoredResult *result = write->result;
    return sql_run(writer,
                   "INSERT INTO results (room, listed, round, board, score, demerit, tie_break, ended_ms) "
                   "SELECT serial, listed, ?, ?, ?, ?, ?, ? FROM rooms WHERE serial = ?",
                   SQL_VALUES(SQL_INT(write->round), SQL_TEXT(result->board.text), SQL_INT(result->score),
                              SQL_INT(result->demerit), SQL_INT(result->tie_break), SQL_INT(result->ended_ms),
                              SQL_INT(write->room)));
}

static bool replace_match(StoreConnection *writer, const StoreWrite *write) {
    const StoredMatch *match = write->match;
    const SqlValue *values = SQL_VALUES(SQL_HASH(&match->key), SQL_INT(write->room), SQL_TEXT(match->seat),
                                        SQL_INT(match->round), SQL_INT(match->waits_until));
    return sql_run(writer, "DELETE FROM matches WHERE key_hash = ? OR (room = ? AND seat = ?)", values) &&
           sql_run(writer,
                   "INSERT INTO matches (key_hash, room, seat, round, waits_until) VALUES (?, ?, ?, ?, ?)",
                   values);
}

static bool begin_round(StoreConnection *writer, const StoreWrite *write) {
    return insert_round(writer, write->room, write->new_round) &&
           (write->kept_rounds == 0 ||
            upkeep_trim_rounds(writer, write->room, write->new_round->number - write->kept_rounds));
}

// The entries come before a new round: they may belong to one that it pushes out.
static bool run_write(StoreConnection *writer, StoreWrite *write) {
    return (!write->new_room || insert_room(writer, write)) &&
           (!write->settings || update_settings(writer, write)) && insert_entries(writer, write) &&
           (!write->new_round || begin_round(writer, write)) &&
           (!write->seats || replace_seats(writer, write)) &&
           (!write->match || replace_match(writer, write)) &&
           (!write->names || update_names(writer, write)) &&
           (!write->progress || update_progress(writer, write)) &&
           (!write->result || insert_result(writer, write)) && (!write->work || write->work(write, writer));
}

static bool run_writes(StoreConnection *writer, StoreJobs *writes, bool are_matches) {
    STAILQ_FOREACH (writer->job, writes, link) {
        StoreWrite *write = CONTAINER_OF(writer->job, StoreWrite, job);
        if ((write->match != NULL) != are_matches)
            continue;
        write->job.status = STORE_OK;
        StoreStatus status = cluster_check_write(writer, write);
        if (status == STORE_CONFLICT)
            write->job.status = status;
        else if (status != STORE_OK || !run_write(writer, write))
            return false;
    }
    return true;
}

// This changes nothing, but writes the pages that a move would.
static bool run_nothing(StoreConnection *writer) {
    int64_t no_room = -writer->lease;
    return insert_entry(writer, INSERT_ENTRY, no_room, &(StoredEntry){.seat = "", .action = ""}) &&
           sql_run(writer, "DELETE FROM log WHERE room = ?", SQL_VALUES(SQL_INT(no_room)));
}

// A match comes first, because it locks what other nodes lock too: in that order none can deadlock.
StoreStatus write_in_transaction(StoreConnection *writer, StoreJobs *writes) {
    bool is_prepared =
        writer->driver->begin(writer, SQL_WRITING) &&
        (STAILQ_EMPTY(writes) ? run_nothing(writer)
                              : run_writes(writer, writes, true) && run_writes(writer, writes, false));
    writer->job = NULL;
    StoreStatus status = is_prepared ? writer->driver->commit(writer) : STORE_FAILED;
    writer->driver->end(writer);
    return status;
}

StoreStatus write_alone(StoreConnection *writer, StoreWrite *write) {
    StoreJobs jobs = STAILQ_HEAD_INITIALIZER(jobs);
    STAILQ_INSERT_TAIL(&jobs, &write->job, link);
    return write_in_transaction(writer, &jobs);
}
