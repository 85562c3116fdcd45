// Makes a room. Its options are read here, once, and stored in their plain form with its first round.
// It comes into memory when somebody joins it.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "hall/internal.h"
#include "protocol/tally.h"

typedef struct {
    Draft draft;
    StoreWrite write;
    Hall *hall;
    HallAsker asker;
} Creation;

static void prepare(Work *work) {
    Draft *draft = CONTAINER_OF(work, Draft, work);
    const Game *game = draft->game;
    json_t *given = in_parse(draft->given, strlen(draft->given), NULL);
    json_t *options = game_read_new_options(game, given, &draft->fault);
    json_decref(given);
    if (!options)
        return;
    draft->room.game = memory_checked(strdup(game->name));
    draft->room.options = memory_checked(json_dumps(options, JSON_COMPACT));
    draft->round = new_round(game, options, 1, NULL, draft->room.created_ms);
    if (game->matches && !play_bot_seats(&draft->round.play))
        draft->match_options = game_match_options(game, options);
    json_decref(options);
}

Draft draft_of(const Game *game, const json_t *options, void (*done)(Work *work)) {
    return (Draft){
        .work = {.run = prepare, .done = done},
        .game = game,
        .given = memory_checked(options ? json_dumps(options, JSON_COMPACT) : strdup("{}")),
        .room.id = room_id_random(),
    };
}

void draft_begin(Hall *hall, Draft *draft) {
    draft->room.created_ms = clock_date(hall->host.clock);
    work_start(hall->host.loop, &draft->work);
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

static void finish(Creation *creation, const Fault *fault) {
    creation->asker.done(creation->asker.context, &creation->draft.room.id, NULL, fault);
    draft_free(&creation->draft);
    free(creation);
}

static void on_stored(StoreJob *job, StoreStatus status) {
    tally.rooms_created += status == STORE_OK;
    Fault fault = store_fault(status);
    finish(CONTAINER_OF(job, Creation, write.job), status == STORE_OK ? NULL : &fault);
}

static void on_drafted(Work *work) {
    Creation *creation = CONTAINER_OF(work, Creation, draft.work);
    Fault *fault = &creation->draft.fault;
    int64_t now = clock_now(creation->hall->host.real_clock);
    if (fault->code || !rate_spend(&creation->asker.allowance->new_rooms, RATE_NEW_ROOMS, now, fault)) {
        finish(creation, fault);
        return;
    }
    creation->write.job.done = on_stored;
    draft_add_to(&creation->draft, &creation->write);
    store_write(creation->hall->store, &creation->write);
}

void hall_create_room(Hall *hall, const NewRoomRequest *request, HallAsker asker) {
    Fault fault;
    const Game *game = game_require(in_text(request->game), &fault);
    if (!game) {
        asker.done(asker.context, NULL, NULL, &fault);
        return;
    }
    Creation *creation = memory_zeroed(sizeof *creation);
    creation->hall = hall;
    creation->asker = asker;
    Draft *draft = &creation->draft;
    *draft = draft_of(game, request->options, on_drafted);
    draft->room.settings.listed = request->listed;
    draft->room.has_invite = request->invite != NULL;
    if (request->invite)
        draft->room.invite = secret_hash(&draft->room.id, request->invite);
    draft_begin(hall, draft);
}
