#include "room/draft.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static bool check_seed(Draft *draft, const json_t *options) {
    if (draft->is_for_a_test || !game_has_secret_seed(draft->game) || !in_field(options, "seed"))
        return true;
    fault_set(&draft->fault, FAULT_BAD_OPTIONS, "bad_value",
              "A `seed` would give away what this game hides, so it needs a server with --test-clock.");
    return fault_blame(&draft->fault, "seed");
}

static void prepare(Work *work) {
    Draft *draft = CONTAINER_OF(work, Draft, work);
    const Game *game = draft->game;
    json_t *given = in_parse(draft->given, strlen(draft->given), NULL);
    json_t *options = check_seed(draft, given) ? game_read_new_options(game, given, &draft->fault) : NULL;
    json_decref(given);
    if (!options)
        return;
    draft->room.game = memory_checked(strdup(game->name));
    draft->room.options = memory_checked(json_dumps(options, JSON_COMPACT));
    if (!draft->is_trial)
        draft->round = new_round(game, options, NULL, draft->room.created_ms);
    if (!draft->is_trial && game->matches && !play_bot_seats(&draft->round.play))
        draft->match_options = game_match_options(game, options);
    json_decref(options);
}

Draft draft_of(const Game *game, const json_t *options) {
    return (Draft){
        .work.run = prepare,
        .game = game,
        .given = memory_checked(options ? json_dumps(options, JSON_COMPACT) : strdup("{}")),
        .room.id = room_id_random(),
    };
}

void draft_begin(Draft *draft, const RoomHost *host, void (*done)(Work *work)) {
    draft->work.done = done;
    draft->is_for_a_test = clock_is_frozen(host->clock);
    draft->room.created_ms = clock_date(host->clock);
    work_start_in_line(host->loop, WORK_OPTIONS, &draft->work);
}

void draft_add_to(Draft *draft, StoreWrite *write) {
    STORE_ADD(write, STORE_ADD_ROOM, .room = &draft->room);
    STORE_ADD(write, STORE_ADD_ROUND, .round = &draft->round.stored);
}

void draft_free(Draft *draft) {
    free(draft->given);
    stored_room_free(&draft->room);
    new_round_free(&draft->round);
    free(draft->match_options);
}
