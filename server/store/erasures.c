#include "store/erasures.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "store/internal.h"
#include "store/results.h"

// A round has names, but no keys. So which of them are a player's is worked out from these.
typedef struct {
    json_t *own_since;    // by seat: the first round of one that they hold
    json_t *others_since; // the same for everybody else
    json_t *leavings;  // everybody's, in order: {round, names, is_own}, for seats given up after that round
    json_t *own_names; // as keys: those under which they hold a seat, or gave one up
} Traces;

bool erasure_covers(const Erasure *erasure, const Credentials *person, const char *name) {
    return erasure->name[0] ? text_is(name, erasure->name) : handle_names(&erasure->player, person);
}

static bool blank_seats(StoreConnection *connection, int64_t room, const Erasure *erasure, Traces *traces,
                        Erased *erased) {
    SqlQuery *query =
        sql_query(connection,
                  "SELECT key_hash, player_hash, seat, name, min(first_round) FROM (" HOLDERS_OF_ROOM
                  ") AS holders GROUP BY key_hash, player_hash, seat, name",
                  SQL_VALUES(SQL_INT(room)));
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(query)) == STORE_OK) {
        Credentials holder = people_read_credentials(query);
        bool is_theirs = erasure_covers(erasure, &holder, sql_text(query, 3));
        json_object_set_new(is_theirs ? traces->own_since : traces->others_since, sql_text(query, 2),
                            json_integer(sql_int(query, 4)));
        if (is_theirs)
            json_object_set_new(traces->own_names, sql_text(query, 3), json_true());
        const SqlValue *values = SQL_VALUES(SQL_INT(room), SQL_HASH(&holder.key));
        if (is_theirs &&
            !(sql_run(connection, "UPDATE seats SET name = '' WHERE room = ? AND key_hash = ?", values) &&
              sql_run(connection, "UPDATE reservations SET name = '' WHERE room = ? AND key_hash = ?",
                      values)))
            return false;
    }
    erased->seats += (int64_t)json_object_size(traces->own_since);
    return status == STORE_MISSING;
}

static bool read_left_seats(StoreConnection *connection, int64_t room, const Handle *player, Traces *traces) {
    SqlQuery *query = sql_query(connection, LEAVERS_OF_ROOM " ORDER BY number", SQL_VALUES(SQL_INT(room)));
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(query)) == STORE_OK) {
        Credentials leaver = people_read_credentials(query);
        bool is_own = handle_names(player, &leaver);
        json_t *names = people_read_names(query, 2, sql_int(query, 3));
        const char *seat = NULL;
        json_t *name = NULL;
        json_object_foreach (names, seat, name)
            if (is_own)
                json_object_set_new(traces->own_names, json_string_value(name), json_true());
        json_array_append_new(traces->leavings,
                              json_pack("{sI so sb}", "round", (json_int_t)sql_int(query, 4), "names", names,
                                        "is_own", is_own));
    }
    return status == STORE_MISSING;
}

static bool is_held_in(const json_t *since, const char *seat, int64_t round) {
    const json_t *first = json_object_get(since, seat);
    return first && round >= json_integer_value(first);
}

// The next to give that seat up under that name, or else whoever walked out of that round. NULL if nobody
// did.
static const json_t *find_leaving(const Traces *traces, const char *seat, const json_t *name, int64_t round) {
    const json_t *found = NULL;
    for (size_t i = 0; i < json_array_size(traces->leavings); i++) {
        const json_t *leaving = json_array_get(traces->leavings, i);
        int64_t last = json_integer_value(in_field(leaving, "round"));
        if (last + 1 < round || !json_equal(name, in_field(in_field(leaving, "names"), seat)))
            continue;
        found = leaving;
        if (last >= round)
            break;
    }
    return found;
}

// A key has only its last leaving stored, and none before it has finished a round. So a name of theirs that
// leads to nobody else is theirs.
static bool was_in_seat(const Traces *traces, const char *seat, const json_t *name, int64_t round) {
    if (is_held_in(traces->own_since, seat, round))
        return true;
    if (is_held_in(traces->others_since, seat, round) || json_string_length(name) == 0 ||
        !json_object_get(traces->own_names, json_string_value(name)))
        return false;
    const json_t *leaving = find_leaving(traces, seat, name, round);
    return !leaving || json_is_true(in_field(leaving, "is_own"));
}

