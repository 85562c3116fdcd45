#include "store/search.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "store/internal.h"

enum { MOST_EARLIER = 20 };

// What the text in a row of TEXTS is.
enum { OF_ROOM, OF_SEAT, OF_ROUND };

#define IN_SLICE " BETWEEN ?1 AND ?2 "

static const char TEXTS[] =
    "SELECT serial, 0, CASE WHEN options LIKE '%\"title\"%' THEN options END, 0, game, id FROM rooms "
    "WHERE serial" IN_SLICE "UNION ALL SELECT room, 1, name, 0, '', '' FROM seats WHERE room" IN_SLICE
    "UNION ALL SELECT room, 1, name, 0, '', '' FROM reservations WHERE room" IN_SLICE
    "UNION ALL SELECT DISTINCT room, 2, names, coalesce(people, -1), '', '' FROM rounds WHERE room" IN_SLICE;

#define WITH_HASH(table, column)                                                                             \
    "SELECT room FROM " table " WHERE room" IN_SLICE "AND " column " BETWEEN ?3 AND ?4 "

// clang-format off
static const char ROOMS_OF_PLAYER[] =
    WITH_HASH("ties", "player_hash") "UNION " WITH_HASH("ties", "key_hash") "UNION "
    WITH_HASH("results", "player_hash") "UNION " WITH_HASH("results", "key_hash") "UNION "
    WITH_HASH("seats", "key_hash") "UNION " WITH_HASH("reservations", "key_hash");
// clang-format on

// The caller releases it. NULL if the options have none.
static json_t *read_title(SqlQuery *row, int column) {
    const char *text = sql_text(row, column);
    json_t *options = in_parse(text, strlen(text), NULL);
    json_t *title = json_string(in_text(in_field(options, "title")));
    json_decref(options);
    return title;
}

static bool is_wanted(const RoomSearch *search, const char *name) {
    return search->name ? text_is(name, search->name) : search->text && text_has(name, search->text);
}

static bool is_wanted_room(const RoomSearch *search, SqlQuery *row) {
    if (!search->text)
        return !search->name;
    json_t *title = read_title(row, 2);
    bool is_found = strcasecmp(sql_text(row, 4), search->text) == 0 ||
                    strcmp(sql_text(row, 5), search->id.text) == 0 ||
                    (title && text_has(json_string_value(title), search->text));
    json_decref(title);
    return is_found;
}

static bool is_wanted_row(const RoomSearch *search, SqlQuery *row) {
    if (sql_int(row, 1) != OF_ROUND)
        return sql_int(row, 1) == OF_ROOM ? is_wanted_room(search, row) : is_wanted(search, sql_text(row, 2));
    json_t *names = people_read_names(row, 2, sql_int(row, 3));
    bool is_found = false;
    const char *seat = NULL;
    json_t *name = NULL;
    json_object_foreach (names, seat, name)
        is_found = is_found || is_wanted(search, json_string_value(name));
    json_decref(names);
    return is_found;
}

static bool mark_slice(StoreConnection *connection, const RoomSearch *search, int64_t first, int64_t last,
                       bool *is_found) {
    SecretHash bounds[] = {handle_bound(&search->player, 0), handle_bound(&search->player, UINT8_MAX)};
    const SqlValue *values =
        SQL_VALUES(SQL_INT(first), SQL_INT(last), SQL_HASH(&bounds[0]), SQL_HASH(&bounds[1]));
    bool is_by_player = search->player.text[0];
    StoreStatus status = STORE_MISSING;
    if (is_by_player)
        for (SqlQuery *query = sql_query(connection, ROOMS_OF_PLAYER, values);
             (status = sql_next_row(query)) == STORE_OK;)
            is_found[sql_int(query, 0) - first] = true;
    if (status == STORE_MISSING && (search->text || !is_by_player))
        for (SqlQuery *query = sql_query(connection, TEXTS, values);
             (status = sql_next_row(query)) == STORE_OK;) {
            bool *mark = &is_found[sql_int(query, 0) - first];
            *mark = *mark || is_wanted_row(search, query);
        }
    return status == STORE_MISSING;
}

