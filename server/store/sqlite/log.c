#include "store/sqlite/log.h"

#include "store/sqlite/connection.h"

enum { ENTRIES_TO_AN_INDEXED_ONE = 32 };

// `wanted` has the ids of the room ?1 from the place ?2 up to ?3, in no order.
#define WITH_RANGE                                                                                           \
    "WITH RECURSIVE walk AS ("                                                                               \
    "  SELECT id, place, previous FROM indexed_log WHERE room = ?1 AND place BETWEEN ?2 AND coalesce("       \
    "    (SELECT min(place) FROM indexed_log WHERE room = ?1 AND place >= ?3 - 1), ?3) "                     \
    "  UNION ALL SELECT id, log.place, previous FROM log_heads JOIN log USING (id) "                         \
    "    WHERE log_heads.room = ?1 AND NOT is_indexed AND log.place >= ?2 "                                  \
    "  UNION ALL SELECT log.id, log.place, log.previous FROM walk CROSS JOIN log "                           \
    "    WHERE walk.place > ?2 AND log.id = walk.previous AND NOT is_indexed "                               \
    "    AND room = ?1 AND log.place = walk.place - 1), "                                                    \
    "wanted AS (SELECT id FROM walk WHERE place < ?3) "

typedef struct {
    int64_t id; // these are negative if the room has none
    int64_t place;
} Head;

static bool read_head(StoreConnection *connection, int64_t room, Head *head) {
    SqlQuery *query =
        sql_query(connection, "SELECT id, place FROM log_heads WHERE room = ?", SQL_VALUES(SQL_INT(room)));
    StoreStatus status = sql_next_row(query);
    *head = status == STORE_OK ? (Head){sql_int(query, 0), sql_int(query, 1)} : (Head){-1, -1};
    return status != STORE_FAILED;
}

static bool append(StoreConnection *connection, int64_t room, const StoredEntry *entry, Head *head) {
    if (!sql_run(connection,
                 "INSERT INTO log (" SQL_ENTRY_COLUMNS ", previous, is_indexed) "
                 "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 SQL_VALUES(SQL_ENTRY_VALUES(room, entry), SQL_INT_OR_NULL(head->id),
                            SQL_INT(entry->index % ENTRIES_TO_AN_INDEXED_ONE == 0))))
        return false;
    *head = (Head){sqlite3_last_insert_rowid(sqlite_of(connection)->db), entry->index};
    return true;
}

static bool add(StoreConnection *connection, int64_t room, const StoredEntry *entries, int64_t count,
                bool may_repeat) {
    Head head;
    if (count == 0)
        return true;
    if (!read_head(connection, room, &head))
        return false;
    const char *set_head = head.id < 0 ? "INSERT INTO log_heads (id, place, room) VALUES (?, ?, ?)"
                                       : "UPDATE log_heads SET id = ?, place = ? WHERE room = ?";
    for (const StoredEntry *entry = entries; entry < entries + count; entry++) {
        if (entry->index <= head.place && !may_repeat)
            return sql_refuse(connection, "a room's log already has an action in that place");
        if (entry->index > head.place && !append(connection, room, entry, &head))
            return false;
    }
    return sql_run(connection, set_head, SQL_VALUES(SQL_INT(head.id), SQL_INT(head.place), SQL_INT(room)));
}

// What stays before the gap can no longer be reached from behind it.
static bool delete_range(StoreConnection *connection, int64_t room, int64_t first, int64_t end) {
    const SqlValue *range = SQL_VALUES(SQL_INT(room), SQL_INT(first), SQL_INT(end));
    return sql_run(connection, WITH_RANGE "UPDATE log SET is_indexed = 1 WHERE id IN wanted",
                   SQL_VALUES(SQL_INT(room), SQL_INT(first - 1), SQL_INT(first))) &&
           sql_run(connection, WITH_RANGE "DELETE FROM log WHERE id IN wanted", range) &&
           sql_run(connection, "DELETE FROM log_heads WHERE room = ? AND place >= ? AND place < ?", range);
}

const SqlLog SQLITE_LOG = {
    .add = add,
    .delete_range = delete_range,
    .select_range = WITH_RANGE "SELECT " SQL_ENTRY_COLUMNS " FROM log WHERE id IN wanted ORDER BY place",
};
