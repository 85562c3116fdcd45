// The arenas, as data. Changing one changes the rules, and the balance that docs/duel.md gives.
#pragma once

#include "games/duel/duel_ground.h"

enum { DUEL_ARENA_COUNT = 5 };

// Red's zone and army are blue's, turned half round.
typedef struct {
    const char *name;
    const char *const *rows;
    Cell zone_corners[2]; // top left and bottom right
    int flag_count;
    Cell flags[DUEL_MAX_FLAGS];
    SrpgPlacement suggested[DUEL_ARMY_SIZE]; // the leader first
} DuelArena;

// Arena 1 comes first.
extern const DuelArena DUEL_ARENAS[DUEL_ARENA_COUNT];

void duel_lay_out(const DuelArena *arena, SrpgMap *map, DuelGround *ground);
