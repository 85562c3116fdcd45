// Makes a room. It comes into memory when somebody joins it.
#include <stdlib.h>

#include "base/memory.h"
#include "hall/internal.h"
#include "protocol/tally.h"

typedef struct {
    Draft draft;
    StoreWrite write;
    Hall *hall;
    HallAsker asker;
} Creation;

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
    Allowance *allowance = creation->asker.allowance;
    if (fault->code || !rate_check_growth(allowance->account, now, fault) ||
        !rate_spend(&allowance->new_rooms, RATE_NEW_ROOMS, now, fault)) {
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
    *draft = draft_of(game, request->options);
    draft->room.settings.listed = request->listed;
    draft->room.has_invite = request->invite != NULL;
    if (request->invite)
        draft->room.invite = secret_hash(&draft->room.id, request->invite);
    draft_begin(draft, &hall->host, on_drafted);
}

typedef struct {
    Draft draft;
    OptionsRead *done;
    void *context;
} Trial;

static void on_tried(Work *work) {
    Trial *trial = CONTAINER_OF(work, Trial, draft.work);
    const Draft *draft = &trial->draft;
    trial->done(trial->context, draft->room.options, draft->fault.code ? &draft->fault : NULL);
    draft_free(&trial->draft);
    free(trial);
}

void hall_read_options(Hall *hall, const NewRoomRequest *request, OptionsRead *done, void *context) {
    Fault fault;
    const Game *game = game_require(in_text(request->game), &fault);
    if (!game) {
        done(context, NULL, &fault);
        return;
    }
    Trial *trial = memory_zeroed(sizeof *trial);
    *trial = (Trial){draft_of(game, request->options), done, context};
    trial->draft.is_trial = true;
    draft_begin(&trial->draft, &hall->host, on_tried);
}
