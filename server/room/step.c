// A change to the game that is on disk before anyone hears of it. It is played on a copy of the state, and
// its update is encoded once. When it is stored, the copy replaces the state and the update goes out.
#include <string.h>

#include "base/memory.h"
#include "room/internal.h"
#include "room/round_records.h"

typedef struct {
    Change change;
    Play next;
    Packet *update;
    BacklogPart backlog;
    StoredEntry entry; // with no action unless one is logged
    JsonOut action;
    StoredResult result;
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
    if (change->member)
        pace_count_action(room, change->member);
    room->ticks.has_origin = false;
    update_send(room, packet_hold(step->update));
}

static void clean_up(Change *change) {
    Step *step = CONTAINER_OF(change, Step, change);
    play_free(&step->next);
    packet_release(step->update);
    round_tail_free(&step->backlog.tail);
    buffer_free(&step->action.text);
}

// Takes over `next`, the round's state after the step, and the packet.
static Step *create_step(Room *room, Play next, Packet *update) {
    const RoomRecord *record = &room->view.record;
    Step *step = memory_zeroed(sizeof *step);
    step->change.publish = publish;
    step->change.clean_up = clean_up;
    step->next = next;
    step->update = update;
    backlog_take(room, &next, record->seq + 1, &step->backlog, &step->change.write);
    if (play_is_over(&next) && !play_is_over(&record->play) &&
        round_result(record, &next, room_date(room), &step->result))
        STORE_ADD(&step->change.write, STORE_ADD_RESULT, .result = &step->result);
    return step;
}

Change *step_end_round(Room *room, Play next, Packet *update) {
    return &create_step(room, next, update)->change;
}

static void publish_restart(Change *change) {
    const NewRound *round = &CONTAINER_OF(change, Restart, step.change)->round;
    RoomRecord *record = &change->room->view.record;
    record->round = round->stored;
    record->round.names = NULL;
    record->names = round->names;
    record->last_ms = 0;
    publish(change);
}

static void clean_up_restart(Change *change) {
    new_round_free(&CONTAINER_OF(change, Restart, step.change)->round);
    clean_up(change);
}

static Packet *restart_update(const Room *room, const NewRound *round) {
    RoomRecord next = room->view.record;
    next.round = round->stored;
    JsonOut update = update_begin(room, &next);
    out_object(&update, NULL);
    out_string(&update, "kind", "restarted");
    if (next.game->ticks)
        out_int(&update, "tick", play_tick(&round->play));
    out_object_end(&update);
    return update_end(&update, &round->play);
}

// The backlog comes before the new round, because it may belong to one that this pushes out.
static Change *restart(Room *room) {
    const RoomRecord *record = &room->view.record;
    Restart *restart = memory_zeroed(sizeof *restart);
    Step *step = &restart->step;
    NewRound *round = &restart->round;
    json_t *options = in_parse(record->options, strlen(record->options), NULL);
    *round = new_round(record->game, options, record->round.number + 1, record->seats, room_date(room));
    json_decref(options);
    round->stored.first_seq = record->seq + 1;
    round->stored.first_index = round->stored.end_index = record->round.end_index;

    step->change = (Change){.publish = publish_restart, .clean_up = clean_up_restart};
    step->update = restart_update(room, round);
    step->next = round->play;
    round->play = (Play){0};
    backlog_take(room, &record->play, record->seq, &step->backlog, &step->change.write);
    STORE_ADD(&step->change.write, STORE_ADD_ROUND, .round = &round->stored);
    if (limits.keep_rounds > 0)
        STORE_ADD(&step->change.write, STORE_DROP_ROUNDS,
                  .number = round->stored.number - limits.keep_rounds);
    return &step->change;
}

Change *step_act(Room *room, const GameAction *action, int seat, Fault *fault) {
    if (action->kind == GAME_RESTART)
        return backlog_check_store(room, fault) ? restart(room) : NULL;
    JsonOut update = update_begin(room, NULL);
    Play next = play_copy(&room->view.record.play);
    if (play_apply(&next, action, seat, &update, fault) != GAME_SHOWN || !backlog_check_store(room, fault)) {
        play_free(&next);
        buffer_free(&update.text);
        return NULL;
    }
    Step *step = create_step(room, next, update_end(&update, &next));
    game_write_action(next.game, action, &step->action);
    step->entry = update_entry(room, seat, GAME_SHOWN);
    step->entry.action = buffer_text(&step->action.text);
    STORE_ADD(&step->change.write, STORE_ADD_ACTION, .entries = &step->entry);
    return &step->change;
}