bool store_search_rooms(StoreConnection *connection, RoomSearch *search) {
    SqlQuery *newest = sql_query(connection, "SELECT max(serial) FROM rooms WHERE serial < ?",
                                 SQL_VALUES(SQL_INT(search->before)));
    if (sql_next_row(newest) != STORE_OK)
        return false;
    int64_t last = sql_int(newest, 0);
    int64_t first = later(last - SEARCH_SLICE_ROOMS + 1, 0);
    bool is_found[SEARCH_SLICE_ROOMS] = {0};
    if (!mark_slice(connection, search, first, last, is_found))
        return false;
    search->count = 0;
    for (int64_t room = last; room >= first; room--)
        if (is_found[room - first])
            search->found[search->count++] = room;
    search->before = first;
    return true;
}

static json_t *describe_person(SqlQuery *row, const char *name) {
    Credentials person = people_read_credentials(row);
    Handle handle = handle_of(&person);
    return json_pack("{ss? ss}", "player", handle.text[0] ? handle.text : NULL, "name", name);
}

static bool add_seats(StoreConnection *connection, int64_t room, json_t *seats) {
    SqlQuery *query = sql_query(connection, HOLDERS_OF_ROOM " ORDER BY 3, 5", SQL_VALUES(SQL_INT(room)));
    StoreStatus status = STORE_OK;
    while ((status = sql_next_row(query)) == STORE_OK)
        if (!json_object_get(seats, sql_text(query, 2)))
            json_object_set_new(seats, sql_text(query, 2), describe_person(query, sql_text(query, 3)));
    return status == STORE_MISSING;
}

// A name with no player adds nothing beside the same name with one.
static bool is_same_person(const json_t *person, const json_t *known) {
    const json_t *player = in_field(person, "player");
    return json_equal(in_field(person, "name"), in_field(known, "name")) &&
           (!player || json_equal(player, in_field(known, "player")));
}

static bool is_news(const json_t *person, json_t *seats, const json_t *earlier_people) {
    const char *seat = NULL;
    json_t *holder = NULL;
    bool is_known = !in_field(person, "player") && json_string_length(in_field(person, "name")) == 0;
    json_object_foreach (seats, seat, holder)
        is_known |= is_same_person(person, holder);
    for (size_t i = 0; i < json_array_size(earlier_people); i++)
        is_known |= is_same_person(person, json_array_get(earlier_people, i));
    return !is_known;
}

// From rows of a key, a player, a round's names, and the seats in question.
static bool add_earlier(SqlQuery *query, json_t *seats, json_t *people) {
    StoreStatus status = STORE_OK;
    while (json_array_size(people) < MOST_EARLIER && (status = sql_next_row(query)) == STORE_OK) {
        json_t *names = people_read_names(query, 2, sql_int(query, 3));
        const char *seat = NULL;
        json_t *name = NULL;
        json_object_foreach (names, seat, name) {
            json_t *person = describe_person(query, json_string_value(name));
            if (is_news(person, seats, people))
                json_array_append(people, person);
            json_decref(person);
        }
        json_decref(names);
    }
    return status != STORE_FAILED;
}

bool store_describe_room(StoreConnection *connection, int64_t room, json_t *rooms) {
    const SqlValue *values = SQL_VALUES(SQL_INT(room));
    SqlQuery *query =
        sql_query(connection,
                  "SELECT id, game, options, listed, created_ms, "
                  "(SELECT max(number) FROM rounds WHERE room = ?1), "
                  "(SELECT place + 1 FROM last_entries WHERE room = ?1) FROM rooms WHERE serial = ?1",
                  values);
    StoreStatus status = sql_next_row(query);
    if (status != STORE_OK)
        return status == STORE_MISSING;
    json_t *entry =
        json_pack("{ss ss so? sb ss sI sI s{} s[]}", "room", sql_text(query, 0), "game", sql_text(query, 1),
                  "title", read_title(query, 2), "listed", (int)sql_int(query, 3), "created",
                  date_text(sql_int(query, 4)).text, "rounds", (json_int_t)sql_int(query, 5), "actions",
                  (json_int_t)sql_int(query, 6), "seats", "earlier");
    json_t *seats = json_object_get(entry, "seats");
    json_t *people = json_object_get(entry, "earlier");
    json_array_append_new(rooms, entry);
    return add_seats(connection, room, seats) &&
           add_earlier(sql_query(connection, LEAVERS_OF_ROOM, values), seats, people) &&
           add_earlier(sql_query(connection, ROUNDS_OF_ROOM, values), seats, people);
}
