// A change to the game that is on disk before anyone hears of it. It is played on a copy of the state.
// When it is stored, the copy replaces the state and the update goes out.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "room/internal.h"
#include "room/round_records.h"

typedef struct {
    Change change;
    Play next;
    Update update;
    bool changes_free_in;
    BacklogPart backlog;
    StoredEntry entry; // with no action unless one is logged
    JsonOut action;
    JsonOut clock;
    StoredResult result;
    GameAward award;
    StoredAward stored_award;
    Score score;
    JsonOut score_text; // empty unless the score changes
    StoredSummary summary;
    JsonOut outcome;
} Step;

typedef struct {
    Step step;
    NewRound round; // without its play
} Restart;

static void publish(Change *change) {
    Step *step = CONTAINER_OF(change, Step, change);
    Room *room = change->room;
    RoomRecord *record = &room->view.record;
    backlog_confirm(room, &step->backlog);
    play_free(&record->play);
    record->play = step->next;
    step->next = (Play){0};
    if (step->entry.action) {
        record->round.end_index++;
        record->last_ms = step->entry.ms;
    }
    if (step->score_text.text.length > 0)
        record->score = step->score;
    if (change->member && !change->is_sequel)
        pace_count_action(room, change->member);
    ticks_follow_step(room);
    clocks_follow_step(room);
    bool has_offer = room->view.offer.is_open;
    update_send(room, &step->update);
    if (step->changes_free_in && !has_offer)
        members_announce(room, NULL);
}

static void clean_up(Change *change) {
    Step *step = CONTAINER_OF(change, Step, change);
    play_free(&step->next);
    update_free(&step->update);
    round_tail_free(&step->backlog.tail);
    buffer_free(&step->action.text);
    buffer_free(&step->clock.text);
    buffer_free(&step->score_text.text);
    buffer_free(&step->outcome.text);
}

static void add_results(Room *room, Step *step) {
    const RoomRecord *record = &room->view.record;
    if (round_result(record, &step->next, room_date(room), &step->result))
        STORE_ADD(&step->change.write, STORE_ADD_RESULT, .result = &step->result);
    if (award_find(&step->next, &step->award) && step->award.level[0]) {
        step->stored_award =
            (StoredAward){record->game->name, step->award.level, step->award.stars, step->award.score};
        STORE_ADD(&step->change.write, STORE_ADD_AWARD, .award = &step->stored_award);
    }
    GameOutcome outcome;
    if (!outcome_find(&step->next, &outcome))
        return;
    outcome_write_found(&outcome, record->game, &step->outcome, NULL);
    STORE_ADD(&step->change.write, STORE_SET_OUTCOME, .number = record->round.number,
              .outcome = buffer_text(&step->outcome.text));
    step->score = record->score;
    if (!score_add(&step->score, &step->next))
        return;
    score_write(&step->score, record->game, &step->score_text, NULL);
    STORE_ADD(&step->change.write, STORE_SET_SCORE, .score = buffer_text(&step->score_text.text));
}

// Most moves change only who is waited for, and that goes in their own entry. The ticks' progress has it all.
static void add_summary(const RoomRecord *record, Step *step) {
    StoredSummary before = round_summary(&record->play);
    step->summary = round_summary(&step->next);
    if (!record->game->ticks &&
        (step->summary.is_over != before.is_over || strcmp(step->summary.status, before.status) != 0))
        STORE_ADD(&step->change.write, STORE_SET_SUMMARY, .number = record->round.number,
                  .summary = &step->summary);
}

// Whether and when an absent player's seat can be freed depends on how the round stands.
static bool changes_free_in(const Room *room, const Play *next) {
    const RoomRecord *record = &room->view.record;
    if (!next->turns)
        return false;
    SeatSet absent = record_seats_of(record, NULL) & ~room->view.online;
    return (absent && play_is_on(next) != play_is_on(&record->play)) ||
           (!play_has_clock(next) && (absent & (next->turns->waited ^ record->play.turns->waited)));
}

