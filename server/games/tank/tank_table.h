// Look-ups in a board's table of distances: every reachable position, and how many moves it is
// from the goal. Pure; tank_search.h builds the table.
#pragma once

#include "games/tank/tank_position.h"

enum { TANK_NO_WAY = UINT8_MAX, TANK_MAX_POSITIONS = 60000, TANK_PLACE_BITS = 6 };

// A position without the order of each side's tanks.
typedef uint64_t TankKey;

typedef struct {
    const TankBoard *board;
    int count;
    TankKey *keys; // ascending; a practice start is picked by its rank in this order
    uint8_t *distances;
} TankTable;

static inline TankKey tank_key_of(TankSide turn, const TankPlaces sides[TANK_SIDE_COUNT]) {
    TankKey key = turn;
    for (TankSide side = TANK_BLUE; side < TANK_SIDE_COUNT; side++)
        for (TankPlaces places = sides[side]; places;)
            key = key << TANK_PLACE_BITS | tank_take_lowest(&places);
    return key;
}

TankKey tank_key(const TankPosition *position);
TankPosition tank_position_of(const TankBoard *board, TankKey key);

// The position's index in the table, or -1 if play cannot reach it.
int tank_table_find(const TankTable *table, const TankPosition *position);

// TANK_NO_WAY if the goal cannot be reached.
int tank_distance(const TankTable *table, const TankPosition *position);

// The lowest move on a shortest way. The position must be on a way to the goal, and not there.
TankMove tank_best_move(const TankTable *table, const TankPosition *position);

// One of the positions at `distance`, from 1 to par.
TankPosition tank_pick_position(const TankTable *table, int distance, uint32_t seed);
