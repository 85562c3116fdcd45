// A call for a match, on the loop. It prepares what matchmaker.c must not spend the writer's time on: a room
// in case one is needed, and whether the round of the key's earlier match is over. Afterwards it tells the
// rooms concerned, if they are here. Calls go one at a time, so that they add little to any one commit.
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "hall/internal.h"
#include "protocol/tally.h"
#include "store/growth.h"
#include "store/matching.h"

struct Match {
    Hall *hall;
    HallAsker asker;
    char name[NAME_SIZE];
    Draft draft;
    MatchQuestion question;
    MatchAnswer answer;
    Fault no_room; // why none may be made

    StoreRead read;
    StoredMatch earlier;
    ViewRequest view;
    StoreWrite write;
    RoomTask task;
    FairPlace place;
};

static void on_drafted(Work *work);

static void begin_next(Hall *hall) {
    FairPlace *next = fair_take(&hall->matches, NULL);
    hall->is_matching = next != NULL;
    if (!next)
        return;
    Account *outer = account_enter(next->payer);
    draft_begin(&CONTAINER_OF(next, Match, place)->draft, &hall->host, on_drafted);
    account_leave(outer);
}

static void finish(Match *match, const Fault *fault) {
    Hall *hall = match->hall;
    match->asker.done(match->asker.context, &match->answer.room,
                      match->draft.game->seats.names[match->answer.seat], fault);
    buffer_free(&match->question.shunned);
    sodium_memzero(match->question.key, sizeof match->question.key);
    draft_free(&match->draft);
    free(match);
    begin_next(hall);
}

static void fail(Match *match, StoreStatus status) {
    Fault fault = store_fault(status);
    finish(match, &fault);
}

// The seat is stored, whatever has become of the room.
static void on_room_told(RoomTask *task, Room *room, const Fault *fault) {
    (void)room, (void)fault;
    finish(CONTAINER_OF(task, Match, task), NULL);
}

static void on_decided(StoreJob *job, StoreStatus status) {
    Match *match = CONTAINER_OF(job, Match, write.job);
    Hall *hall = match->hall;
    const MatchAnswer *answer = &match->answer;
    if (status != STORE_OK) {
        fail(match, status);
        return;
    }
    Allowance *allowance = match->asker.allowance;
    account_store(allowance->account, GROWTH_OF_A_MATCH);
    if (answer->paired_in)
        pairings_note(hall, allowance, answer->paired_in, answer->seat);
    if (answer->outcome == MATCH_CREATED) {
        tally.rooms_created++;
        account_store(allowance->account, growth_of_room(&match->draft.room, &match->draft.round.stored));
        rate_take(&allowance->new_rooms, RATE_NEW_ROOMS, clock_now(hall->host.real_clock));
    }
    residents_tell_of_match(hall, &answer->left);
    residents_tell_of_match(hall, &answer->room);
    Room *room = residents_find(hall, &answer->room);
    match->task.run = on_room_told;
    if (room)
        room_enqueue(room, &match->task);
    else
        finish(match, answer->outcome == MATCH_NEEDS_ROOM ? &match->no_room : NULL);
}

static bool write_match(StoreWrite *write, StoreConnection *connection) {
    Match *match = CONTAINER_OF(write, Match, write);
    return matchmaker_decide(connection, &match->question, &match->answer);
}

static void decide(Match *match) {
    Hall *hall = match->hall;
    match->question.date = clock_date(hall->host.clock);
    match->question.may_create = rate_check(&match->asker.allowance->new_rooms, RATE_NEW_ROOMS,
                                            clock_now(hall->host.real_clock), &match->no_room);
    pairings_list_shunned(hall, match->asker.allowance, &match->question.shunned);
    match->write = (StoreWrite){.job.done = on_decided, .match_order = STORE_AS_MATCH, .work = write_match};
    store_write(hall->store, &match->write);
}

// A new name is a change to `members`, like any other.
static bool check_name(const Match *match, const RoomRecord *record, Fault *fault) {
    Credentials caller = record_credentials(record, match->question.key, &match->question.player);
    SeatSet own = record_seats_of(record, &caller);
    Room *room = residents_find(match->hall, &record->id);
    bool is_renamed =
        own && match->question.name && strcmp(match->name, record->seats[seat_first(own)].name) != 0;
    return !is_renamed || !room || room_spend_change(room, fault);
}

static void on_earlier_room(ViewRequest *request, const RoomView *view, const Fault *fault) {
    Match *match = CONTAINER_OF(request, Match, view);
    Fault refusal;
    if (view && play_is_over(&view->record.play))
        match->question.ended = (StoredMatch){.room = view->record.id, .round = view->record.round.number};
    if (!view && fault->code != FAULT_NO_SUCH_ROOM && fault->code != FAULT_UNKNOWN_GAME)
        finish(match, fault);
    else if (view && !check_name(match, &view->record, &refusal))
        finish(match, &refusal);
    else
        decide(match);
}

static StoreStatus read_earlier(StoreRead *read, StoreConnection *connection) {
    Match *match = CONTAINER_OF(read, Match, read);
    return store_get_match(connection, &match->question.hash, &match->earlier);
}

static void on_earlier(StoreJob *job, StoreStatus status) {
    Match *match = CONTAINER_OF(job, Match, read.job);
    if (status == STORE_OK)
        hall_view(match->hall, &match->earlier.room, &match->view);
    else if (status == STORE_MISSING)
        decide(match);
    else
        fail(match, status);
}

static void on_drafted(Work *work) {
    Match *match = CONTAINER_OF(work, Match, draft.work);
    Fault *fault = &match->draft.fault;
    if (!fault->code && !match->draft.match_options)
        fault_expected(fault, FAULT_BAD_OPTIONS, "options", "those of a game between people, with no bot");
    if (fault->code || !rate_check_growth(match->place.payer, clock_now(match->hall->host.real_clock), fault))
        finish(match, fault);
    else
        store_read(match->hall->store, &match->read);
}

void hall_match(Hall *hall, const MatchRequest *request, HallAsker asker) {
    Fault fault;
    const Game *game = game_require(in_text(request->game), &fault);
    if (!game ||
        !(game->matches || fault_expected(&fault, FAULT_BAD_OPTIONS, "game", "a game that has matches"))) {
        asker.done(asker.context, NULL, NULL, &fault);
        return;
    }
    Match *match = memory_zeroed(sizeof *match);
    *match = (Match){
        .hall = hall,
        .asker = asker,
        .draft = draft_of(game, request->options),
        .question = {.hash = secret_hash(&(RoomId){""}, request->key),
                     .player = secret_hash_player(request->player),
                     .name = request->name ? match->name : NULL,
                     .draft = &match->draft},
        .read = {.job = {.done = on_earlier, .place.is_for_play = true}, .work = read_earlier},
        .place.payer = asker.allowance->account,
        .view.done = on_earlier_room,
    };
    match->draft.room.settings.listed = true;
    snprintf(match->question.key, sizeof match->question.key, "%s", request->key);
    snprintf(match->name, sizeof match->name, "%s", request->name ? request->name : "");
    fair_add(&hall->matches, &match->place);
    if (!hall->is_matching)
        begin_next(hall);
}
