#include "store/player_rooms.h"

#include <stdio.h>
#include <string.h>

#include "store/internal.h"

// A value of the room's newest round, and of that round's last entry in the log.
#define OF_ROUND(value)                                                                                      \
    "(SELECT " value " FROM rounds WHERE rounds.room = own.room ORDER BY number DESC LIMIT 1)"
#define OF_ENTRY(value)                                                                                      \
    "(SELECT " value " FROM log WHERE log.room = rounds.room AND place >= first_place "                      \
    "ORDER BY place DESC LIMIT 1)"

// Of rooms at rest, the ties alone give the order. A player can have several ties in one, by several keys.
// clang-format off
static const char LIST[] =
    "WITH own AS ("
    "  SELECT room, sum(seats) AS seats, max(waits) AS waits, max(people) AS people, "
    "    min(CASE WHEN seats <> 0 THEN coalesce(active_ms, -1) END) AS active_ms, "
    "    max(left_seats) AS left_seats, max(left_round) AS left_round, max(left_ms) AS left_ms "
    "  FROM ties WHERE player_hash = ?1 AND (seats <> 0 OR (?2 = 1 AND left_round IS NOT NULL)) "
    "  GROUP BY room ORDER BY room DESC LIMIT ?3), "
    "placed AS ("
    "  SELECT room, seats, left_seats, left_round, "
    "    CASE WHEN seats = 0 THEN 0 "
    "      WHEN active_ms >= 0 THEN CAST((waits & seats) <> 0 AND people <> seats AS integer) "
    "      ELSE coalesce(" OF_ROUND("CAST((coalesce(" OF_ENTRY("log.waits") ", rounds.waits) & own.seats) <> 0 "
    "                                AND rounds.people <> own.seats AS integer)") ", 0) END AS turn, "
    "    CASE WHEN seats = 0 THEN left_ms WHEN active_ms >= 0 THEN active_ms "
    "      ELSE " OF_ROUND("started_ms + coalesce(" OF_ENTRY("ms") ", 0)") " END AS active "
    "  FROM own WHERE seats <> 0 OR EXISTS (SELECT 1 FROM rounds WHERE rounds.room = own.room AND number = left_round)), "
    "page AS ("
    "  SELECT * FROM placed WHERE (turn, active, room) < (?4, ?5, ?6) "
    "  ORDER BY turn DESC, active DESC, room DESC LIMIT ?7) "
    "SELECT turn, active, serial, id, game, options, wins, next_id IS NOT NULL, seats, left_seats, "
    "  number, names, status, is_over, people, outcome, "
    "  (SELECT score FROM results WHERE results.room = serial AND round = number) IS NOT NULL, "
    "  (SELECT score FROM results WHERE results.room = serial AND round = number) "
    "FROM page CROSS JOIN rooms CROSS JOIN rounds WHERE serial = page.room AND rounds.room = serial "
    "  AND number = CASE WHEN seats = 0 THEN left_round ELSE (SELECT max(number) FROM rounds WHERE room = serial) END "
    "ORDER BY turn DESC, active DESC, serial DESC";
// clang-format on

static PlayerRoom read_room(SqlQuery *query) {
    unsigned seats = (unsigned)sql_int(query, 8);
    return (PlayerRoom){
        .place = {sql_int(query, 0), sql_int(query, 1), sql_int(query, 2)},
        .id = sql_room_id(query, 3),
        .game = sql_text(query, 4),
        .options = sql_text(query, 5),
        .score = sql_text(query, 6),
        .has_next = sql_int(query, 7),
        .seats = seats,
        .left_seats = seats ? 0 : (unsigned)sql_int(query, 9),
        .round = (int)sql_int(query, 10),
        .names = sql_text(query, 11),
        .summary = {.status = sql_text(query, 12),
                    .is_over = sql_int(query, 13),
                    .people = (unsigned)sql_int(query, 14)},
        .outcome = sql_text(query, 15),
        .has_result = sql_int(query, 16),
        .result_score = sql_int(query, 17),
    };
}

bool store_get_player_rooms(StoreConnection *connection, const PlayerRoomsQuery *wanted,
                            PlayerRoomVisitor *visit, void *context) {
    const PlayerRoomPlace *after = &wanted->after;
    SqlQuery *query =
        sql_query(connection, LIST,
                  SQL_VALUES(SQL_HASH(&wanted->player), SQL_INT(wanted->wants_history),
                             SQL_INT(PLAYER_MOST_ROOMS), SQL_INT(after->is_own_turn),
                             SQL_INT(after->active_ms), SQL_INT(after->serial), SQL_INT(wanted->count)));
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(query)) == STORE_OK) {
        PlayerRoom room = read_room(query);
        if (!visit(context, connection, &room))
            return false;
    }
    return status == STORE_MISSING;
}

bool store_get_seat_names(StoreConnection *connection, int64_t room, const char *const *seats, int count,
                          SeatName *names) {
    memset(names, 0, (size_t)count * sizeof *names);
    SqlQuery *query =
        sql_query(connection,
                  "SELECT 0 AS layer, seat, name, 0 FROM seats WHERE room = ?1 UNION ALL "
                  "SELECT 1, seat, name, is_withdrawn FROM reservations WHERE room = ?1 ORDER BY layer",
                  SQL_VALUES(SQL_INT(room)));
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(query)) == STORE_OK)
        for (int seat = 0; seat < count; seat++) {
            if (strcmp(seats[seat], sql_text(query, 1)) != 0)
                continue;
            names[seat].is_held = !sql_int(query, 3);
            if (sql_text(query, 2)[0])
                snprintf(names[seat].name, NAME_SIZE, "%s", sql_text(query, 2));
        }
    return status == STORE_MISSING;
}
