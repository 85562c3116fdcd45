// Which way a bot goes: the quickest through the next few rows, with air counted as time.
#pragma once

#include "games/driller/driller_rules.h"

typedef struct {
    int rows;          // that it looks at, below its own
    int turn_ticks;    // what it reckons that a change of direction takes
    int capsule_ticks; // the detour that it would make for a capsule, with no air left
} RaceSense;

// With `heeds`, it keeps from under what is about to fall, and may want no direction for now.
DrillerDirection race_route(const DrillerState *shaft, const RaceSense *sense, DrillerDirection heading,
                            bool heeds);

// Whether a block is on its way to the racer's cell.
bool race_route_is_threatened(const DrillerState *shaft);
