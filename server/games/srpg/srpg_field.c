#include "games/srpg/srpg_field.h"

#include <assert.h>
#include <string.h>

const SrpgUnit *srpg_find_unit(const SrpgField *field, int id) {
    return id >= 0 && id < field->unit_count && field->units[id].hp > 0 ? &field->units[id] : NULL;
}

const SrpgUnit *srpg_find_leader(const SrpgField *field, SrpgSide side) {
    for (int id = 0; id < field->unit_count; id++)
        if (field->units[id].side == side && field->units[id].is_leader)
            return &field->units[id];
    return NULL;
}

int srpg_count_standing(const SrpgField *field, SrpgSide side) {
    int count = 0;
    for (int id = 0; id < field->unit_count; id++)
        count += field->units[id].side == side && field->units[id].hp > 0;
    return count;
}

bool srpg_is_free_for(const SrpgField *field, const SrpgUnit *unit, Cell cell) {
    for (int id = 0; id < field->unit_count; id++)
        if (srpg_is_same_cell(field->units[id].at, cell) && field->units[id].hp > 0 && id != unit->id)
            return false;
    return true;
}

void srpg_unit_range(const SrpgField *field, const SrpgUnit *unit, int budget, SrpgRange *range) {
    srpg_range_begin(range, &field->map, srpg_class_of(unit)->costs);
    for (int id = 0; id < field->unit_count; id++)
        if (srpg_is_foe(unit, &field->units[id]))
            srpg_range_bar(range, field->units[id].at);
    srpg_range_add_origin(range, unit->at, 0);
    srpg_range_spread(range, budget);
}

SrpgVerdict srpg_check_move(const SrpgField *field, const SrpgUnit *unit, Cell to, SrpgRange *range) {
    srpg_unit_range(field, unit, unit->speed, range);
    if (!srpg_is_on_map(&field->map, to))
        return SRPG_OFF_BOARD;
    bool is_in_range = srpg_range_has(range, to);
    if (!is_in_range)
        srpg_unit_range(field, unit, SRPG_ANY_COST, range);
    if (!srpg_is_free_for(field, unit, to))
        return SRPG_OCCUPIED;
    if (is_in_range)
        return SRPG_ACCEPTED;
    if (srpg_range_step_cost(range, to) == SRPG_IMPASSABLE)
        return SRPG_BAD_TERRAIN;
    return srpg_range_has(range, to) ? SRPG_TOO_FAR : SRPG_NO_PATH;
}

SrpgVerdict srpg_check_attack(const SrpgField *field, const SrpgUnit *unit, Cell from, int target) {
    const SrpgUnit *other = srpg_find_unit(field, target);
    if (!other)
        return SRPG_NO_TARGET;
    if (other->side == unit->side)
        return SRPG_FRIENDLY_TARGET;
    return srpg_is_in_reach(unit, from, other->at) ? SRPG_ACCEPTED : SRPG_OUT_OF_REACH;
}

int srpg_cover_for(const SrpgField *field, const SrpgUnit *unit, Cell cell) {
    return srpg_class_of(unit)->takes_cover ? SRPG_COVER[srpg_terrain_at(&field->map, cell)] : 0;
}

SrpgStrike srpg_strike(const SrpgField *field, const SrpgUnit *unit, const SrpgUnit *target, Cell at) {
    SrpgStrike blow = {
        .attack = unit->strength.attack,
        .defence = target->strength.defence,
        .cover = srpg_cover_for(field, target, at),
    };
    int force = blow.attack - blow.defence - blow.cover;
    blow.damage = force > SRPG_LEAST_DAMAGE ? force : SRPG_LEAST_DAMAGE;
    blow.hp_left = target->hp > blow.damage ? target->hp - blow.damage : 0;
    return blow;
}

SrpgForecast srpg_forecast(const SrpgField *field, const SrpgUnit *unit, Cell from, const SrpgUnit *target) {
    SrpgForecast forecast = {.strike = srpg_strike(field, unit, target, target->at)};
    forecast.has_counter = forecast.strike.hp_left > 0 && srpg_is_in_reach(target, target->at, from);
    if (forecast.has_counter)
        forecast.counter = srpg_strike(field, target, unit, from);
    return forecast;
}

static void threaten_from(const SrpgField *field, const SrpgUnit *unit, Cell from, SrpgThreats *threats) {
    static_assert(SRPG_MAX_UNITS <= 32, "each unit has a bit");
    int most = srpg_class_of(unit)->reach.most;
    for (Cell cell = {.row = from.row - most}; cell.row <= from.row + most; cell.row++)
        for (cell.col = from.col - most; cell.col <= from.col + most; cell.col++)
            if (srpg_is_on_map(&field->map, cell) && srpg_is_in_reach(unit, from, cell))
                threats->by[cell.row][cell.col] |= 1U << (unsigned)unit->id;
}

void srpg_find_threats(const SrpgField *field, SrpgSide side, SrpgThreats *threats) {
    memset(threats, 0, (size_t)field->map.rows * sizeof threats->by[0]);
    for (int id = 0; id < field->unit_count; id++) {
        const SrpgUnit *unit = srpg_find_unit(field, id);
        if (!unit || unit->side != side)
            continue;
        SrpgRange range;
        srpg_unit_range(field, unit, unit->speed, &range);
        for (int i = 0; i < range.count; i++)
            threaten_from(field, unit, srpg_cell_of(range.reached[i]), threats);
    }
}
