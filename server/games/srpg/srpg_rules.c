#include "games/srpg/srpg_rules.h"

#include <assert.h>

#include "games/srpg/srpg_enemy.h"

SrpgState srpg_start_exploring(const SrpgMap *map, Cell start, int speed) {
    SrpgState state = {.field.map = *map};
    srpg_add_unit(&state.field, SRPG_PLAYER, &(SrpgPlacement){SRPG_SOLDIER, .at = start})->speed = speed;
    return state;
}

SrpgState srpg_start_battle(const SrpgScenario *scenario) {
    SrpgState state = {.is_battle = true,
                       .scenario = scenario,
                       .objective = scenario->objective,
                       .goal = scenario->goal,
                       .turn = 1};
    srpg_map_fill(&state.field.map, scenario->rows);
    for (int i = 0; i < scenario->player.count; i++)
        srpg_add_unit(&state.field, SRPG_PLAYER, &scenario->player.units[i]);
    for (int i = 0; i < scenario->enemy.count; i++)
        srpg_add_unit(&state.field, SRPG_ENEMY, &scenario->enemy.units[i]);
    return state;
}

int srpg_losses(const SrpgState *state) {
    int losses = 0;
    for (int id = 0; id < state->field.unit_count; id++)
        losses += state->field.units[id].side == SRPG_PLAYER && state->field.units[id].hp == 0;
    return losses;
}

static void add_event(SrpgEvents *events, SrpgEvent event) {
    assert(events->count < SRPG_MAX_EVENTS);
    events->list[events->count++] = event;
}

static void end_battle(SrpgState *state, SrpgSide loser, SrpgCause cause, SrpgEvents *events) {
    state->status = loser == SRPG_ENEMY ? SRPG_WON : SRPG_LOST;
    add_event(events, (SrpgEvent){loser == SRPG_ENEMY ? SRPG_EVENT_WON : SRPG_EVENT_LOST, .cause = cause});
}

static void wake(SrpgUnit *unit) {
    if (unit->stance == SRPG_WAIT)
        unit->stance = SRPG_ADVANCE;
}

// The order is legal, and `range` is its unit's.
static void carry_out(SrpgState *state, const SrpgOrder *order, const SrpgRange *range, SrpgEvents *events) {
    SrpgReport report = srpg_carry_out(&state->field, order, range);
    for (int i = 0; i < report.count; i++)
        add_event(events, report.events[i]);
    if (order->has_target) {
        wake(&state->field.units[order->unit]);
        wake(&state->field.units[order->target]);
    }
    const SrpgUnit *fallen = report.fallen;
    if (fallen && fallen->is_leader)
        end_battle(state, fallen->side, SRPG_BY_LEADER, events);
    else if (fallen && srpg_count_standing(&state->field, fallen->side) == 0)
        end_battle(state, fallen->side, SRPG_BY_ROUT, events);
}

static void begin_turn(SrpgState *state, SrpgSide side, SrpgEvents *events) {
    srpg_rest_units(&state->field);
    for (int id = 0; id < state->field.unit_count; id++)
        if (side == SRPG_ENEMY && state->turn >= state->field.units[id].advances_on)
            wake(&state->field.units[id]);
    add_event(events, (SrpgEvent){SRPG_EVENT_TURN_BEGAN, .turn = {side, state->turn}});
}

static void play_enemy_turn(SrpgState *state, SrpgEvents *events) {
    begin_turn(state, SRPG_ENEMY, events);
    SrpgOrder order;
    while (state->status == SRPG_PLAYING && srpg_enemy_choose(&state->field, &order)) {
        SrpgUnit *unit = &state->field.units[order.unit];
        unit->has_acted = true;
        if (!order.has_target && srpg_is_same_cell(order.to, unit->at))
            continue;
        SrpgRange range;
        srpg_unit_range(&state->field, unit, unit->speed, &range);
        carry_out(state, &order, &range, events);
    }
    if (state->status != SRPG_PLAYING)
        return;
    state->turn++;
    begin_turn(state, SRPG_PLAYER, events);
}

static void finish_action(SrpgState *state, const SrpgUnit *unit, SrpgEvents *events) {
    if (state->status != SRPG_PLAYING)
        return;
    if (state->objective == SRPG_SEIZE && unit->hp > 0 && srpg_is_same_cell(unit->at, state->goal))
        end_battle(state, SRPG_ENEMY, SRPG_BY_SEIZING, events);
    else if (srpg_has_side_acted(&state->field, SRPG_PLAYER))
        play_enemy_turn(state, events);
}

SrpgVerdict srpg_apply(SrpgState *state, const SrpgAction *action, SrpgEvents *events) {
    events->count = 0;
    if (action->kind == SRPG_END_TURN && !state->is_battle)
        return SRPG_NOT_IN_MODE;
    if (state->status != SRPG_PLAYING)
        return SRPG_WRONG_STATUS;
    if (action->kind == SRPG_END_TURN) {
        play_enemy_turn(state, events);
        return SRPG_ACCEPTED;
    }
    SrpgRange range;
    SrpgVerdict verdict = srpg_check_order(&state->field, SRPG_PLAYER, &action->order, &range);
    if (verdict != SRPG_ACCEPTED)
        return verdict;
    carry_out(state, &action->order, &range, events);
    if (state->is_battle)
        finish_action(state, &state->field.units[action->order.unit], events);
    else
        srpg_rest_units(&state->field);
    return SRPG_ACCEPTED;
}
