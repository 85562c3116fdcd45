#include "games/duel/duel_ground.h"

int duel_list_zone(const SrpgArea *zone, Cell cells[DUEL_MAX_CELLS]) {
    int count = 0;
    for (int row = 0; row < DUEL_MAX_SIZE; row++)
        for (uint32_t rest = zone->rows[row]; rest; rest &= rest - 1)
            cells[count++] = (Cell){row, __builtin_ctz(rest)};
    return count;
}

static DuelArmyVerdict check_members(const DuelArmy *army) {
    int of_class[SRPG_CLASS_COUNT] = {0};
    int leaders = 0;
    for (int i = 0; i < army->count; i++) {
        if (++of_class[army->units[i].class_id] > DUEL_MOST_OF_A_CLASS)
            return DUEL_TOO_MANY_OF_CLASS;
        leaders += army->units[i].is_leader;
    }
    return leaders == 1 ? DUEL_SOUND_ARMY : DUEL_LEADER_COUNT;
}

static DuelArmyVerdict check_cells(const SrpgMap *map, const SrpgArea *zone, const DuelArmy *army) {
    const SrpgPlacement *units = army->units;
    for (int i = 0; i < army->count; i++)
        if (!srpg_area_has(zone, units[i].at))
            return DUEL_OUTSIDE_ZONE;
    for (int i = 0; i < army->count; i++)
        for (int before = 0; before < i; before++)
            if (srpg_is_same_cell(units[i].at, units[before].at))
                return DUEL_SHARED_CELL;
    for (int i = 0; i < army->count; i++)
        if (!srpg_can_enter(map, units[i].class_id, units[i].at))
            return DUEL_BAD_TERRAIN;
    return DUEL_SOUND_ARMY;
}

DuelArmyVerdict duel_check_army(const SrpgMap *map, const SrpgArea *zone, const DuelArmy *army) {
    if (army->count != DUEL_ARMY_SIZE)
        return DUEL_WRONG_SIZE;
    DuelArmyVerdict verdict = check_members(army);
    return verdict == DUEL_SOUND_ARMY ? check_cells(map, zone, army) : verdict;
}
