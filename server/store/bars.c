#include "store/bars.h"

#include <stdio.h>

#include "base/memory.h"
#include "store/sql.h"

void stored_bars_add(StoredBars *bars, const StoredBar *bar) {
    bars->of = memory_resize(bars->of, (bars->count + 1) * sizeof *bar);
    bars->of[bars->count++] = *bar;
}

bool store_get_bars(StoreConnection *connection, StoredBars *bars) {
    SqlQuery *query =
        sql_query(connection, "SELECT player, address, until_ms FROM bars ORDER BY player, address", NULL);
    StoreStatus status = STORE_OK;
    for (bars->count = 0; (status = sql_next_row(query)) == STORE_OK;) {
        StoredBar bar = {.player = handle_read(sql_text(query, 0)), .until_ms = sql_int(query, 2)};
        snprintf(bar.address, sizeof bar.address, "%s", sql_text(query, 1));
        stored_bars_add(bars, &bar);
    }
    return status == STORE_MISSING;
}

bool store_set_bar(StoreConnection *connection, const Handle *player, int64_t until_ms,
                   bool takes_addresses) {
    const SqlValue *values = SQL_VALUES(SQL_TEXT(player->text), SQL_INT(until_ms), SQL_INT(takes_addresses));
    return sql_run(connection, "DELETE FROM bars WHERE player = ?1 AND (address = '' OR ?3 = 0)", values) &&
           sql_run(connection, "UPDATE bars SET until_ms = ?2 WHERE player = ?1", values) &&
           sql_run(connection, "INSERT INTO bars VALUES (?, '', ?, ?)", values);
}

bool store_add_barred_address(StoreConnection *connection, const StoredBar *bar) {
    return sql_run(connection,
                   "INSERT INTO bars SELECT player, ?2, until_ms, 0 FROM bars "
                   "WHERE player = ?1 AND takes_addresses = 1 ON CONFLICT DO NOTHING",
                   SQL_VALUES(SQL_TEXT(bar->player.text), SQL_TEXT(bar->address)));
}

bool store_lift_bars(StoreConnection *connection, int64_t date, const Handle *player) {
    return sql_run(connection, "DELETE FROM bars WHERE until_ms <= ? OR player = ?",
                   SQL_VALUES(SQL_INT(date), SQL_TEXT(player ? player->text : NULL)));
}
