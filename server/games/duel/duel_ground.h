// What a duel adds to a map: zones and flags, and the armies that may stand there. Pure.
#pragma once

#include "games/srpg/srpg_orders.h"

// Changing one of these changes the rules.
enum { DUEL_ARMY_SIZE = 5, DUEL_MOST_OF_A_CLASS = 2 };

enum {
    DUEL_SIDE_COUNT = 2,
    DUEL_UNIT_COUNT = DUEL_SIDE_COUNT * DUEL_ARMY_SIZE,
    DUEL_MAX_SIZE = SRPG_LEVEL_SIZE,
    DUEL_MAX_CELLS = DUEL_MAX_SIZE * DUEL_MAX_SIZE,
    DUEL_MAX_FLAGS = 16,
};

// The sides are SRPG's two, under other names. A seat's number is its side's.
#define DUEL_BLUE SRPG_PLAYER
#define DUEL_RED SRPG_ENEMY

typedef struct {
    int count; // as it was asked for: there may be more than `units` holds
    SrpgPlacement units[DUEL_ARMY_SIZE];
} DuelArmy;

typedef struct {
    SrpgArea zones[DUEL_SIDE_COUNT];
    DuelArmy suggested[DUEL_SIDE_COUNT];
    int flag_count;
    Cell flags[DUEL_MAX_FLAGS];
} DuelGround;

typedef enum {
    DUEL_SOUND_ARMY,
    DUEL_ALREADY_DEPLOYED,
    DUEL_WRONG_SIZE,
    DUEL_TOO_MANY_OF_CLASS,
    DUEL_LEADER_COUNT,
    DUEL_OUTSIDE_ZONE,
    DUEL_SHARED_CELL,
    DUEL_BAD_TERRAIN,
} DuelArmyVerdict;

static inline SrpgSide duel_other(SrpgSide side) {
    return side == DUEL_BLUE ? DUEL_RED : DUEL_BLUE;
}

// Lists the zone's cells by row and then column, and gives their number.
int duel_list_zone(const SrpgArea *zone, Cell cells[DUEL_MAX_CELLS]);

DuelArmyVerdict duel_check_army(const SrpgMap *map, const SrpgArea *zone, const DuelArmy *army);
