// Commits writes.
#include <assert.h>

#include "base/memory.h"
#include "store/internal.h"
#include "store/matching.h"
#include "store/people.h"
#include "store/results.h"
#include "store/stars.h"

static bool insert_room(StoreConnection *writer, const StoredRoom *room, int64_t *serial) {
    SqlQuery *query = sql_query(
        writer,
        "INSERT INTO rooms (id, game, options, invite_hash, listed, chat, created_ms, active_ms, is_played, "
        "first_id, previous_id) VALUES (?, ?, ?, ?, ?, ?, ?7, ?7, 0, ?, ?) RETURNING serial",
        SQL_VALUES(SQL_TEXT(room->id.text), SQL_TEXT(room->game), SQL_TEXT(room->options),
                   SQL_HASH(room->has_invite ? &room->invite : NULL), SQL_INT(room->settings.listed),
                   SQL_TEXT(CHAT_MODE_NAMES[room->settings.chat]), SQL_INT(room->created_ms),
                   sql_id_or_null(&room->chain.first), sql_id_or_null(&room->chain.previous)));
    if (sql_next_row(query) != STORE_OK)
        return false;
    *serial = sql_int(query, 0);
    return sql_next_row(query) == STORE_MISSING;
}

#define SUMMARY_VALUES(summary)                                                                              \
    SQL_TEXT((summary).status), SQL_INT((summary).is_over), SQL_INT((summary).waits),                        \
        SQL_INT((summary).people)
#define SET_SUMMARY "UPDATE rounds SET status = ?, is_over = ?, waits = ?, people = ?"

static bool insert_round(StoreConnection *writer, int64_t room, const StoredRound *round) {
    return sql_run(
        writer,
        "INSERT INTO rounds (room, number, rules, seed, started_ms, first_seq, first_place, names, tick, "
        "status, is_over, waits, people) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        SQL_VALUES(SQL_INT(room), SQL_INT(round->number), SQL_INT(round->rules),
                   SQL_INT((int64_t)round->seed), SQL_INT(round->started_ms), SQL_INT(round->first_seq),
                   SQL_INT(round->first_index), SQL_TEXT(round->names), SQL_INT_OR_NULL(round->progress.tick),
                   SUMMARY_VALUES(round->progress.summary)));
}

