// A seat belongs to a key, and a **tie** says whose that key is in that room. Ties are kept apart from the
// seats, and no owner rewrites one from its memory. So matching and `absorb` can change them beside a room's
// owner, on any node, and the owner reads them again before a player joins (room/seat_news.c). A result
// has a copy of its key's player, for its leaderboard's index.
//
// A tie also has what orders a player's rooms: the seats, the last activity and who is waited for. Moves do
// not keep the last two up to date. They are blank while the room is being played, when the log has them, and
// are filled in when it comes to rest (room/rest.c).
#include "store/people.h"

#include <string.h>

#include "base/memory.h"
#include "store/internal.h"
#include "store/maps.h"
#include "store/stars.h"

// The key's earlier results are the player's too, unless they are somebody's already.
static bool tie_key(StoreConnection *connection, int64_t room, const Credentials *holder) {
    const SqlValue *values = SQL_VALUES(SQL_INT(room), SQL_HASH(&holder->key), SQL_HASH(&holder->player));
    return sql_run(connection,
                   "INSERT INTO ties (room, key_hash, player_hash, seats) VALUES (?, ?, ?, 0) "
                   "ON CONFLICT (room, key_hash) DO UPDATE SET player_hash = ?3 WHERE ties.seats = 0",
                   values) &&
           sql_run(connection,
                   "UPDATE results SET player_hash = (SELECT player_hash FROM ties WHERE room = ?1 AND "
                   "key_hash = ?2) "
                   "WHERE room = ?1 AND key_hash = ?2 AND player_hash IS NULL",
                   values);
}

bool store_tie_seat(StoreConnection *connection, int64_t room, int seat, const Credentials *holder) {
    const SqlValue *values =
        SQL_VALUES(SQL_INT(room), SQL_HASH(holder ? &holder->key : NULL), SQL_INT(1U << (unsigned)seat));
    return (!holder || secret_is_none(&holder->player) || tie_key(connection, room, holder)) &&
           sql_run(connection,
                   "UPDATE ties SET active_ms = NULL, "
                   "seats = CASE WHEN key_hash = ?2 THEN seats | ?3 ELSE seats - ?3 END "
                   "WHERE room = ?1 AND (key_hash = ?2 OR (seats & ?3) <> 0)",
                   values) &&
           sql_run(connection, "DELETE FROM ties WHERE room = ? AND seats = 0 AND left_round IS NULL",
                   values);
}

bool people_note_leaving(StoreConnection *connection, int64_t room, const StoredSeating *seating) {
    return !seating->left || sql_run(connection,
                                     "UPDATE ties SET left_seats = seats & ?2, left_round = ?3, left_ms = ?4 "
                                     "WHERE room = ?1 AND (seats & ?2) <> 0",
                                     SQL_VALUES(SQL_INT(room), SQL_INT(seating->left),
                                                SQL_INT(seating->left_round), SQL_INT(seating->left_ms)));
}

bool people_set_rest(StoreConnection *connection, int64_t room, const StoredRest *rest) {
    const StoredRest *given = rest ? rest : &(StoredRest){.active_ms = -1};
    return sql_run(connection,
                   "UPDATE ties SET active_ms = ?, waits = ?, people = ? WHERE room = ? AND seats <> 0",
                   SQL_VALUES(SQL_INT_OR_NULL(given->active_ms), SQL_INT(given->summary.waits),
                              SQL_INT(given->summary.people), SQL_INT(room)));
}

bool store_absorb_player(StoreConnection *connection, const SecretHash *player, const SecretHash *absorbed) {
    const SqlValue *values = SQL_VALUES(SQL_HASH(player), SQL_HASH(absorbed));
    return sql_run(connection, "UPDATE ties SET player_hash = ? WHERE player_hash = ?", values) &&
           sql_run(connection,
                   "UPDATE results SET player_hash = ?1 WHERE player_hash = ?2 "
                   "AND room IN (SELECT room FROM ties WHERE player_hash = ?1)",
                   values) &&
           stars_absorb(connection, player, absorbed) && maps_absorb(connection, player, absorbed);
}