// Takes over `next`, the round's state after the step, and the update.
static Step *create_step(Room *room, Play next, Update update) {
    const RoomRecord *record = &room->view.record;
    Step *step = memory_zeroed(sizeof *step);
    step->change = (Change){
        .is_step = true, .moves_contest = next.game->live != NULL, .publish = publish, .clean_up = clean_up};
    step->next = next;
    step->update = update;
    step->changes_free_in = changes_free_in(room, &next);
    backlog_take(room, &next, record->seq + 1, &step->backlog, &step->change.write);
    add_summary(record, step);
    if (play_is_over(&next) && !play_is_over(&record->play))
        add_results(room, step);
    return step;
}

Change *step_end_round(Room *room, Play next, Update update) {
    return &create_step(room, next, update)->change;
}

static void publish_restart(Change *change) {
    NewRound *round = &CONTAINER_OF(change, Restart, step.change)->round;
    RoomRecord *record = &change->room->view.record;
    record->round = round->stored;
    record->round.names = NULL;
    free(record->names);
    record->names = round->stored.names;
    round->stored.names = NULL;
    record->last_ms = 0;
    publish(change);
}

static void clean_up_restart(Change *change) {
    new_round_free(&CONTAINER_OF(change, Restart, step.change)->round);
    clean_up(change);
}

static Update restart_update(const Room *room, const Play *next) {
    Update update = update_begin(room);
    out_object(&update.out, NULL);
    out_string(&update.out, "kind", "restarted");
    if (next->game->ticks)
        out_int(&update.out, "tick", play_tick(next));
    out_object_end(&update.out);
    return update;
}

// The backlog comes before the new round, because it may belong to one that this pushes out.
static Change *restart(Room *room) {
    const RoomRecord *record = &room->view.record;
    Restart *restart = memory_zeroed(sizeof *restart);
    Step *step = &restart->step;
    NewRound *round = &restart->round;
    json_t *options = in_parse(record->options, strlen(record->options), NULL);
    *round = new_round(record->game, options, record, room_date(room));
    json_decref(options);
    round->stored.first_seq = record->seq + 1;
    round->stored.first_index = round->stored.end_index = record->round.end_index;

    step->change = (Change){
        .is_step = true, .moves_contest = true, .publish = publish_restart, .clean_up = clean_up_restart};
    step->update = restart_update(room, &round->play);
    step->next = round->play;
    round->play = (Play){0};
    backlog_take(room, &record->play, record->seq, &step->backlog, &step->change.write);
    STORE_ADD(&step->change.write, STORE_ADD_ROUND, .round = &round->stored);
    if (limits.keep_rounds > 0)
        STORE_ADD(&step->change.write, STORE_DROP_ROUNDS,
                  .number = round->stored.number - limits.keep_rounds);
    return &step->change;
}

static void add_entry(Room *room, Step *step, const GameAction *action, int seat, int64_t ms) {
    const Play *next = &step->next;
    game_write_action(next->game, action, &step->action);
    step->entry = update_entry(room, seat, GAME_SHOWN, ms);
    step->entry.action = buffer_text(&step->action.text);
    step->entry.waits = play_waited_seats(next);
    if (play_has_clock(next)) {
        turns_write_clock(next->turns, next->game, 0, true, &step->clock, NULL);
        step->entry.clock = buffer_text(&step->clock.text);
    }
    STORE_ADD(&step->change.write, STORE_ADD_ACTION, .entries = &step->entry);
}

static void finish(Work *work) {
    Step *step = CONTAINER_OF(work, Step, change.work);
    play_finish(&step->next, &step->update.out);
}

Change *step_act(Room *room, const GameAction *action, int seat, Fault *fault) {
    if (action->kind == GAME_RESTART)
        return backlog_check_store(room, fault) ? restart(room) : NULL;
    if (!clocks_check_action(room, action, fault))
        return NULL;
    int64_t ms = update_ms(room);
    Update update = update_begin(room);
    Play next = play_copy(&room->view.record.play);
    if (next.turns)
        turns_pass_time(next.turns, ms, view_spent_ms(&room->view));
    if (play_apply(&next, action, seat, &update.out, fault) != GAME_SHOWN ||
        !backlog_check_store(room, fault)) {
        play_free(&next);
        update_free(&update);
        return NULL;
    }
    Step *step = create_step(room, next, update);
    add_entry(room, step, action, seat, ms);
    if (play_is_unfinished(&next))
        step->change.work.run = finish;
    return &step->change;
}
