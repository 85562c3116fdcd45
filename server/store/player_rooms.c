#include "store/player_rooms.h"

#include <stdio.h>
#include <string.h>

#include "store/internal.h"

// A value of the room's newest round, and of that round's last entry in the log.
#define OF_ROUND(value)                                                                                      \
    "(SELECT " value " FROM rounds WHERE rounds.room = own.room ORDER BY number DESC LIMIT 1)"
#define OF_ENTRY(value)                                                                                      \
    "(SELECT " value " FROM last_entries AS log WHERE log.room = rounds.room AND place >= first_place)"

#define SEAT_ROWS(layer, table, is_withdrawn)                                                                \
    "UNION ALL SELECT turn, active, page.room, " layer ", seat, name, " is_withdrawn ", "                    \
    "NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL "                                \
    "FROM page CROSS JOIN " table " AS held WHERE held.room = page.room "

enum { ROOM_LAYER = 2 };

// Of rooms at rest, the ties alone give the order. A player can have several ties in one, by several keys.
// The page comes in one answer, with a row for each seat that is held or reserved, and one that ends the
// room.
// clang-format off
static const char LIST[] =
    "WITH own AS ("
    "  SELECT room, sum(seats) AS seats, max(waits) AS waits, max(people) AS people, "
    "    min(CASE WHEN seats <> 0 THEN coalesce(active_ms, -1) END) AS active_ms, "
    "    max(left_seats) AS left_seats, max(left_round) AS left_round, max(left_ms) AS left_ms "
    "  FROM ties WHERE player_hash = ?1 AND (seats <> 0 OR (?2 = 1 AND left_round IS NOT NULL)) "
    "  GROUP BY room ORDER BY room DESC LIMIT ?3), "
    "placed AS MATERIALIZED ("
    "  SELECT room, seats, left_seats, left_round, "
    "    CASE WHEN seats = 0 THEN 0 "
    "      WHEN active_ms >= 0 THEN CAST((waits & seats) <> 0 AND people <> seats AS integer) "
    "      ELSE coalesce(" OF_ROUND("CAST((coalesce(" OF_ENTRY("log.waits") ", rounds.waits) & own.seats) <> 0 "
                                    "AND rounds.people <> own.seats AS integer)") ", 0) END AS turn, "
    "    CASE WHEN seats = 0 THEN left_ms WHEN active_ms >= 0 THEN active_ms "
    "      ELSE " OF_ROUND("started_ms + coalesce(" OF_ENTRY("ms") ", 0)") " END AS active "
    "  FROM own WHERE seats <> 0 "
    "    OR (SELECT number FROM rounds WHERE rounds.room = own.room AND number = left_round) IS NOT NULL), "
    "page AS MATERIALIZED ("
    "  SELECT * FROM placed WHERE (turn, active, room) < (?4, ?5, ?6) "
    "  ORDER BY turn DESC, active DESC, room DESC LIMIT ?7) "
    "SELECT turn, active, page.room AS place, 2 AS layer, id, game, seats, options, wins, next_id IS NOT NULL, "
    "  left_seats, number, names, status, is_over, people, outcome, score IS NOT NULL, score "
    "FROM page CROSS JOIN rooms CROSS JOIN rounds "
    "  LEFT JOIN results ON results.room = rounds.room AND round = number "
    "WHERE serial = page.room AND rounds.room = serial AND number = "
    "  CASE WHEN seats = 0 THEN left_round ELSE (SELECT max(number) FROM rounds WHERE room = serial) END "
    SEAT_ROWS("0", "seats", "0")
    SEAT_ROWS("1", "reservations", "is_withdrawn")
    "ORDER BY turn DESC, active DESC, place DESC, layer";
// clang-format on

static void read_room(SqlQuery *query, PlayerRoom *room) {
    room->place = (PlayerRoomPlace){sql_int(query, 0), sql_int(query, 1), sql_int(query, 2)};
    room->id = sql_room_id(query, 4);
    room->game = sql_text(query, 5);
    room->seats = (unsigned)sql_int(query, 6);
    room->options = sql_text(query, 7);
    room->score = sql_text(query, 8);
    room->has_next = sql_int(query, 9);
    room->left_seats = room->seats ? 0 : (unsigned)sql_int(query, 10);
    room->round = (int)sql_int(query, 11);
    room->names = sql_text(query, 12);
    room->summary = (StoredSummary){
        .status = sql_text(query, 13), .is_over = sql_int(query, 14), .people = (unsigned)sql_int(query, 15)};
    room->outcome = sql_text(query, 16);
    room->has_result = sql_int(query, 17);
    room->result_score = sql_int(query, 18);
}

// The count if it is not among them.
static int find_holder(const PlayerRoom *room, const char *seat) {
    int index = 0;
    while (index < room->holder_count && strcmp(room->holders[index].seat, seat) != 0)
        index++;
    return index;
}

// A reservation is laid over its seat, and may leave the name as it is.
static void read_holder(SqlQuery *query, PlayerRoom *room) {
    int index = find_holder(room, sql_text(query, 4));
    if (index == STORE_MOST_HOLDERS)
        return;
    PlayerRoomSeat *holder = &room->holders[index];
    if (index == room->holder_count || sql_text(query, 5)[0])
        snprintf(holder->name, sizeof holder->name, "%s", sql_text(query, 5));
    snprintf(holder->seat, sizeof holder->seat, "%s", sql_text(query, 4));
    holder->is_held = !sql_int(query, 6);
    room->holder_count += index == room->holder_count;
}

bool store_get_player_rooms(StoreConnection *connection, const PlayerRoomsQuery *wanted,
                            PlayerRoomVisitor *visit, void *context) {
    const PlayerRoomPlace *after = &wanted->after;
    SqlQuery *query =
        sql_query(connection, LIST,
                  SQL_VALUES(SQL_HASH(&wanted->player), SQL_INT(wanted->wants_history),
                             SQL_INT(PLAYER_MOST_ROOMS), SQL_INT(after->is_own_turn),
                             SQL_INT(after->active_ms), SQL_INT(after->serial), SQL_INT(wanted->count)));
    PlayerRoom room = {0};
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(query)) == STORE_OK) {
        if (sql_int(query, 2) != room.place.serial)
            room = (PlayerRoom){.place.serial = sql_int(query, 2)};
        if (sql_int(query, 3) != ROOM_LAYER)
            read_holder(query, &room);
        else {
            read_room(query, &room);
            visit(context, &room);
        }
    }
    return status == STORE_MISSING;
}

const char *player_room_holder(const PlayerRoom *room, const char *seat) {
    int index = find_holder(room, seat);
    return index < room->holder_count && room->holders[index].is_held ? room->holders[index].name : NULL;
}
