#include "store/postgres/log.h"

#define INSERT_ENTRY "INSERT INTO log (" SQL_ENTRY_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
#define FROM_RANGE " FROM log WHERE room = ? AND place >= ? AND place < ?"

static bool add(StoreConnection *connection, int64_t room, const StoredEntry *entries, int64_t count,
                bool may_repeat) {
    const char *sql = may_repeat ? INSERT_ENTRY " ON CONFLICT DO NOTHING" : INSERT_ENTRY;
    for (const StoredEntry *entry = entries; entry < entries + count; entry++)
        if (!sql_run(connection, sql, SQL_VALUES(SQL_ENTRY_VALUES(room, entry))))
            return false;
    return true;
}

static bool delete_range(StoreConnection *connection, int64_t room, int64_t first, int64_t end) {
    return sql_run(connection, "DELETE" FROM_RANGE, SQL_VALUES(SQL_INT(room), SQL_INT(first), SQL_INT(end)));
}

const SqlLog POSTGRES_LOG = {
    .add = add,
    .delete_range = delete_range,
    .select_range = "SELECT " SQL_ENTRY_COLUMNS FROM_RANGE " ORDER BY place",
};
