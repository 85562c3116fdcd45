// The cheapest ways across a map. Pure, and knows nothing of units.
//
// A search is begun, given its barred cells and its origins, and then spread.
#pragma once

#include "games/srpg/srpg_classes.h"

enum {
    SRPG_UNREACHED = UINT16_MAX,
    SRPG_BARRED = UINT16_MAX - 1,
    SRPG_ANY_COST = SRPG_MAX_CELLS * SRPG_MAX_STEP_COST, // a budget that no cheapest path exceeds
    SRPG_MAX_PATH = SRPG_MAX_SPEED + 1,
};

typedef struct {
    uint8_t row;
    uint8_t col;
} SrpgSpot;

typedef struct {
    const SrpgMap *map;
    const uint8_t *step_costs;
    uint16_t cost[SRPG_MAX_SIZE][SRPG_MAX_SIZE]; // or SRPG_UNREACHED or SRPG_BARRED
    int count;
    SrpgSpot reached[SRPG_MAX_CELLS]; // the origins first, and the rest in no order that the rules may use
} SrpgRange;

typedef struct {
    int length;
    SrpgSpot cells[SRPG_MAX_PATH];
} SrpgPath;

// The map and the costs, which are by terrain, must outlive the range.
void srpg_range_begin(SrpgRange *range, const SrpgMap *map, const uint8_t *step_costs);
void srpg_range_bar(SrpgRange *range, Cell cell);

// `cost` is 0, or that of entering the cell. A cell that is barred or an origin already stays as it is.
void srpg_range_add_origin(SrpgRange *range, Cell cell, int cost);
void srpg_range_spread(SrpgRange *range, int budget);

// The cell before a reached one on its path, or the cell itself for an origin of cost 0.
Cell srpg_range_via(const SrpgRange *range, Cell cell);

// From the origin to a cell that was reached for at most SRPG_MAX_SPEED.
SrpgPath srpg_range_path(const SrpgRange *range, Cell to);

// Whether `a` comes before `b`: by cost, then row, then column.
bool srpg_range_precedes(const SrpgRange *range, Cell a, Cell b);

// Puts `reached` in that order.
void srpg_range_sort(SrpgRange *range);

static inline Cell srpg_cell_of(SrpgSpot spot) {
    return (Cell){spot.row, spot.col};
}

static inline int srpg_range_cost(const SrpgRange *range, Cell cell) {
    return range->cost[cell.row][cell.col];
}

static inline bool srpg_range_has(const SrpgRange *range, Cell cell) {
    return srpg_is_on_map(range->map, cell) && srpg_range_cost(range, cell) < SRPG_BARRED;
}

static inline int srpg_range_step_cost(const SrpgRange *range, Cell cell) {
    return range->step_costs[srpg_terrain_at(range->map, cell)];
}
