#include "games/duel/duel_rules.h"

#include <assert.h>
#include <string.h>

static_assert((int)DUEL_UNIT_COUNT <= (int)SRPG_MAX_UNITS, "both armies fit");

DuelState duel_start(const DuelSetup *setup) {
    DuelState state = {
        .setup = *setup, .winner = DUEL_NOBODY, .viewer = DUEL_NOBODY, .field.unit_count = DUEL_UNIT_COUNT};
    if (setup->arena)
        duel_lay_out(setup->arena, &state.field.map, &state.ground);
    return state;
}

int duel_to_move(const DuelState *state) {
    return state->status == DUEL_PLAYING ? (int)state->this_turn.side : DUEL_NOBODY;
}

int duel_holder(const SrpgField *field, Cell cell) {
    for (int id = 0; id < field->unit_count; id++)
        if (field->units[id].hp > 0 && srpg_is_same_cell(field->units[id].at, cell))
            return (int)field->units[id].side;
    return DUEL_NOBODY;
}

int duel_flag_lead(const DuelGround *ground, const SrpgField *field, SrpgSide side) {
    int lead = 0;
    for (int flag = 0; flag < ground->flag_count; flag++) {
        int holder = duel_holder(field, ground->flags[flag]);
        if (holder != DUEL_NOBODY)
            lead += holder == (int)side ? 1 : -1;
    }
    return lead;
}

static void end_round(DuelState *state, int winner, DuelCause cause, DuelEvents *events) {
    state->status = DUEL_OVER;
    state->winner = winner;
    state->cause = cause;
    events->has_ended = true;
}

static void begin_turn(DuelState *state, SrpgSide side, DuelEvents *events) {
    state->last_turn = state->this_turn;
    state->this_turn = (DuelTurn){side, .number = state->last_turn.number + (side == state->setup.first)};
    srpg_rest_units(&state->field);
    events->has_begun_turn = true;
    events->has_scored = duel_flag_lead(&state->ground, &state->field, side) > 0;
    if (events->has_scored && ++state->points[side] == DUEL_POINTS_TO_WIN)
        end_round(state, (int)side, DUEL_BY_FLAG, events);
}

int duel_winner_at_the_limit(const DuelState *state) {
    int blues_lead = state->points[DUEL_BLUE] - state->points[DUEL_RED];
    if (blues_lead == 0)
        for (int i = 0; i < DUEL_ARMY_SIZE; i++)
            blues_lead += state->field.units[i].hp - state->field.units[DUEL_ARMY_SIZE + i].hp;
    if (blues_lead == 0)
        return DUEL_NOBODY;
    return blues_lead > 0 ? DUEL_BLUE : DUEL_RED;
}

void duel_end_turn(DuelState *state, DuelEvents *events) {
    SrpgSide next = duel_other(state->this_turn.side);
    if (next == state->setup.first && state->this_turn.number == DUEL_TURN_LIMIT)
        end_round(state, duel_winner_at_the_limit(state), DUEL_BY_TURN_LIMIT, events);
    else
        begin_turn(state, next, events);
}

SrpgVerdict duel_move(DuelState *state, const SrpgOrder *order, DuelEvents *events) {
    DuelTurn *turn = &state->this_turn;
    SrpgRange range;
    SrpgVerdict verdict = srpg_check_order(&state->field, turn->side, order, &range);
    if (verdict != SRPG_ACCEPTED)
        return verdict;
    events->order = srpg_carry_out(&state->field, order, &range);
    for (int i = 0; i < events->order.count; i++)
        turn->events[turn->event_count++] = events->order.events[i];
    const SrpgUnit *fallen = events->order.fallen;
    if (fallen && fallen->is_leader)
        end_round(state, (int)duel_other(fallen->side), DUEL_BY_LEADER, events);
    else if (srpg_has_side_acted(&state->field, turn->side))
        duel_end_turn(state, events);
    return SRPG_ACCEPTED;
}

DuelArmyVerdict duel_deploy(DuelState *state, SrpgSide side, const DuelArmy *army, DuelEvents *events) {
    if (state->has_deployed[side])
        return DUEL_ALREADY_DEPLOYED;
    DuelArmyVerdict verdict = duel_check_army(&state->field.map, &state->ground.zones[side], army);
    if (verdict != DUEL_SOUND_ARMY)
        return verdict;
    for (int i = 0; i < DUEL_ARMY_SIZE; i++) {
        int id = (int)side * DUEL_ARMY_SIZE + i;
        state->field.units[id] = srpg_new_unit(id, side, &army->units[i]);
    }
    state->has_deployed[side] = true;
    events->has_deployed = true;
    if (state->has_deployed[duel_other(side)]) {
        state->status = DUEL_PLAYING;
        events->has_revealed = true;
        begin_turn(state, state->setup.first, events);
    }
    return DUEL_SOUND_ARMY;
}

void duel_hide(DuelState *copy, int viewer) {
    copy->viewer = viewer;
    for (int id = 0; copy->status == DUEL_DEPLOYING && id < DUEL_UNIT_COUNT; id++)
        if (id / DUEL_ARMY_SIZE != viewer)
            memset(&copy->field.units[id], 0, sizeof copy->field.units[id]);
}
