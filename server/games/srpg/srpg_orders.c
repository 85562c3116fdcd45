#include "games/srpg/srpg_orders.h"

#include <assert.h>
#include <stddef.h>

SrpgUnit srpg_new_unit(int id, SrpgSide side, const SrpgPlacement *placement) {
    const SrpgClass *class = &SRPG_CLASSES[placement->class_id];
    SrpgStrength strength = class->strength;
    if (placement->is_leader) {
        strength.hp += SRPG_LEADER_BONUS.hp;
        strength.attack += SRPG_LEADER_BONUS.attack;
        strength.defence += SRPG_LEADER_BONUS.defence;
    }
    return (SrpgUnit){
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
}

SrpgUnit *srpg_add_unit(SrpgField *field, SrpgSide side, const SrpgPlacement *placement) {
    assert(field->unit_count < SRPG_MAX_UNITS);
    int id = field->unit_count++;
    field->units[id] = srpg_new_unit(id, side, placement);
    return &field->units[id];
}

SrpgVerdict srpg_check_order(const SrpgField *field, SrpgSide side, const SrpgOrder *order,
                             SrpgRange *range) {
    const SrpgUnit *unit = srpg_find_unit(field, order->unit);
    if (!unit)
        return SRPG_NO_UNIT;
    if (unit->side != side)
        return SRPG_ENEMY_UNIT;
    if (unit->has_acted)
        return SRPG_ALREADY_ACTED;
    SrpgVerdict verdict = srpg_check_move(field, unit, order->to, range);
    if (verdict != SRPG_ACCEPTED || !order->has_target)
        return verdict;
    return srpg_check_attack(field, unit, order->to, order->target);
}

static void land_strike(SrpgField *field, SrpgEvent blow, SrpgReport *report) {
    SrpgUnit *target = &field->units[blow.struck.target];
    target->hp = blow.struck.strike.hp_left;
    report->events[report->count++] = blow;
    if (target->hp > 0)
        return;
    report->events[report->count++] = (SrpgEvent){SRPG_EVENT_FELL, .unit = target->id};
    report->fallen = target;
}

static void fight(SrpgField *field, const SrpgUnit *unit, const SrpgUnit *target, SrpgReport *report) {
    SrpgForecast forecast = srpg_forecast(field, unit, unit->at, target);
    SrpgEvent strike = {SRPG_EVENT_STRUCK, unit->id, .struck = {target->id, forecast.strike, false}};
    SrpgEvent counter = {SRPG_EVENT_STRUCK, target->id, .struck = {unit->id, forecast.counter, true}};
    land_strike(field, strike, report);
    if (forecast.has_counter)
        land_strike(field, counter, report);
}

SrpgReport srpg_carry_out(SrpgField *field, const SrpgOrder *order, const SrpgRange *range) {
    SrpgUnit *unit = &field->units[order->unit];
    SrpgReport report = {1, {{SRPG_EVENT_MOVED, unit->id, .path = srpg_range_path(range, order->to)}}, NULL};
    unit->at = order->to;
    unit->has_acted = true;
    if (order->has_target)
        fight(field, unit, &field->units[order->target], &report);
    return report;
}

bool srpg_has_side_acted(const SrpgField *field, SrpgSide side) {
    for (int id = 0; id < field->unit_count; id++)
        if (srpg_is_ready(&field->units[id], side))
            return false;
    return true;
}

void srpg_rest_units(SrpgField *field) {
    for (int id = 0; id < field->unit_count; id++)
        field->units[id].has_acted = false;
}