Credentials people_read_credentials(SqlQuery *query) {
    Credentials credentials;
    sql_hash(query, 0, &credentials.key);
    sql_hash(query, 1, &credentials.player);
    return credentials;
}

// They are stored in the order of the game's seats.
json_t *people_read_names(SqlQuery *query, int column, int64_t seats) {
    const char *text = sql_text(query, column);
    json_t *all = in_parse(text, strlen(text), NULL);
    json_t *names = json_object();
    uint64_t bit = 1;
    const char *seat = NULL;
    json_t *name = NULL;
    json_object_foreach (all, seat, name) {
        if (((uint64_t)seats & bit) && in_text(name))
            json_object_set(names, seat, name);
        bit <<= 1U;
    }
    json_decref(all);
    return names;
}

static bool read_holders(SqlQuery *query, StoredHolders *holders) {
    StoreStatus status = STORE_OK;
    for (holders->count = 0;
         holders->count < STORE_MOST_HOLDERS && (status = sql_next_row(query)) == STORE_OK;)
        holders->of[holders->count++] = people_read_credentials(query);
    return status != STORE_FAILED;
}

bool store_get_ties(StoreConnection *connection, int64_t room, StoredHolders *ties) {
    return read_holders(sql_query(connection,
                                  "SELECT key_hash, player_hash FROM ties WHERE room = ? AND seats <> 0",
                                  SQL_VALUES(SQL_INT(room))),
                        ties);
}

bool store_get_holders(StoreConnection *connection, const RoomId *room, StoredHolders *holders) {
    return read_holders(
        sql_query(connection,
                  "SELECT key_hash, player_hash FROM seats LEFT JOIN ties USING (room, key_hash) "
                  "WHERE room = (SELECT serial FROM rooms WHERE id = ?)",
                  SQL_VALUES(SQL_TEXT(room->text))),
        holders);
}

void stored_bans_add(StoredBans *bans, const Credentials *ban) {
    if (bans->count == KEPT_BANS)
        memmove(bans->of, bans->of + 1, (size_t)--bans->count * sizeof *ban);
    else
        bans->of = memory_resize(bans->of, (size_t)(bans->count + 1) * sizeof *ban);
    bans->of[bans->count++] = *ban;
}

bool store_get_bans(StoreConnection *connection, int64_t room, StoredBans *bans) {
    SqlQuery *query =
        sql_query(connection, "SELECT key_hash, player_hash FROM bans WHERE room = ? ORDER BY number",
                  SQL_VALUES(SQL_INT(room)));
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(query)) == STORE_OK) {
        Credentials ban = people_read_credentials(query);
        stored_bans_add(bans, &ban);
    }
    return status == STORE_MISSING;
}

bool people_add_ban(StoreConnection *connection, int64_t room, const Credentials *ban) {
    return sql_run(connection,
                   "INSERT INTO bans (room, number, key_hash, player_hash) "
                   "SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3 FROM bans WHERE room = ?1",
                   SQL_VALUES(SQL_INT(room), SQL_HASH(&ban->key), sql_hash_or_null(&ban->player))) &&
           sql_run(connection,
                   "DELETE FROM bans WHERE room = ?1 "
                   "AND number <= (SELECT max(number) FROM bans WHERE room = ?1) - ?2",
                   SQL_VALUES(SQL_INT(room), SQL_INT(KEPT_BANS)));
}

bool people_succeed(StoreConnection *connection, int64_t room, int64_t previous) {
    const SqlValue *values = SQL_VALUES(SQL_INT(room), SQL_INT(previous));
    return sql_run(connection,
                   "UPDATE rooms SET next_id = (SELECT id FROM rooms WHERE serial = ?) WHERE serial = ?",
                   values) &&
           sql_run(connection,
                   "INSERT INTO bans (room, number, key_hash, player_hash) "
                   "SELECT ?, number, key_hash, player_hash FROM bans WHERE room = ?",
                   values);
}
