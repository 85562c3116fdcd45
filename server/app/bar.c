// gridhall bar, bars and unbar. net/bars.c has the servers' part.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/commands.h"
#include "app/online.h"
#include "app/output.h"
#include "base/memory.h"
#include "store/bars.h"
#include "store/commands.h"

enum { PATIENCE_MS = 15 * SECOND_MS, POLL_MS = 250 };

typedef struct {
    StoreRead read;
    StoredBars bars;
} Reading;

static StoreStatus read_all(StoreRead *read, StoreConnection *connection) {
    return store_get_bars(connection, &CONTAINER_OF(read, Reading, read)->bars) ? STORE_OK : STORE_FAILED;
}

// Those in force, as an array of {player, until, addresses}. With the empty handle, everybody's.
static json_t *read_bars(StoreConnection *connection, const Handle *player) {
    Reading reading = {.read.work = read_all};
    json_t *list = store_read_now(connection, &reading.read) ? json_array() : NULL;
    json_t *last = NULL;
    for (size_t i = 0; list && i < reading.bars.count; i++) {
        const StoredBar *bar = &reading.bars.of[i];
        if (bar->until_ms <= date_now() || (player->text[0] && strcmp(player->text, bar->player.text) != 0))
            continue;
        if (strcmp(field_text(last, "player"), bar->player.text) != 0) {
            last = json_pack("{ss ss s[]}", "player", bar->player.text, "until",
                             date_text(bar->until_ms).text, "addresses");
            json_array_append_new(list, last);
        }
        if (bar->address[0])
            json_array_append_new(in_field(last, "addresses"), json_string(bar->address));
    }
    free(reading.bars.of);
    return list;
}

static void print_bars(const json_t *bars) {
    for (size_t i = 0; i < json_array_size(bars); i++) {
        const json_t *bar = json_array_get(bars, i);
        printf("%s is barred until %s", field_text(bar, "player"), field_text(bar, "until"));
        for (size_t j = 0; j < json_array_size(in_field(bar, "addresses")); j++)
            printf("%s%s", j ? ", " : ", with everybody at ",
                   json_string_value(json_array_get(in_field(bar, "addresses"), j)));
        putchar('\n');
    }
    if (json_array_size(bars) == 0)
        puts("nobody is barred");
}

bool command_bars(StoreConnection *connection, const Config *config) {
    json_t *bars = read_bars(connection, &(Handle){0});
    if (!bars)
        return false;
    json_t *report = json_pack("{so}", "bars", bars);
    if (config->wants_json)
        output_json(report);
    else
        print_bars(bars);
    json_decref(report);
    return true;
}

static bool is_in_rooms(const json_t *rooms, const Handle *player) {
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        const json_t *people = in_field(json_array_get(rooms, i), "people");
        for (size_t j = 0; j < json_array_size(people); j++)
            if (strcmp(field_text(json_array_get(people, j), "player"), player->text) == 0)
                return true;
    }
    return false;
}

static bool is_online(StoreConnection *connection, const Config *config) {
    json_t *servers = online_read_servers(connection, config);
    bool is_found = false;
    for (size_t i = 0; i < json_array_size(servers); i++)
        is_found |= is_in_rooms(in_field(json_array_get(servers, i), "rooms"), &config->player);
    json_decref(servers);
    return is_found;
}

// A server stores their addresses before it sends them away.
static bool await_departure(StoreConnection *connection, const Config *config) {
    for (int64_t deadline = date_now() + PATIENCE_MS; date_now() < deadline; usleep(POLL_MS * 1000))
        if (!is_online(connection, config))
            return true;
    return false;
}

typedef struct {
    StoreWrite write;
    const Config *config;
} Barring;

static bool set_bar(StoreWrite *write, StoreConnection *connection) {
    const Config *config = CONTAINER_OF(write, Barring, write)->config;
    return store_lift_bars(connection, date_now(), NULL) &&
           store_set_bar(connection, &config->player, date_now() + config->bar_ms, !config->spares_address);
}

bool command_bar(StoreConnection *connection, const Config *config) {
    bool was_online = is_online(connection, config);
    if (!store_write_now(connection, &(Barring){{.work = set_bar}, config}.write, "bar the player"))
        return false;
    bool is_gone = !was_online || await_departure(connection, config);
    json_t *bars = read_bars(connection, &config->player);
    if (!bars)
        return false;
    print_bars(bars);
    if (!is_gone)
        puts("the server has not sent them away yet: see `gridhall bars` later");
    else if (json_array_size(in_field(json_array_get(bars, 0), "addresses")) > 0)
        puts("others there can watch replays, but cannot join or make a room; --no-address would spare them");
    else if (!config->spares_address)
        puts(was_online ? "no address is barred, because theirs may be a proxy's: see --trust-proxy"
                        : "no address is barred, because they were not seen online");
    json_decref(bars);
    return true;
}

static bool lift_bar(StoreWrite *write, StoreConnection *connection) {
    return store_lift_bars(connection, date_now(), &CONTAINER_OF(write, Barring, write)->config->player);
}

bool command_unbar(StoreConnection *connection, const Config *config) {
    json_t *bars = read_bars(connection, &config->player);
    bool is_barred = json_array_size(bars) > 0;
    if (bars && !is_barred)
        log_failure("%s is not barred", config->player.text);
    json_decref(bars);
    if (!is_barred ||
        !store_write_now(connection, &(Barring){{.work = lift_bar}, config}.write, "lift the bar"))
        return false;
    printf("lifted the bar on %s\n", config->player.text);
    return true;
}
