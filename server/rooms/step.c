// A change to the game that is on disk before anyone hears of it. It is played on a copy of the
// state, which replaces the state once it is stored.
#include "base/memory.h"
#include "rooms/internal.h"

typedef struct {
    Commit commit;
    NewRound next; // but for a restart, only its play is used
    StoredEntry entry;
    JsonOut action;
    JournalCopy journal;
    StoredResult result;
    Frame *update;
} Step;

static void publish(Commit *commit) {
    Step *step = CONTAINER_OF(commit, Step, commit);
    Room *room = commit->room;
    RoomRecord *record = &room->record;
    journal_confirm(room, &step->journal);
    play_free(&record->play);
    record->play = step->next.play;
    step->next.play = (Play){0};
    if (commit->write.new_round) {
        record->round = step->next.stored.number;
        record->rules = step->next.stored.rules;
        record->seed = step->next.stored.seed;
        record->started_ms = step->next.stored.started_ms;
        record->names = step->next.names;
        record->last_ms = 0;
    } else if (commit->write.new_entry) {
        record->next_place++;
        record->last_ms = step->entry.ms;
    }
    if (commit->member)
        pace_count_action(room, commit->member);
    live_begin(room);
    update_send(room, frame_hold(step->update));
}

static void clean_up(Commit *commit) {
    Step *step = CONTAINER_OF(commit, Step, commit);
    round_free(&step->next);
    buffer_free(&step->action.text);
    round_tail_free(&step->journal.tail);
    frame_release(step->update);
}

static Step *create_step(Room *room, Member *member, Frame *update) {
    Step *step = memory_zeroed(sizeof *step);
    step->commit = (Commit){.room = room, .member = member, .publish = publish, .clean_up = clean_up};
    step->update = update;
    return step;
}

// Takes over `next`, the round's state after the step.
static void commit_step(Step *step, Play next) {
    Room *room = step->commit.room;
    step->next.play = next;
    journal_copy(room, &next, room->record.seq + 1, &step->journal, &step->commit.write);
    if (round_result(room, &next, &step->result)) {
        step->commit.write.round = room->record.round;
        step->commit.write.result = &step->result;
    }
    room_commit(&step->commit);
}

static void restart(Room *room, Member *member) {
    const RoomRecord *record = &room->record;
    json_t *options = round_options(room);
    NewRound next = round_begin(room->hall, record->game, options, record->seats);
    json_decref(options);
    next.stored.number = record->round + 1;
    next.stored.first_seq = record->seq + 1;
    next.stored.first_place = record->next_place;

    JsonOut update = update_begin(room, next.stored.number);
    out_object(&update, NULL);
    out_string(&update, "kind", "restarted");
    if (record->game->ticks)
        out_int(&update, "tick", play_tick(&next.play));
    out_object_end(&update);

    Step *step = create_step(room, member, update_end(&update, &next.play));
    step->next = next;
    step->commit.write.new_round = &step->next.stored;
    step->commit.write.kept_rounds = limits.keep_rounds;
    if (!seats_have_two_people(room))
        reseat_guard(room, &step->commit.write);
    journal_copy(room, &record->play, record->seq, &step->journal, &step->commit.write);
    room_commit(&step->commit);
}

static bool check_store(const Room *room, Fault *fault) {
    if (!journal_is_stuck(room))
        return true;
    *fault = hall_store_fault(STORE_FAILED);
    return false;
}

void step_act(Room *room, Member *member, const GameAction *action, int seat) {
    Fault fault;
    if (action->kind == GAME_RESTART) {
        if (check_store(room, &fault))
            restart(room, member);
        else
            room_finish(room, member, &fault);
        return;
    }
    JsonOut update = update_begin(room, room->record.round);
    Play next = play_copy(&room->record.play);
    GameEffect effect = play_apply(&next, action, seat, &update, &fault);
    if (effect != GAME_SHOWN || !check_store(room, &fault)) {
        play_free(&next);
        buffer_free(&update.text);
        room_finish(room, member, effect == GAME_IGNORED ? NULL : &fault);
        return;
    }
    Step *step = create_step(room, member, update_end(&update, &next));
    game_write_action(next.game, action, &step->action);
    step->entry = update_entry(room, seat, effect);
    step->entry.action = buffer_text(&step->action.text);
    step->commit.write.new_entry = &step->entry;
    commit_step(step, next);
}

static void pause_before_the_end(Commit *commit) {
    live_pause(commit->room);
}

void step_end_round(Room *room, Play next, Frame *update) {
    Step *step = create_step(room, NULL, update);
    step->commit.reject = pause_before_the_end;
    commit_step(step, next);
}
