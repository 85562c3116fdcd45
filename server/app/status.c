// gridhall status. The report is made as JSON, and the text is printed from that.
#include <stdio.h>
#include <string.h>

#include "app/commands.h"
#include "app/online.h"
#include "app/output.h"
#include "app/version.h"
#include "base/memory.h"
#include "store/commands.h"
#include "store/sizes.h"

enum { MOST_PRINTED_ROOMS = 50 };

typedef struct {
    StoreRead read;
    int64_t date;
    StoredSize size;
} Measuring;

static StoreStatus measure(StoreRead *read, StoreConnection *connection) {
    Measuring *measuring = CONTAINER_OF(read, Measuring, read);
    return store_get_size(connection, measuring->date, &measuring->size) ? STORE_OK : STORE_FAILED;
}

static void add_to(json_t *object, const char *key, int64_t amount) {
    json_object_set_new(object, key, json_integer(field_number(object, key) + amount));
}

static void count_room(json_t *counts, const json_t *room) {
    const json_t *people = in_field(room, "people");
    add_to(counts, "rooms", 1);
    add_to(counts, "spectators", field_number(room, "more_spectators"));
    for (size_t i = 0; i < json_array_size(people); i++)
        add_to(counts,
               json_array_size(in_field(json_array_get(people, i), "seats")) ? "players" : "spectators", 1);
}

static json_t *no_counts(void) {
    return json_pack("{si si si}", "players", 0, "spectators", 0, "rooms", 0);
}

// Moves the rooms out of the servers, into one list.
static void add_online(json_t *report, json_t *servers) {
    json_t *total = no_counts();
    json_t *games = json_object();
    json_t *rooms = json_array();
    for (size_t i = 0; i < json_array_size(servers); i++) {
        json_t *server = json_array_get(servers, i);
        for (size_t j = 0; j < json_array_size(in_field(server, "rooms")); j++) {
            json_t *room = json_array_get(in_field(server, "rooms"), j);
            const char *game = field_text(room, "game");
            if (!in_field(games, game))
                json_object_set_new(games, game, no_counts());
            count_room(total, room);
            count_room(in_field(games, game), room);
            json_object_set(room, "node", json_object_get(server, "node"));
            json_array_append(rooms, room);
        }
        json_object_del(server, "rooms");
    }
    json_object_set_new(report, "online", total);
    json_object_set_new(report, "games", games);
    json_object_set_new(report, "rooms", rooms);
}

// `figures` is NULL on PostgreSQL.
static json_t *describe_store(const StoredSize *size, const StoreFigures *figures, int64_t date) {
    json_t *growth = size->earlier_ms
                         ? json_pack("{sI sI}", "bytes", (json_int_t)(size->bytes - size->earlier_bytes),
                                     "seconds", (json_int_t)later(date - size->earlier_ms, 0) / SECOND_MS)
                         : NULL;
    return json_pack("{ss sI so? so? sI sI}", "kind", figures ? "sqlite" : "postgresql", "bytes",
                     (json_int_t)size->bytes, "free_bytes",
                     figures ? json_integer(figures->free_bytes) : NULL, "growth", growth, "rooms",
                     (json_int_t)size->rooms, "new_rooms", (json_int_t)size->new_rooms);
}

static json_t *describe_backup(const StoreFigures *figures, int64_t date) {
    if (!figures || !figures->backup_ms)
        return json_pack("{sb sn sn}", "is_known", figures != NULL, "date", "age_seconds");
    return json_pack("{sb ss sI}", "is_known", true, "date", date_text(figures->backup_ms).text,
                     "age_seconds", (json_int_t)later(date - figures->backup_ms, 0) / SECOND_MS);
}

static void print_servers(const json_t *servers) {
    if (json_array_size(servers) == 0)
        puts("server   none is running");
    for (size_t i = 0; i < json_array_size(servers); i++) {
        const char *node = field_text(json_array_get(servers, i), "node");
        const char *version = field_text(json_array_get(servers, i), "version");
        printf("server   %s%srunning", node, node[0] ? " is " : "");
        if (!version[0])
            printf(", but does not tell its version or who is online");
        else if (strcmp(version, VERSION) != 0)
            printf(" another version: %s", version);
        putchar('\n');
    }
}