static bool set_seat(StoreConnection *writer, int64_t room, const char *name, const StoredSeat *seat) {
    const SqlValue *values =
        SQL_VALUES(SQL_INT(room), SQL_TEXT(name), SQL_HASH(&seat->holder.key), SQL_TEXT(seat->name),
                   SQL_INT(seat->first_round), SQL_INT(seat->is_awaited), SQL_INT(seat->has_joined),
                   SQL_TEXT(seat->member.text));
    return sql_run(writer, "DELETE FROM seats WHERE room = ? AND seat = ?", values) &&
           (!seat->held || sql_run(writer,
                                   "INSERT INTO seats (room, seat, key_hash, name, first_round, is_awaited, "
                                   "has_joined, member) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                                   values));
}

// With a conflict it has written nothing.
static bool set_seats(StoreConnection *writer, StoreWrite *write, const StoredSeating *seating) {
    bool has_matches = write->match_order != STORE_APART_FROM_MATCHES;
    for (unsigned left = has_matches ? seating->taken : 0; left; left &= left - 1) {
        StoreStatus status =
            matching_find_reservation(writer, write->room, seating->names[__builtin_ctz(left)]);
        if (status == STORE_OK)
            write->job.status = STORE_CONFLICT;
        if (status != STORE_MISSING)
            return false;
    }
    if (!people_note_leaving(writer, write->room, seating))
        return false;
    for (unsigned left = seating->changed; left; left &= left - 1) {
        unsigned seat = (unsigned)__builtin_ctz(left);
        const char *name = seating->names[seat];
        const StoredSeat *stored = &seating->seats[seat];
        if (!set_seat(writer, write->room, name, stored) ||
            !store_tie_seat(writer, write->room, (int)seat, stored->held ? &stored->holder : NULL) ||
            (has_matches &&
             !matching_settle_seat(writer, write->room, name, stored, seating->taken >> seat & 1U)))
            return false;
    }
    return true;
}

static bool update_names(StoreConnection *writer, int64_t room, int64_t round, const char *names) {
    return sql_run(writer, "UPDATE rounds SET names = ? WHERE room = ? AND number = ?",
                   SQL_VALUES(SQL_TEXT(names), SQL_INT(room), SQL_INT(round)));
}

static bool update_progress(StoreConnection *writer, int64_t room, int64_t round,
                            const StoredProgress *progress) {
    return sql_run(writer, SET_SUMMARY ", tick = ?, seq = ?, seq_ceiling = ? WHERE room = ? AND number = ?",
                   SQL_VALUES(SUMMARY_VALUES(progress->summary), SQL_INT(progress->tick),
                              SQL_INT(progress->seq), SQL_INT(progress->seq_ceiling), SQL_INT(room),
                              SQL_INT(round)));
}

static bool update_settings(StoreConnection *writer, int64_t room, const StoredSettings *settings) {
    const SqlValue *values =
        SQL_VALUES(SQL_INT(room), SQL_INT(settings->listed), SQL_TEXT(CHAT_MODE_NAMES[settings->chat]));
    return sql_run(writer, "UPDATE rooms SET listed = ?2, chat = ?3 WHERE serial = ?1", values) &&
           results_set_listed(writer, room, settings->listed);
}

static bool run_operation(StoreConnection *writer, StoreWrite *write, const StoreOperation *operation) {
    int64_t room = write->room;
    switch (operation->kind) {
    case STORE_ADD_ROOM:
        return insert_room(writer, operation->room, &write->room);
    case STORE_SET_SETTINGS:
        return update_settings(writer, room, operation->settings);
    case STORE_SET_SCORE:
        return sql_run(writer, "UPDATE rooms SET wins = ? WHERE serial = ?",
                       SQL_VALUES(SQL_TEXT(operation->score), SQL_INT(room)));
    case STORE_SET_SEATS:
        return set_seats(writer, write, operation->seating);
    case STORE_SET_SEEKER:
        return store_set_seeker(writer, room, operation->seeker);
    case STORE_ADD_ROUND:
        return insert_round(writer, room, operation->round);
    case STORE_DROP_ROUNDS:
        return upkeep_trim_rounds(writer, room, operation->number);
    case STORE_ADD_ACTION:
        return writer->driver->log->add(writer, room, operation->entries, 1, false);
    case STORE_ADD_LATE_ACTIONS:
        return writer->driver->log->add(writer, room, operation->entries, operation->number, true);
    case STORE_SET_PROGRESS:
        return update_progress(writer, room, operation->number, operation->progress);
    case STORE_SET_NAMES:
        return update_names(writer, room, operation->number, operation->names);
    case STORE_ADD_RESULT:
        return results_add(writer, room, operation->result);
    case STORE_ADD_AWARD:
        return stars_award_seats(writer, room, operation->award);
    case STORE_SET_SUMMARY:
        return sql_run(
            writer, SET_SUMMARY " WHERE room = ? AND number = ?",
            SQL_VALUES(SUMMARY_VALUES(*operation->summary), SQL_INT(room), SQL_INT(operation->number)));
    case STORE_SET_OUTCOME:
        return sql_run(writer, "UPDATE rounds SET outcome = ? WHERE room = ? AND number = ?",
                       SQL_VALUES(SQL_TEXT(operation->outcome), SQL_INT(room), SQL_INT(operation->number)));
    case STORE_SET_REST:
        return people_set_rest(writer, room, operation->rest);
    case STORE_ADD_BAN:
        return people_add_ban(writer, room, operation->ban);
    case STORE_SUCCEED:
        return people_succeed(writer, room, operation->number);
    }
    return false;
}

void store_add_operation(StoreWrite *write, StoreOperation operation) {
    assert(write->count < STORE_MOST_OPERATIONS && (operation.kind != STORE_SET_SEATS || write->count == 0));
    write->operations[write->count++] = operation;
}

bool store_run_operations(StoreConnection *connection, StoreWrite *write) {
    for (int i = 0; i < write->count; i++)
        if (!run_operation(connection, write, &write->operations[i]))
            return false;
    return true;
}

// The lock comes before any other that the writes take, so that no two nodes can deadlock.
static bool take_match_lock(StoreConnection *writer, StoreJobs *writes) {
    StoreMatchOrder order = STORE_APART_FROM_MATCHES;
    StoreJob *job = NULL;
    STAILQ_FOREACH (job, writes, link) {
        job->status = STORE_OK;
        if (CONTAINER_OF(job, StoreWrite, job)->match_order > order) {
            order = CONTAINER_OF(job, StoreWrite, job)->match_order;
            writer->job = job;
        }
    }
    return cluster_lock_matches(writer, order);
}

static bool run_work(StoreConnection *writer, StoreWrite *write) {
    Stopwatch stopwatch = stopwatch_start();
    bool is_done = write->work(write, writer);
    account_charge(write->job.place.payer, stopwatch_ns(stopwatch, STORE_CHARGED_WAIT_MS));
    return is_done;
}

static bool run_writes(StoreConnection *writer, StoreJobs *writes) {
    STAILQ_FOREACH (writer->job, writes, link) {
        StoreWrite *write = CONTAINER_OF(writer->job, StoreWrite, job);
        bool is_done = store_run_operations(writer, write) && (!write->work || run_work(writer, write));
        if (!is_done && write->job.status != STORE_CONFLICT)
            return false;
    }
    return true;
}

// This changes nothing, but writes the pages that a move would.
static bool run_nothing(StoreConnection *writer) {
    int64_t no_room = -writer->lease;
    const SqlLog *log = writer->driver->log;
    return log->add(writer, no_room, &(StoredEntry){.seat = "", .action = ""}, 1, false) &&
           log->delete_range(writer, no_room, 0, 1);
}

// Writes may change no page, so after a failure they are not enough to show that the disk works again.
StoreStatus write_in_transaction(StoreConnection *writer, StoreJobs *writes) {
    bool must_write = STAILQ_EMPTY(writes) || writer->has_failed;
    bool is_prepared = writer->driver->begin(writer, SQL_WRITING) && take_match_lock(writer, writes) &&
                       run_writes(writer, writes) && (!must_write || run_nothing(writer));
    writer->job = NULL;
    StoreStatus status = is_prepared ? writer->driver->commit(writer) : STORE_FAILED;
    writer->driver->end(writer);
    writer->has_failed = status != STORE_OK;
    return status;
}

StoreStatus write_alone(StoreConnection *writer, StoreWrite *write) {
    StoreJobs jobs = STAILQ_HEAD_INITIALIZER(jobs);
    STAILQ_INSERT_TAIL(&jobs, &write->job, link);
    return write_in_transaction(writer, &jobs);
}
