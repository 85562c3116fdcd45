// Stores a new room with its first round. It comes into memory when somebody visits it.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "rooms/internal.h"

typedef struct {
    StoreWrite write;
    StoredRoom room;
    NewRound round;
    HallCreated *done;
    void *context;
} Creation;

static void on_stored(StoreJob *job, StoreStatus status) {
    Creation *creation = CONTAINER_OF(job, Creation, write.job);
    Fault fault = hall_store_fault(status);
    creation->done(creation->context, &creation->room.id, status == STORE_OK ? NULL : &fault);
    stored_room_free(&creation->room);
    round_free(&creation->round);
    free(creation);
}

static char *options_text(json_t *options) {
    json_t *given = json_object();
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (options, name, value)
        if (!json_is_null(value))
            json_object_set(given, name, value);
    char *text = memory_checked(json_dumps(given, JSON_COMPACT));
    json_decref(given);
    return text;
}

void hall_create_room(Hall *hall, const NewRoomRequest *request, HallCreated *done, void *context) {
    Fault fault;
    const Game *game = game_find(in_text(request->game));
    if (!game)
        fault_expected(&fault, FAULT_UNKNOWN_GAME, "game", "a game that this server has");
    if (!game || !game_check_options(game, request->options, &fault)) {
        done(context, NULL, &fault);
        return;
    }

    Creation *creation = memory_zeroed(sizeof *creation);
    creation->done = done;
    creation->context = context;
    creation->round = round_begin(hall, game, request->options, (StoredSeat[GAME_MAX_SEATS]){0});
    creation->room = (StoredRoom){
        .id = room_id_random(),
        .game = memory_checked(strdup(game->name)),
        .options = options_text(request->options),
        .has_invite = request->invite != NULL,
        .listed = request->listed,
        .created_ms = creation->round.stored.started_ms,
    };
    if (request->invite)
        creation->room.invite = secret_hash(&creation->room.id, request->invite);
    creation->write = (StoreWrite){
        .job.done = on_stored, .new_room = &creation->room, .new_round = &creation->round.stored};
    store_write(hall->store, &creation->write);
}