static void print_store(const json_t *store) {
    printf("store    %s, %s (%lld new in the last day)", amount_of_bytes(field_number(store, "bytes")).text,
           amount_of(field_number(store, "rooms"), "room").text, (long long)field_number(store, "new_rooms"));
    if (in_field(store, "free_bytes"))
        printf("; %s free on its disk", amount_of_bytes(field_number(store, "free_bytes")).text);
    const json_t *growth = in_field(store, "growth");
    int64_t bytes = field_number(growth, "bytes");
    int64_t seconds = field_number(growth, "seconds");
    if (growth)
        printf("\ngrowth   %s in the last %s", amount_of_bytes(bytes).text,
               amount_of_time(seconds * SECOND_MS).text);
    else
        printf("\ngrowth   not known yet");
    if (seconds * SECOND_MS >= HOUR_MS)
        printf(", which is %s a day", amount_of_bytes(bytes * (DAY_MS / SECOND_MS) / seconds).text);
    putchar('\n');
}

static void print_backup(const json_t *backup) {
    if (!json_is_true(in_field(backup, "is_known")))
        puts("backup   not known: PostgreSQL is backed up with its own tools, which gridhall cannot see");
    else if (!in_field(backup, "date"))
        puts("backup   never");
    else
        printf("backup   %s ago, at %s\n",
               amount_of_time(field_number(backup, "age_seconds") * SECOND_MS).text,
               field_text(backup, "date"));
}

static void print_counts(const char *label, const json_t *counts) {
    printf("%-8s %s and %s in %s\n", label, amount_of(field_number(counts, "players"), "player").text,
           amount_of(field_number(counts, "spectators"), "spectator").text,
           amount_of(field_number(counts, "rooms"), "room").text);
}

static void print_room(const json_t *room) {
    printf("\n%s  %s%s%s\n", field_text(room, "room"), field_text(room, "game"),
           in_field(room, "node") ? ", on " : "", field_text(room, "node"));
    for (size_t i = 0; i < json_array_size(in_field(room, "people")); i++) {
        const json_t *person = json_array_get(in_field(room, "people"), i);
        const json_t *seats = in_field(person, "seats");
        Buffer role = {0};
        for (size_t seat = 0; seat < json_array_size(seats); seat++)
            buffer_printf(&role, "%s%s", seat ? ", " : "", json_string_value(json_array_get(seats, seat)));
        output_person(person, role.length ? buffer_text(&role) : "spectator");
        buffer_free(&role);
    }
    if (field_number(room, "more_spectators"))
        printf("  and %s\n", amount_of(field_number(room, "more_spectators"), "more spectator").text);
}

static void print_report(const json_t *report) {
    printf("version  %s\n", VERSION);
    print_servers(in_field(report, "servers"));
    print_store(in_field(report, "store"));
    print_backup(in_field(report, "backup"));
    print_counts("online", in_field(report, "online"));
    const char *game = NULL;
    json_t *counts = NULL;
    json_object_foreach (in_field(report, "games"), game, counts) {
        printf("         ");
        print_counts(game, counts);
    }
    const json_t *rooms = in_field(report, "rooms");
    for (size_t i = 0; i < json_array_size(rooms) && i < MOST_PRINTED_ROOMS; i++)
        print_room(json_array_get(rooms, i));
    if (json_array_size(rooms) > MOST_PRINTED_ROOMS)
        printf("\n--json lists the other rooms too.\n");
}

bool command_status(StoreConnection *connection, const Config *config) {
    Measuring measuring = {.read.work = measure, .date = date_now()};
    json_t *servers =
        store_read_now(connection, &measuring.read) ? online_read_servers(connection, config) : NULL;
    if (!servers)
        return false;
    StoreFigures of_folder = config->database ? (StoreFigures){0} : store_folder_figures(connection);
    const StoreFigures *figures = config->database ? NULL : &of_folder;
    json_t *report = json_pack("{ss so so so}", "version", VERSION, "servers", servers, "store",
                               describe_store(&measuring.size, figures, measuring.date), "backup",
                               describe_backup(figures, measuring.date));
    add_online(report, servers);
    (config->wants_json ? output_json : print_report)(report);
    json_decref(report);
    return true;
}
