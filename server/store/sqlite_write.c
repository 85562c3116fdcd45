// Commits writes to SQLite.
#include "base/memory.h"
#include "store/sqlite_connection.h"

static bool insert_room(StoreConnection *writer, StoreWrite *write) {
    const StoredRoom *room = write->new_room;
    bool is_stored = sqlite_run(
        writer,
        "INSERT INTO rooms (id, game, options, invite_hash, listed, chat, created_ms, is_played, active_ms) "
        "VALUES (?, ?, ?, ?, ?, ?, ?7, 0, ?7)",
        SQL_VALUES(SQL_TEXT(room->id.text), SQL_TEXT(room->game), SQL_TEXT(room->options),
                   SQL_HASH(room->has_invite ? &room->invite : NULL), SQL_INT(room->settings.listed),
                   SQL_TEXT(CHAT_MODE_NAMES[room->settings.chat]), SQL_INT(room->created_ms)));
    write->room = sqlite3_last_insert_rowid(writer->db);
    return is_stored;
}

static bool insert_round(StoreConnection *writer, int64_t room, const StoredRound *round) {
    return sqlite_run(
        writer,
        "INSERT INTO rounds (room, number, rules, seed, started_ms, first_seq, first_place, names, tick) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        SQL_VALUES(SQL_INT(room), SQL_INT(round->number), SQL_INT(round->rules), SQL_INT(round->seed),
                   SQL_INT(round->started_ms), SQL_INT(round->first_seq), SQL_INT(round->first_place),
                   SQL_TEXT(round->names), SQL_INT_OR_NULL(round->progress.tick)));
}

#define INSERT_ENTRY "INSERT INTO log (room, place, seq, ms, tick, seat, action) VALUES (?, ?, ?, ?, ?, ?, ?)"

static bool insert_entry(StoreConnection *writer, const char *sql, int64_t room, const StoredEntry *entry) {
    return sqlite_run(writer, sql,
                      SQL_VALUES(SQL_INT(room), SQL_INT(entry->place), SQL_INT(entry->seq),
                                 SQL_INT(entry->ms), SQL_INT_OR_NULL(entry->tick), SQL_TEXT(entry->seat),
                                 SQL_TEXT(entry->action)));
}

static bool insert_entries(StoreConnection *writer, const StoreWrite *write) {
    for (size_t i = 0; i < write->late_count; i++)
        if (!insert_entry(writer, INSERT_ENTRY " ON CONFLICT DO NOTHING", write->room,
                          &write->late_entries[i]))
            return false;
    return !write->new_entry || insert_entry(writer, INSERT_ENTRY, write->room, write->new_entry);
}

static bool replace_seats(StoreConnection *writer, const StoreWrite *write) {
    if (!sqlite_run(writer, "DELETE FROM seats WHERE room = ?", SQL_VALUES(SQL_INT(write->room))))
        return false;
    for (int i = 0; i < write->seat_count; i++) {
        const StoredSeat *seat = &write->seats[i];
        if (seat->held &&
            !sqlite_run(writer,
                        "INSERT INTO seats (room, seat, key_hash, name, first_round) VALUES (?, ?, ?, ?, ?)",
                        SQL_VALUES(SQL_INT(write->room), SQL_TEXT(write->seat_names[i]), SQL_HASH(&seat->key),
                                   SQL_TEXT(seat->name), SQL_INT(seat->first_round))))
            return false;
    }
    return true;
}

static bool update_names(StoreConnection *writer, const StoreWrite *write) {
    return sqlite_run(writer, "UPDATE rounds SET names = ? WHERE room = ? AND number = ?",
                      SQL_VALUES(SQL_TEXT(write->names), SQL_INT(write->room), SQL_INT(write->round)));
}

static bool update_progress(StoreConnection *writer, const StoreWrite *write) {
    return sqlite_run(writer, "UPDATE rounds SET tick = ?, seq_ceiling = ? WHERE room = ? AND number = ?",
                      SQL_VALUES(SQL_INT(write->progress->tick), SQL_INT(write->progress->seq_ceiling),
                                 SQL_INT(write->room), SQL_INT(write->round)));
}

// Results carry a copy of `listed`, so that a leaderboard's index holds only what it shows.
static bool update_settings(StoreConnection *writer, const StoreWrite *write) {
    const SqlValue *values = SQL_VALUES(SQL_INT(write->room), SQL_INT(write->settings->listed),
                                        SQL_TEXT(CHAT_MODE_NAMES[write->settings->chat]));
    return sqlite_run(writer, "UPDATE rooms SET listed = ?2, chat = ?3 WHERE serial = ?1", values) &&
           sqlite_run(writer, "UPDATE results SET listed = ?2 WHERE room = ?1 AND listed <> ?2", values);
}

static bool insert_result(StoreConnection *writer, const StoreWrite *write) {
    const StoredResult *result = write->result;
    return sqlite_run(writer,
                      "INSERT INTO results (room, listed, round, board, score, demerit, tie_break, ended_ms) "
                      "SELECT serial, listed, ?, ?, ?, ?, ?, ? FROM rooms WHERE serial = ?",
                      SQL_VALUES(SQL_INT(write->round), SQL_TEXT(result->board.text), SQL_INT(result->score),
                                 SQL_INT(result->demerit), SQL_INT(result->tie_break),
                                 SQL_INT(result->ended_ms), SQL_INT(write->room)));
}

static bool replace_match(StoreConnection *writer, const StoreWrite *write) {
    const StoredMatch *match = write->match;
    return sqlite_run(writer, "REPLACE INTO matches (key_hash, room, round, seat) VALUES (?, ?, ?, ?)",
                      SQL_VALUES(SQL_HASH(&match->key), SQL_INT(write->room), SQL_INT(match->round),
                                 SQL_TEXT(match->seat)));
}

static bool begin_round(StoreConnection *writer, const StoreWrite *write) {
    return insert_round(writer, write->room, write->new_round) &&
           (write->kept_rounds == 0 ||
            sqlite_trim_rounds(writer, write->room, write->new_round->number - write->kept_rounds));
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

static bool run_writes(StoreConnection *writer, StoreJobs *writes) {
    // This changes nothing, but writes the pages that a move would.
    if (STAILQ_EMPTY(writes))
        return insert_entry(writer, INSERT_ENTRY, 0, &(StoredEntry){.seat = "", .action = ""}) &&
               sqlite_run(writer, "DELETE FROM log WHERE room = 0", NULL);
    StoreJob *job = NULL;
    STAILQ_FOREACH (job, writes, link) {
        job->status = run_write(writer, CONTAINER_OF(job, StoreWrite, job)) ? STORE_OK : STORE_FAILED;
        if (job->status != STORE_OK)
            return false;
    }
    return true;
}

// A commit counts once its last page is in the journal, so one whose write failed never will.
// After any other failure, of the sync above all, a restart may still find it there.
static StoreStatus commit(StoreConnection *writer) {
    sqlite_reset_queries(writer);
    if (sqlite_run(writer, "COMMIT", NULL))
        return STORE_OK;
    bool is_unwritten = writer->error_code == SQLITE_FULL || writer->error_code == SQLITE_IOERR_WRITE;
    return is_unwritten ? STORE_FAILED : STORE_UNKNOWN;
}

StoreStatus backend_write(StoreConnection *writer, StoreJobs *writes) {
    bool is_prepared = sqlite_run(writer, "BEGIN IMMEDIATE", NULL) && run_writes(writer, writes);
    StoreStatus status = is_prepared ? commit(writer) : STORE_FAILED;
    if (status != STORE_OK)
        sqlite_end_transaction(writer);
    return status;
}
