#include "store/stars.h"

#include "protocol/limits.h"
#include "store/internal.h"

#define KEEP_BEST(rows)                                                                                      \
    "INSERT INTO awards (player_hash, game, level, stars, score) " rows                                      \
    " ON CONFLICT (player_hash, game, level) DO UPDATE SET stars = excluded.stars, score = excluded.score "  \
    "WHERE (excluded.stars, awards.score) > (awards.stars, excluded.score)"

#define AWARD_VALUES(award)                                                                                  \
    SQL_TEXT((award)->game), SQL_TEXT((award)->level), SQL_INT((award)->stars), SQL_INT((award)->score)

bool stars_award_seats(StoreConnection *connection, int64_t room, const StoredAward *award) {
    return sql_run(
        connection,
        KEEP_BEST("SELECT DISTINCT player_hash, ?, ?, ?, ? FROM ties WHERE room = ? AND seats <> 0 "
                  "ORDER BY player_hash"),
        SQL_VALUES(AWARD_VALUES(award), SQL_INT(room)));
}

bool store_award_player(StoreConnection *connection, const SecretHash *player, const StoredAward *award) {
    return sql_run(connection, KEEP_BEST("VALUES (?, ?, ?, ?, ?)"),
                   SQL_VALUES(SQL_HASH(player), AWARD_VALUES(award)));
}

bool stars_absorb(StoreConnection *connection, const SecretHash *player, const SecretHash *absorbed) {
    const SqlValue *values = SQL_VALUES(SQL_HASH(player), SQL_HASH(absorbed));
    return sql_run(connection,
                   KEEP_BEST("SELECT ?1, game, level, stars, score FROM awards WHERE player_hash = ?2"),
                   values) &&
           sql_run(connection, "DELETE FROM awards WHERE player_hash = ?2 AND player_hash <> ?1", values);
}

bool store_get_awards(StoreConnection *connection, const SecretHash *player, AwardVisitor *visit,
                      void *context) {
    SqlQuery *query = sql_query(connection,
                                "SELECT game, level, stars, score FROM awards WHERE player_hash = ? ORDER BY "
                                "game DESC, level DESC LIMIT ?",
                                SQL_VALUES(SQL_HASH(player), SQL_INT(PLAYER_MOST_AWARDS)));
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(query)) == STORE_OK)
        visit(context,
              &(StoredAward){sql_text(query, 0), sql_text(query, 1), sql_int(query, 2), sql_int(query, 3)});
    return status == STORE_MISSING;
}
