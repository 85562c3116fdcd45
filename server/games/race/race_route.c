// A way never climbs, so it is worked out row by row from the last one in sight: what it costs from each
// column to walk along that row and go down. Costs are in ticks.
#include "games/race/race_route.h"

#include <stdlib.h>

#include "base/date.h"

enum {
    ROWS_WATCHED = 4, // above a cell
    HARD_BLOCK_AIR_COST = 90,
    DANGER_COST = 4000,                                  // more than twice that of any safe way
    ENOUGH_AIR = DRILLER_FULL_AIR + DRILLER_CAPSULE_AIR, // at which a capsule would be worth no step
};

typedef struct {
    const DrillerState *shaft;
    const RaceSense *sense;
    bool heeds;
    int capsule_gain;
} Search;

typedef struct {
    int cost;
    DrillerDirection first;
} Way;

static DrillerBlock block_at(const DrillerState *shaft, Cell cell) {
    return driller_is_inside(&shaft->shaft, cell) ? shaft->shaft.blocks[driller_spot(cell)]
                                                  : (DrillerBlock){0};
}

// The ticks until the nearest block above can be in the cell, if it has lost its support.
static int ticks_until_crushed(const DrillerState *shaft, Cell cell) {
    for (int rows = 1; rows <= ROWS_WATCHED; rows++) {
        DrillerBlock block = block_at(shaft, (Cell){cell.row - rows, cell.col});
        if (block.letter == DRILLER_EMPTY ||
            (block.letter == DRILLER_CAPSULE && block.motion != DRILLER_RESTING))
            continue;
        if (block.motion == DRILLER_RESTING)
            break;
        int64_t falls_at = block.motion == DRILLER_FALLING ? block.tick : later(block.tick, shaft->tick);
        return (int)(falls_at - shaft->tick) + rows * DRILLER_FALL_TICKS;
    }
    return DRILLER_NEVER;
}

bool race_route_is_threatened(const DrillerState *shaft) {
    return ticks_until_crushed(shaft, shaft->player.at) != DRILLER_NEVER;
}

// A way along one row and then down, as far as it has been followed.
typedef struct {
    Cell at;
    int ticks; // from now
    int cost;
    DrillerDirection heading;
} Walk;

static void step(const Search *search, Walk *walk, DrillerDirection direction, bool gains) {
    Cell to = driller_neighbour(walk->at, direction);
    DrillerBlock block = block_at(search->shaft, to);
    int wait = direction == walk->heading ? 0 : search->sense->turn_ticks;
    if (block.letter == DRILLER_HARD) {
        wait += (DRILLER_HARD_HITS - 1 - block.hits) * DRILLER_STEP_TICKS;
        walk->cost += HARD_BLOCK_AIR_COST;
    }
    if (block.letter == DRILLER_CAPSULE && gains)
        walk->cost -= search->capsule_gain;
    // Further down, it is too early to tell.
    if (search->heeds && walk->at.row <= search->shaft->player.at.row + 1) {
        bool is_barred = block.motion == DRILLER_FALLING && block.letter != DRILLER_CAPSULE;
        if (is_barred || ticks_until_crushed(search->shaft, walk->at) <= walk->ticks + wait)
            walk->cost += DANGER_COST;
    }
    walk->at = to;
    walk->ticks += wait + DRILLER_STEP_TICKS;
    walk->cost += wait + DRILLER_STEP_TICKS;
    walk->heading = direction;
}

static void go_down(const Search *search, Walk walk, const Way *below, DrillerDirection first, Way *best) {
    step(search, &walk, DRILLER_DOWN, true);
    int cost = walk.cost + below[walk.at.col].cost;
    if (cost < best->cost)
        *best = (Way){cost, first};
}

static bool can_step(const Walk *walk, DrillerDirection side) {
    return side == DRILLER_LEFT ? walk->at.col > 0 : walk->at.col + 1 < DRILLER_COLS;
}

// A capsule may lie in a dead end.
static void turn_back(const Search *search, Walk walk, const Way *below, DrillerDirection first, Way *best) {
    for (DrillerDirection side = first == DRILLER_LEFT ? DRILLER_RIGHT : DRILLER_LEFT;
         can_step(&walk, side);) {
        step(search, &walk, side, false);
        go_down(search, walk, below, first, best);
    }
}

static Way best_way(const Search *search, Walk start, const Way *below) {
    Way best = {DRILLER_NEVER, DRILLER_DOWN};
    go_down(search, start, below, DRILLER_DOWN, &best);
    for (DrillerDirection side = DRILLER_LEFT; side <= DRILLER_RIGHT; side++)
        for (Walk walk = start; can_step(&walk, side);) {
            step(search, &walk, side, true);
            go_down(search, walk, below, side, &best);
            if (block_at(search->shaft, walk.at).letter == DRILLER_CAPSULE)
                turn_back(search, walk, below, side, &best);
        }
    return best;
}

static int capsule_gain(const DrillerState *shaft, const RaceSense *sense) {
    return sense->capsule_ticks * (ENOUGH_AIR - shaft->air) / ENOUGH_AIR;
}

DrillerDirection race_route(const DrillerState *shaft, const RaceSense *sense, DrillerDirection heading,
                            bool heeds) {
    Search search = {shaft, sense, heeds, capsule_gain(shaft, sense)};
    Cell at = shaft->player.at;
    Way ways[2][DRILLER_COLS] = {0}; // from the rows of even and odd numbers
    for (int row = (int)earlier(at.row + sense->rows, shaft->shaft.rows) - 1; row > at.row; row--)
        for (int col = 0; col < DRILLER_COLS; col++) {
            int ticks = (row - at.row + abs(col - at.col)) * DRILLER_STEP_TICKS + sense->turn_ticks;
            ways[row % 2][col] =
                best_way(&search, (Walk){{row, col}, ticks, 0, DRILLER_DOWN}, ways[(row + 1) % 2]);
        }
    Way best = best_way(&search, (Walk){at, 1, 0, heading}, ways[(at.row + 1) % 2]);
    bool had_better_wait = best.cost > DANGER_COST / 2 && !race_route_is_threatened(shaft);
    return had_better_wait ? DRILLER_NO_DIRECTION : best.first;
}
