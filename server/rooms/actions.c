// From a member's action to an update: the checks in their order, consent, and the commit.
#include "base/memory.h"
#include "protocol/message.h"
#include "rooms/internal.h"

// The room's next state, and what is to be stored and sent for it. `next.stored` is for a restart.
typedef struct {
    Commit commit;
    NewRound next;
    StoredEntry entry;
    JsonOut action;
    Frame *update;
} Step;

static void publish(Commit *commit) {
    Step *step = CONTAINER_OF(commit, Step, commit);
    Room *room = commit->room;
    RoomRecord *record = &room->record;
    play_free(&record->play);
    record->play = step->next.play;
    step->next.play = (Play){0};
    record->seq++;
    record->last_ms = step->entry.ms;
    if (commit->write.new_round) {
        record->round = step->next.stored.number;
        record->started_ms = step->next.stored.started_ms;
        record->names = step->next.names;
    } else
        record->next_place++;

    clock_cancel_alarm(room->hall->clock, &room->plan_alarm);
    members_broadcast(room, frame_hold(step->update), NULL);
    if (room->offer.is_open) {
        room->offer.is_open = false;
        members_announce(room, NULL);
    }
}

static void clean_up(Commit *commit) {
    Step *step = CONTAINER_OF(commit, Step, commit);
    round_free(&step->next);
    buffer_free(&step->action.text);
    frame_release(step->update);
}

static void prepare_restart(Step *step, const Room *room, JsonOut *events) {
    const RoomRecord *record = &room->record;
    step->next = round_begin(room->hall, record->game, record->options, record->seats);
    step->next.stored.number = record->round + 1;
    step->next.stored.first_seq = record->seq + 1;
    step->next.stored.first_place = record->next_place;
    step->commit.write.new_round = &step->next.stored;
    out_object(events, NULL);
    out_string(events, "kind", "restarted");
    out_object_end(events);
}

static void prepare_entry(Step *step, const Room *room, const GameAction *action, int seat) {
    const RoomRecord *record = &room->record;
    // The date can be set back; the log's times never run backwards.
    int64_t ms = clock_date(room->hall->clock) - record->started_ms;
    game_write_action(record->game, action, &step->action);
    step->entry = (StoredEntry){
        .place = record->next_place,
        .seq = record->seq + 1,
        .ms = ms > record->last_ms ? ms : record->last_ms,
        .seat = record->game->seats.names[seat],
        .action = buffer_text(&step->action.text),
    };
    step->commit.write.new_entry = &step->entry;
}

// Plays the action on a copy of the state. NULL if the rules refuse it.
static Step *prepare_step(Room *room, const GameAction *action, int seat, Fault *fault) {
    const RoomRecord *record = &room->record;
    bool is_restart = action->kind == GAME_RESTART;
    JsonOut update = {0};
    message_begin(&update, "update", NULL);
    out_int(&update, "seq", record->seq + 1);
    out_int(&update, "round", record->round + is_restart);
    out_array(&update, "events");

    Play next = {0};
    if (!is_restart) {
        next = play_copy(&record->play);
        if (!play_apply(&next, action, seat, &update, fault)) {
            play_free(&next);
            buffer_free(&update.text);
            return NULL;
        }
    }
    Step *step = memory_zeroed(sizeof *step);
    step->commit = (Commit){.room = room, .publish = publish, .clean_up = clean_up};
    step->next.play = next;
    if (is_restart)
        prepare_restart(step, room, &update);
    else
        prepare_entry(step, room, action, seat);

    out_array_end(&update);
    game_write_state(record->game, step->next.play.state, &update, "state");
    step->update = message_end(&update);
    return step;
}

void room_perform(Room *room, Member *member, const GameAction *action, int seat) {
    Fault fault;
    Step *step = prepare_step(room, action, seat, &fault);
    if (!step) {
        room_finish(room, member, &fault);
        return;
    }
    step->commit.member = member;
    room_commit(&step->commit);
}

// A key that holds several seats acts for the one that is to move.
static int acting_seat(const Room *room, SeatSet seats) {
    int to_move = room->record.game->seat_to_move(room->record.play.state);
    return seats & seat_bit(to_move) ? to_move : __builtin_ctz(seats);
}

static bool lacks_consent(const Room *room, int kind, int seat) {
    const Offer *offer = &room->offer;
    bool is_offered_by_other = offer->is_open && offer->kind == kind && offer->by != seat;
    return !is_offered_by_other && room->record.game->needs_consent(room->record.play.state, kind) &&
           seats_have_two_people(room);
}

static bool make_offer(Room *room, const GameAction *action, int seat, Fault *fault) {
    Play trial = play_copy(&room->record.play);
    bool is_allowed = action->kind == GAME_RESTART || play_apply(&trial, action, seat, NULL, fault);
    play_free(&trial);
    bool is_repeated = room->offer.is_open && room->offer.kind == action->kind;
    if (is_allowed && !is_repeated) {
        room->offer = (Offer){.is_open = true, .kind = action->kind, .by = seat};
        members_announce(room, NULL);
    }
    return is_allowed;
}

static bool check_seq(const Room *room, const Request *request, Fault *fault) {
    return !request->act.has_seq || request->act.seq == room->record.seq ||
           fault_set(fault, FAULT_STALE, NULL, "The room is at seq %lld.", (long long)room->record.seq);
}

void room_act(Room *room, Member *member, const Request *request) {
    Fault fault;
    GameAction action;
    if (!seats_require(member, &fault) || !check_seq(room, request, &fault) ||
        !game_read_action(room->record.game, request->act.action, &action, &fault)) {
        room_finish(room, member, &fault);
        return;
    }
    int seat = acting_seat(room, member->seats);
    if (lacks_consent(room, action.kind, seat))
        room_finish(room, member, make_offer(room, &action, seat, &fault) ? NULL : &fault);
    else
        room_perform(room, member, &action, seat);
}

void room_decline(Room *room, Member *member, const Request *request) {
    (void)request;
    Fault fault;
    bool is_seated = seats_require(member, &fault);
    if (is_seated && room->offer.is_open) {
        room->offer.is_open = false;
        members_announce(room, NULL);
    }
    room_finish(room, member, is_seated ? NULL : &fault);
}
