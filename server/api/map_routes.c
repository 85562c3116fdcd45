// My maps: the levels that a player keeps, which anybody can read by their id.
#include <stdlib.h>
#include <string.h>

#include "api/errand.h"
#include "api/routes.h"
#include "base/date.h"
#include "base/memory.h"
#include "store/growth.h"
#include "store/maps.h"

typedef struct {
    Errand errand;
    StoredMap map; // its player is who asks, or none
    bool is_new;
} MapErrand;

static void write_map(void *context, const StoredMap *map) {
    MapErrand *asked = context;
    JsonOut *out = &asked->errand.out;
    out_object(out, NULL);
    out_string(out, "id", map->id.text);
    out_string(out, "game", map->game);
    out_json(out, "options", map->options);
    out_string(out, "saved", date_text(map->saved_ms).text);
    if (secret_equal(&map->player, &asked->map.player))
        out_bool(out, "own", true);
    out_object_end(out);
}

static StoreStatus read_map(StoreRead *read, StoreConnection *connection) {
    MapErrand *asked = CONTAINER_OF(read, MapErrand, errand.read);
    StoreStatus status = store_get_map(connection, &asked->map.id, write_map, asked);
    if (status == STORE_MISSING)
        fault_set(&asked->errand.fault, FAULT_NOT_FOUND, NULL, "There is no such map.");
    return status;
}

static StoreStatus read_maps(StoreRead *read, StoreConnection *connection) {
    MapErrand *asked = CONTAINER_OF(read, MapErrand, errand.read);
    JsonOut *out = &asked->errand.out;
    out_object(out, NULL);
    out_array(out, "maps");
    StoreStatus status = store_get_maps(connection, &asked->map.player, write_map, asked);
    out_array_end(out);
    out_int(out, "most", PLAYER_MOST_MAPS);
    out_object_end(out);
    return status == STORE_FAILED ? status : STORE_OK;
}

// A write may run more than once.
static bool note_change(MapErrand *asked, StoreStatus status) {
    Fault *fault = &asked->errand.fault;
    *fault = (Fault){0};
    if (status == STORE_MISSING)
        fault_set(fault, FAULT_NOT_FOUND, NULL, "This player has no such map.");
    if (status == STORE_CONFLICT)
        fault_set(fault, FAULT_FORBIDDEN, "too_many_maps",
                  "A player keeps at most %d maps. Delete one first.", PLAYER_MOST_MAPS);
    return status != STORE_FAILED;
}

static bool save_map(StoreWrite *write, StoreConnection *connection) {
    MapErrand *asked = CONTAINER_OF(write, MapErrand, errand.write);
    return note_change(asked, asked->is_new ? store_add_map(connection, &asked->map)
                                            : store_change_map(connection, &asked->map));
}

static bool delete_map(StoreWrite *write, StoreConnection *connection) {
    MapErrand *asked = CONTAINER_OF(write, MapErrand, errand.write);
    return note_change(asked, store_delete_map(connection, &asked->map.id, &asked->map.player));
}

static MapErrand *begin(const Api *api, HttpCall *call, PathPart id) {
    MapErrand *asked = errand_create(sizeof *asked, api, call);
    if (id.text)
        asked->map.id = room_id_read(id.text, id.length);
    if (call->method == HTTP_POST)
        errand_read_player(&asked->errand, &asked->map.player);
    return asked;
}

void route_map(const Api *api, HttpCall *call, PathPart part) {
    MapErrand *asked = begin(api, call, part);
    asked->errand.read.work = read_map;
    errand_run(&asked->errand);
}

void route_my_maps(const Api *api, HttpCall *call, PathPart part) {
    MapErrand *asked = begin(api, call, part);
    asked->errand.read.work = read_maps;
    errand_run(&asked->errand);
}

void route_delete_map(const Api *api, HttpCall *call, PathPart part) {
    MapErrand *asked = begin(api, call, part);
    asked->errand.write.work = delete_map;
    out_json(&asked->errand.out, NULL, "{}");
    errand_run(&asked->errand);
}

// A map takes about as much of the store as a room does, and so counts as one.
static void on_checked(void *context, const char *options, const Fault *fault) {
    MapErrand *asked = context;
    Errand *errand = &asked->errand;
    if (fault) {
        errand->fault = *fault;
    } else {
        json_t *kept = memory_checked(json_string(options));
        json_object_set_new(errand->body, "options", kept);
        asked->map.options = json_string_value(kept);
        asked->map.saved_ms = clock_date(errand->api->real_clock);
        errand->growth = GROWTH_OF_A_MAP + growth_of_text(options);
        errand_spend(errand, &errand->call->allowance->new_rooms, RATE_NEW_ROOMS);
    }
    errand_run(errand);
}

static bool read_saving(MapErrand *asked, NewRoomRequest *request, Fault *fault) {
    const json_t *body = asked->errand.body;
    const json_t *id = in_field(body, "id");
    if (id && !in_text(id))
        return fault_expected(fault, FAULT_BAD_MESSAGE, "id", "the id of one of the player's maps");
    asked->is_new = !id;
    asked->map.id = id ? room_id_read(in_text(id), strlen(in_text(id))) : room_id_random();
    const Game *game =
        request_read_new_room(body, request, fault) ? game_require(in_text(request->game), fault) : NULL;
    if (!game)
        return false;
    asked->map.game = game->name;
    return game_has_level(game, request->options) ||
           fault_expected(fault, FAULT_BAD_OPTIONS, "options", "those of a level of one's own");
}

void route_save_map(const Api *api, HttpCall *call, PathPart part) {
    MapErrand *asked = begin(api, call, part);
    Errand *errand = &asked->errand;
    errand->write.work = save_map;
    errand->read.work = read_map;
    NewRoomRequest request;
    if (!errand->fault.code && read_saving(asked, &request, &errand->fault))
        hall_read_options(api->hall, &request, on_checked, asked);
    else
        errand_run(errand);
}
