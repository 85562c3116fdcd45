// Unit by unit, it takes the class and cell from which a flag is soonest reached. A class that the army has
// counts as slower, so that it is a mixed one where the ground allows.
#include "games/duel/duel_suggestion.h"

#include "games/duel/duel_chart.h"

enum { WAY_FOR_A_TWIN = 3 * DUEL_WAY_OF_A_TURN, NO_WAY = INT32_MAX };

// Water takes only soldiers and fliers, who are too few, and every other terrain takes archers too. So the
// first unit is one that cannot wade, and then any cell has a class left for it.
static bool can_wade(SrpgClassId class_id) {
    return SRPG_CLASSES[class_id].costs[SRPG_WATER] != SRPG_IMPASSABLE;
}

bool duel_can_hold_army(const SrpgMap *map, const SrpgArea *zone) {
    Cell cells[DUEL_MAX_CELLS];
    int count = duel_list_zone(zone, cells);
    for (int i = 0; i < count; i++)
        if (srpg_terrain_at(map, cells[i]) != SRPG_WATER)
            return count >= DUEL_ARMY_SIZE;
    return false;
}

// From the nearest flag. Those that a class cannot stand on it can still fight for.
static void find_ways(const SrpgMap *map, const DuelGround *ground, SrpgClassId class_id, SrpgRange *ways) {
    srpg_range_begin(ways, map, SRPG_CLASSES[class_id].costs);
    for (int flag = 0; flag < ground->flag_count; flag++)
        srpg_range_add_origin(ways, ground->flags[flag], 0);
    srpg_range_spread(ways, SRPG_ANY_COST);
}

static int way_of(const SrpgRange *ways, const DuelArmy *army, SrpgClassId class_id, Cell cell) {
    int twins = 0;
    for (const SrpgPlacement *unit = army->units; unit < army->units + army->count; unit++) {
        if (srpg_is_same_cell(unit->at, cell))
            return NO_WAY;
        twins += unit->class_id == class_id;
    }
    if (twins == DUEL_MOST_OF_A_CLASS || !srpg_can_enter(ways->map, class_id, cell) ||
        (army->count == 0 && can_wade(class_id)))
        return NO_WAY;
    return srpg_range_cost(ways, cell) * DUEL_WAY_OF_A_TURN / SRPG_CLASSES[class_id].speed +
           twins * WAY_FOR_A_TWIN;
}

// Red takes the last of equal cells, so that the armies are alike on a map that looks the same when turned.
static void add_unit(const SrpgRange *ways, const Cell *cells, int count, SrpgSide side, DuelArmy *army) {
    SrpgPlacement best = {0};
    int least = NO_WAY;
    for (SrpgClassId class_id = 0; class_id < SRPG_CLASS_COUNT; class_id++) {
        for (int i = 0; i < count; i++) {
            Cell cell = cells[side == DUEL_BLUE ? i : count - 1 - i];
            int way = way_of(&ways[class_id], army, class_id, cell);
            if (way < least) {
                best = (SrpgPlacement){class_id, .at = cell};
                least = way;
            }
        }
    }
    army->units[army->count++] = best;
}

// The sturdiest leads, and comes first.
static void choose_leader(DuelArmy *army) {
    for (int i = 1; i < DUEL_ARMY_SIZE; i++) {
        SrpgPlacement unit = army->units[i];
        if (SRPG_CLASSES[unit.class_id].strength.hp > SRPG_CLASSES[army->units[0].class_id].strength.hp) {
            army->units[i] = army->units[0];
            army->units[0] = unit;
        }
    }
    army->units[0].is_leader = true;
}

void duel_suggest_armies(const SrpgMap *map, DuelGround *ground) {
    SrpgRange ways[SRPG_CLASS_COUNT];
    for (SrpgClassId class_id = 0; class_id < SRPG_CLASS_COUNT; class_id++)
        find_ways(map, ground, class_id, &ways[class_id]);
    for (SrpgSide side = DUEL_BLUE; side <= DUEL_RED; side++) {
        Cell cells[DUEL_MAX_CELLS];
        int count = duel_list_zone(&ground->zones[side], cells);
        DuelArmy *army = &ground->suggested[side];
        for (*army = (DuelArmy){0}; army->count < DUEL_ARMY_SIZE;)
            add_unit(ways, cells, count, side, army);
        choose_leader(army);
    }
}