// For a row of ROUNDS_OF_ROOM. A result says for certain who had the first seat, and belongs to them.
static bool blank_round(SqlQuery *row, int64_t room, const Erasure *erasure, const Traces *traces,
                        Erased *erased) {
    int64_t round = sql_int(row, 4);
    Credentials finisher = people_read_credentials(row);
    bool has_result = sql_int(row, 5);
    json_t *names = people_read_names(row, 2, -1);
    json_t *people = people_read_names(row, 2, sql_int(row, 3));
    bool loses_result = false;
    bool is_named = false;
    const char *seat = NULL;
    json_t *name = NULL;
    json_object_foreach (people, seat, name) {
        bool is_certain = erasure->name[0] ||
                          (has_result && strcmp(seat, json_object_iter_key(json_object_iter(names))) == 0);
        if (is_certain ? !erasure_covers(erasure, &finisher, json_string_value(name))
                       : !was_in_seat(traces, seat, name, round))
            continue;
        loses_result |= has_result && is_certain;
        is_named |= json_string_length(name) > 0;
        json_object_set_new(names, seat, json_string(""));
    }
    erased->rounds += is_named;
    erased->results += loses_result;
    char *text = memory_checked(json_dumps(names, JSON_COMPACT));
    StoreWrite write = {.room = room};
    STORE_ADD(&write, STORE_SET_NAMES, .number = round, .names = text);
    bool is_done = (!is_named || store_run_operations(row->connection, &write)) &&
                   (!loses_result || results_delete(row->connection, room, round, round));
    free(text);
    json_decref(people);
    json_decref(names);
    return is_done;
}

static bool blank_rounds(StoreConnection *connection, int64_t room, const Erasure *erasure,
                         const Traces *traces, Erased *erased) {
    SqlQuery *query = sql_query(connection, ROUNDS_OF_ROOM, SQL_VALUES(SQL_INT(room)));
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(query)) == STORE_OK)
        if (!blank_round(query, room, erasure, traces, erased))
            return false;
    return status == STORE_MISSING;
}

// The tables come in the order of an owner's writes, so that the two cannot deadlock.
bool store_erase_in_room(StoreConnection *connection, int64_t room, const Erasure *erasure, Erased *erased) {
    Traces traces = {.own_since = json_object(),
                     .others_since = json_object(),
                     .leavings = json_array(),
                     .own_names = json_object()};
    bool is_done = blank_seats(connection, room, erasure, &traces, erased) &&
                   read_left_seats(connection, room, &erasure->player, &traces) &&
                   blank_rounds(connection, room, erasure, &traces, erased);
    json_decref(traces.own_since);
    json_decref(traces.others_since);
    json_decref(traces.leavings);
    json_decref(traces.own_names);
    return is_done;
}

bool store_erase_maps(StoreConnection *connection, const Handle *player, Erased *erased) {
    SecretHash bounds[] = {handle_bound(player, 0), handle_bound(player, UINT8_MAX)};
    SqlQuery *query = sql_query(connection, "DELETE FROM maps WHERE player_hash BETWEEN ? AND ? RETURNING 1",
                                SQL_VALUES(SQL_HASH(&bounds[0]), SQL_HASH(&bounds[1])));
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(query)) == STORE_OK)
        erased->maps++;
    return status == STORE_MISSING;
}

#define ERASURE_VALUES(room, erasure)                                                                        \
    SQL_VALUES(SQL_INT(room), SQL_TEXT((erasure)->player.text), SQL_TEXT((erasure)->name))

bool store_add_erasure(StoreConnection *connection, int64_t room, const Erasure *erasure) {
    return sql_run(
        connection,
        "INSERT INTO erasures SELECT serial, ?2, ?3 FROM rooms WHERE serial = ?1 ON CONFLICT DO NOTHING",
        ERASURE_VALUES(room, erasure));
}

bool store_forget_erasure(StoreConnection *connection, int64_t room, const Erasure *erasure) {
    SecretHash bounds[] = {handle_bound(&erasure->player, 0), handle_bound(&erasure->player, UINT8_MAX)};
    return sql_run(connection,
                   "DELETE FROM ties WHERE room = ? AND seats = 0 "
                   "AND (player_hash BETWEEN ?2 AND ?3 OR key_hash BETWEEN ?2 AND ?3)",
                   SQL_VALUES(SQL_INT(room), SQL_HASH(&bounds[0]), SQL_HASH(&bounds[1]))) &&
           sql_run(connection, "DELETE FROM erasures WHERE room = ? AND player = ? AND name = ?",
                   ERASURE_VALUES(room, erasure));
}

bool store_get_erasures(StoreConnection *connection, bool (*has_game)(const char *game),
                        ErasureBatch *batch) {
    SqlQuery *query = sql_query(connection,
                                "SELECT room, id, player, name, game FROM erasures CROSS JOIN rooms WHERE "
                                "serial = room ORDER BY room DESC",
                                NULL);
    StoreStatus status = STORE_OK;
    for (batch->rooms.count = 0; status != STORE_FAILED && (status = sql_next_row(query)) == STORE_OK;) {
        if (batch->rooms.count == ROOM_BATCH_SIZE)
            return true;
        if (!has_game(sql_text(query, 4)) ||
            (status = cluster_find_claim(connection, sql_int(query, 0))) != STORE_MISSING)
            continue;
        Erasure *erasure = &batch->of[batch->rooms.count];
        batch->rooms.rooms[batch->rooms.count++] = (RoomRef){sql_int(query, 0), sql_room_id(query, 1)};
        erasure->player = handle_read(sql_text(query, 2));
        snprintf(erasure->name, sizeof erasure->name, "%s", sql_text(query, 3));
    }
    return status == STORE_MISSING;
}
