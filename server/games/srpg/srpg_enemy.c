// The army makes its best attack for as long as it has one, and then the others come closer.
#include "games/srpg/srpg_enemy.h"

#include <limits.h>

// What an attack is worth.
enum {
    FOR_FELLING_THE_LEADER = 10000,
    FOR_FELLING = 1000,
    FOR_FALLING = -100,
    FOR_DAMAGE_DONE = 4,
    FOR_DAMAGE_TAKEN = -2,
    FOR_HP_LEFT_TO_TARGET = -1, // so that the army gangs up on the weak
    FOR_COVER = 3,
    NOT_WORTH_IT = INT_MIN,
};

typedef struct {
    int worth;
    SrpgOrder order;
} Attack;

// How good a cell is to come closer to: each field breaks the ties of the one before, and less is better.
typedef struct {
    int way_beyond_a_move;
    int exposure;
    int way;
} Approach;

static int worth_of(const SrpgField *field, const SrpgUnit *unit, Cell from, const SrpgUnit *target) {
    SrpgForecast forecast = srpg_forecast(field, unit, from, target);
    int worth = FOR_DAMAGE_DONE * forecast.strike.damage + FOR_HP_LEFT_TO_TARGET * forecast.strike.hp_left +
                FOR_COVER * srpg_cover_for(field, unit, from);
    if (forecast.strike.hp_left == 0)
        return worth + (target->is_leader ? FOR_FELLING_THE_LEADER : FOR_FELLING);
    if (!forecast.has_counter)
        return worth;
    worth += FOR_DAMAGE_TAKEN * forecast.counter.damage;
    if (forecast.counter.hp_left > 0)
        return worth;
    bool loses_the_battle = unit->is_leader || srpg_count_standing(field, SRPG_ENEMY) == 1;
    return loses_the_battle ? NOT_WORTH_IT : worth + FOR_FALLING;
}

static Attack best_attack_on(const SrpgField *field, const SrpgUnit *unit, const SrpgRange *range,
                             const SrpgUnit *target) {
    Attack best = {NOT_WORTH_IT,
                   {.unit = unit->id, .to = unit->at, .has_target = true, .target = target->id}};
    for (int i = 0; i < range->count; i++) {
        Cell from = srpg_cell_of(range->reached[i]);
        if (!srpg_is_in_reach(unit, from, target->at) || !srpg_is_free_for(field, unit, from))
            continue;
        int worth = worth_of(field, unit, from, target);
        if (worth > best.worth || (worth == best.worth && srpg_range_precedes(range, from, best.order.to))) {
            best.worth = worth;
            best.order.to = from;
        }
    }
    return best;
}

static Attack best_attack(const SrpgField *field) {
    Attack best = {.worth = NOT_WORTH_IT};
    for (int id = 0; id < field->unit_count; id++) {
        const SrpgUnit *unit = &field->units[id];
        if (!srpg_is_ready(unit, SRPG_ENEMY))
            continue;
        SrpgRange range;
        srpg_unit_range(field, unit, unit->speed, &range);
        for (int target = 0; target < field->unit_count; target++) {
            if (!srpg_is_foe(unit, &field->units[target]))
                continue;
            Attack attack = best_attack_on(field, unit, &range, &field->units[target]);
            if (attack.worth > best.worth)
                best = attack;
        }
    }
    return best;
}

static void add_firing_cells(SrpgRange *ways, const SrpgUnit *unit, Cell target) {
    int most = srpg_class_of(unit)->reach.most;
    for (Cell cell = {.row = target.row - most}; cell.row <= target.row + most; cell.row++)
        for (cell.col = target.col - most; cell.col <= target.col + most; cell.col++)
            if (srpg_is_on_map(ways->map, cell) && srpg_is_in_reach(unit, cell, target) &&
                srpg_range_step_cost(ways, cell) != SRPG_IMPASSABLE)
                srpg_range_add_origin(ways, cell, srpg_range_step_cost(ways, cell));
}

// Searches backwards, from all cells where the unit could attack. A cell's cost then counts the whole way,
// both ends included.
static void find_ways_to_attack(const SrpgField *field, const SrpgUnit *unit, SrpgRange *ways) {
    srpg_range_begin(ways, &field->map, srpg_class_of(unit)->costs);
    for (int id = 0; id < field->unit_count; id++)
        if (srpg_is_foe(unit, &field->units[id]))
            srpg_range_bar(ways, field->units[id].at);
    for (int id = 0; id < field->unit_count; id++)
        if (srpg_is_foe(unit, &field->units[id]))
            add_firing_cells(ways, unit, field->units[id].at);
    srpg_range_spread(ways, SRPG_ANY_COST);
}

static int distance_to_nearest_foe(const SrpgField *field, const SrpgUnit *unit, Cell cell) {
    int nearest = 2 * SRPG_MAX_SIZE;
    for (int id = 0; id < field->unit_count; id++)
        if (srpg_is_foe(unit, &field->units[id]) && srpg_distance(cell, field->units[id].at) < nearest)
            nearest = srpg_distance(cell, field->units[id].at);
    return nearest;
}

// Cover counts only among cells that are equally far, or near enough to attack from in the next turn.
// Otherwise a unit would never leave a forest.
static Approach approach_at(const SrpgField *field, const SrpgUnit *unit, const SrpgRange *ways, Cell cell) {
    int way = srpg_range_has(ways, cell) ? srpg_range_cost(ways, cell) - srpg_range_step_cost(ways, cell)
                                         : SRPG_ANY_COST + distance_to_nearest_foe(field, unit, cell);
    return (Approach){way > unit->speed ? way - unit->speed : 0, -srpg_cover_for(field, unit, cell), way};
}

static int compare_approaches(Approach a, Approach b) {
    if (a.way_beyond_a_move != b.way_beyond_a_move)
        return a.way_beyond_a_move - b.way_beyond_a_move;
    return a.exposure != b.exposure ? a.exposure - b.exposure : a.way - b.way;
}

static Cell come_closer(const SrpgField *field, const SrpgUnit *unit) {
    SrpgRange range;
    SrpgRange ways;
    srpg_unit_range(field, unit, unit->speed, &range);
    find_ways_to_attack(field, unit, &ways);
    Cell best = unit->at;
    Approach best_approach = approach_at(field, unit, &ways, best);
    for (int i = 0; i < range.count; i++) {
        Cell cell = srpg_cell_of(range.reached[i]);
        Approach approach = approach_at(field, unit, &ways, cell);
        int comparison = compare_approaches(approach, best_approach);
        bool is_better = comparison < 0 || (comparison == 0 && srpg_range_precedes(&range, cell, best));
        if (is_better && srpg_is_free_for(field, unit, cell)) {
            best = cell;
            best_approach = approach;
        }
    }
    return best;
}

bool srpg_enemy_choose(const SrpgField *field, SrpgOrder *order) {
    Attack attack = best_attack(field);
    if (attack.worth != NOT_WORTH_IT) {
        *order = attack.order;
        return true;
    }
    for (int id = 0; id < field->unit_count; id++) {
        const SrpgUnit *unit = &field->units[id];
        if (srpg_is_ready(unit, SRPG_ENEMY) && unit->stance == SRPG_ADVANCE) {
            *order = (SrpgOrder){.unit = id, .to = come_closer(field, unit)};
            return true;
        }
    }
    return false;
}
