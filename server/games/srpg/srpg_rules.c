#include "games/srpg/srpg_rules.h"

#include <assert.h>

#include "games/srpg/srpg_enemy.h"

static SrpgUnit *add_unit(SrpgField *field, SrpgSide side, const SrpgPlacement *placement) {
    assert(field->unit_count < SRPG_MAX_UNITS);
    const SrpgClass *class = &SRPG_CLASSES[placement->class_id];
    SrpgStrength strength = class->strength;
    if (placement->is_leader) {
        strength.hp += SRPG_LEADER_BONUS.hp;
        strength.attack += SRPG_LEADER_BONUS.attack;
        strength.defence += SRPG_LEADER_BONUS.defence;
    }
    int id = field->unit_count++;
    field->units[id] = (SrpgUnit){
        .id = id,
        .side = side,
        .class_id = placement->class_id,
        .at = placement->at,
        .strength = strength,
        .hp = strength.hp,
        .speed = placement->stance == SRPG_HOLD ? 0 : class->speed,
        .is_leader = placement->is_leader,
        .stance = placement->stance,
        .advances_on = placement->advances_on,
    };
    return &field->units[id];
}

SrpgState srpg_start_exploring(const SrpgMap *map, Cell start, int speed) {
    SrpgState state = {.field.map = *map};
    add_unit(&state.field, SRPG_PLAYER, &(SrpgPlacement){SRPG_SOLDIER, .at = start})->speed = speed;
    return state;
}

SrpgState srpg_start_battle(const SrpgScenario *scenario) {
    SrpgState state = {.scenario = scenario, .turn = 1};
    srpg_map_fill(&state.field.map, scenario->rows);
    for (int i = 0; i < scenario->player.count; i++)
        add_unit(&state.field, SRPG_PLAYER, &scenario->player.units[i]);
    for (int i = 0; i < scenario->enemy.count; i++)
        add_unit(&state.field, SRPG_ENEMY, &scenario->enemy.units[i]);
    return state;
}

int srpg_losses(const SrpgState *state) {
    return state->scenario->player.count - srpg_count_standing(&state->field, SRPG_PLAYER);
}

static void add_event(SrpgEvents *events, SrpgEvent event) {
    assert(events->count < SRPG_MAX_EVENTS);
    events->list[events->count++] = event;
}

static void end_battle(SrpgState *state, SrpgSide loser, SrpgCause cause, SrpgEvents *events) {
    state->status = loser == SRPG_ENEMY ? SRPG_WON : SRPG_LOST;
    add_event(events, (SrpgEvent){loser == SRPG_ENEMY ? SRPG_EVENT_WON : SRPG_EVENT_LOST, .cause = cause});
}

static void land_strike(SrpgState *state, SrpgEvent blow, SrpgEvents *events) {
    SrpgUnit *target = &state->field.units[blow.struck.target];
    target->hp = blow.struck.strike.hp_left;
    add_event(events, blow);
    if (target->hp > 0)
        return;
    add_event(events, (SrpgEvent){SRPG_EVENT_FELL, .unit = target->id});
    if (target->is_leader)
        end_battle(state, target->side, SRPG_BY_LEADER, events);
    else if (srpg_count_standing(&state->field, target->side) == 0)
        end_battle(state, target->side, SRPG_BY_ROUT, events);
}

static void wake(SrpgUnit *unit) {
    if (unit->stance == SRPG_WAIT)
        unit->stance = SRPG_ADVANCE;
}

static void fight(SrpgState *state, SrpgUnit *unit, SrpgUnit *target, SrpgEvents *events) {
    SrpgForecast forecast = srpg_forecast(&state->field, unit, unit->at, target);
    wake(unit);
    wake(target);
    SrpgEvent strike = {SRPG_EVENT_STRUCK, unit->id, .struck = {target->id, forecast.strike, false}};
    SrpgEvent counter = {SRPG_EVENT_STRUCK, target->id, .struck = {unit->id, forecast.counter, true}};
    land_strike(state, strike, events);
    if (forecast.has_counter)
        land_strike(state, counter, events);
}

// The order is legal, and `range` is its unit's.
static void carry_out(SrpgState *state, const SrpgOrder *order, const SrpgRange *range, SrpgEvents *events) {
    SrpgUnit *unit = &state->field.units[order->unit];
    add_event(events, (SrpgEvent){SRPG_EVENT_MOVED, unit->id, .path = srpg_range_path(range, order->to)});
    unit->at = order->to;
    if (order->has_target)
        fight(state, unit, &state->field.units[order->target], events);
}

static void begin_turn(SrpgState *state, SrpgSide side, SrpgEvents *events) {
    for (int id = 0; id < state->field.unit_count; id++) {
        SrpgUnit *unit = &state->field.units[id];
        unit->has_acted = false;
        if (side == SRPG_ENEMY && state->turn >= unit->advances_on)
            wake(unit);
    }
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

static SrpgVerdict check_order(const SrpgField *field, const SrpgOrder *order, SrpgRange *range) {
    const SrpgUnit *unit = srpg_find_unit(field, order->unit);
    if (!unit)
        return SRPG_NO_UNIT;
    if (unit->side != SRPG_PLAYER)
        return SRPG_ENEMY_UNIT;
    if (unit->has_acted)
        return SRPG_ALREADY_ACTED;
    SrpgVerdict verdict = srpg_check_move(field, unit, order->to, range);
    if (verdict != SRPG_ACCEPTED || !order->has_target)
        return verdict;
    return srpg_check_attack(field, unit, order->to, order->target);
}

static bool has_everyone_acted(const SrpgField *field) {
    for (int id = 0; id < field->unit_count; id++)
        if (field->units[id].side == SRPG_PLAYER && field->units[id].hp > 0 && !field->units[id].has_acted)
            return false;
    return true;
}

static void finish_action(SrpgState *state, SrpgUnit *unit, SrpgEvents *events) {
    unit->has_acted = true;
    if (state->status != SRPG_PLAYING)
        return;
    const SrpgScenario *scenario = state->scenario;
    if (scenario->objective == SRPG_SEIZE && unit->hp > 0 && srpg_is_same_cell(unit->at, scenario->goal))
        end_battle(state, SRPG_ENEMY, SRPG_BY_SEIZING, events);
    else if (has_everyone_acted(&state->field))
        play_enemy_turn(state, events);
}

SrpgVerdict srpg_apply(SrpgState *state, const SrpgAction *action, SrpgEvents *events) {
    events->count = 0;
    if (action->kind == SRPG_END_TURN && !state->scenario)
        return SRPG_NOT_IN_MODE;
    if (state->status != SRPG_PLAYING)
        return SRPG_WRONG_STATUS;
    if (action->kind == SRPG_END_TURN) {
        play_enemy_turn(state, events);
        return SRPG_ACCEPTED;
    }
    SrpgRange range;
    SrpgVerdict verdict = check_order(&state->field, &action->order, &range);
    if (verdict != SRPG_ACCEPTED)
        return verdict;
    carry_out(state, &action->order, &range, events);
    if (state->scenario)
        finish_action(state, &state->field.units[action->order.unit], events);
    return SRPG_ACCEPTED;
}
