// The boards' tables of distances, and how long they are kept. Any thread may ask.
//
// The two named boards' last as long as the process. Those of the catalogue share a cache of a fixed size,
// and no state holds one, so their memory does not grow with the boards in play.
#pragma once

#include "games/tank/tank_table.h"

enum { TANK_CACHE_POSITIONS = 1000000 }; // of 9 bytes each

// The first call searches both boards. A server makes it before it listens.
const TankTable *tank_named_table(TankBoardId board);

// The moves from a position to the goal, or TANK_NO_WAY. Up to `most` first moves of that way go to `moves`.
// Slow on a board of the catalogue, which it may have to search.
int tank_find_way(const TankPosition *position, TankMove *moves, int most);

// How many positions the cache holds.
int tank_cached_positions(void);
