#include "driller_route.h"

enum {
    ROWS_SEEN = 6, // below the player, on a screen of ten rows
    HARD_BLOCK_AIR = 6000,
    DEATH_COST = 2000,
    LONGEST_DETOUR = 300, // for a capsule
    UNREACHED = 1000000,
};

// The best way found to a cell, arriving in one direction. Costs are in ticks.
typedef struct {
    int cost;
    int32_t free_at;
    int32_t crushed_at;
    DrillerDirection first;
} Way;

typedef Way Ways[ROWS_SEEN + 1][DRILLER_COLS][DRILLER_NO_DIRECTION];

static DrillerBlock seen_at(const DrillerOutlook *outlook, Cell cell) {
    const DrillerShaft *shaft = &outlook->view->shaft;
    DrillerSpot spot = driller_spot(cell);
    bool is_passed = spot == driller_spot(outlook->at) || spot == driller_spot(outlook->came_from);
    if (!driller_is_inside(shaft, cell) || (is_passed && shaft->blocks[spot].motion == DRILLER_RESTING))
        return (DrillerBlock){0};
    return shaft->blocks[spot];
}

// When the nearest block above will arrive in the cell, if it is on its way.
static int32_t crushed_at(const DrillerOutlook *outlook, Cell cell) {
    for (int rows = 1; outlook->tester->minds_falls && rows <= 4; rows++) {
        DrillerBlock block = seen_at(outlook, (Cell){cell.row - rows > -1 ? cell.row - rows : -1, cell.col});
        if (block.letter == DRILLER_EMPTY ||
            (block.letter == DRILLER_CAPSULE && block.motion != DRILLER_RESTING))
            continue;
        if (block.motion == DRILLER_RESTING)
            break;
        bool is_waiting = block.motion == DRILLER_LOOSE && block.tick < outlook->view->tick;
        return (is_waiting ? outlook->view->tick : block.tick) + rows * DRILLER_FALL_TICKS;
    }
    return UNREACHED;
}

static Way extend(const DrillerOutlook *outlook, Way way, bool turns, Cell to, DrillerDirection direction) {
    DrillerBlock block = seen_at(outlook, to);
    int wait = turns ? outlook->tester->turn_ticks : 0;
    if (block.letter == DRILLER_HARD) {
        wait += (DRILLER_HARD_HITS - 1 - block.hits) * DRILLER_STEP_TICKS;
        way.cost += HARD_BLOCK_AIR / driller_air_rate(outlook->view);
    }
    int32_t leaves_at = way.free_at + wait;
    int32_t from_above = way.crushed_at + DRILLER_FALL_TICKS;
    if (leaves_at > way.crushed_at)
        way.cost += DEATH_COST;
    way.crushed_at = crushed_at(outlook, to);
    if (direction == DRILLER_DOWN && from_above < way.crushed_at)
        way.crushed_at = from_above;
    // A way that a falling block bars is shut for a while.
    bool is_barred = block.motion == DRILLER_FALLING && block.letter != DRILLER_CAPSULE;
    if (outlook->tester->minds_falls && (is_barred || way.crushed_at < leaves_at + DRILLER_STEP_TICKS))
        way.cost += DEATH_COST / 4;
    way.cost += wait + DRILLER_STEP_TICKS;
    way.free_at = leaves_at + DRILLER_STEP_TICKS;
    way.first = way.first == DRILLER_NO_DIRECTION ? direction : way.first;
    return way;
}

static void relax(const DrillerOutlook *outlook, Ways ways, Cell from, DrillerDirection direction) {
    Cell to = driller_neighbour(from, direction);
    Way *best = &ways[to.row][to.col][direction];
    for (DrillerDirection before = 0; before < DRILLER_NO_DIRECTION; before++) {
        Way way = ways[from.row][from.col][before];
        if (way.cost >= UNREACHED)
            continue;
        way = extend(outlook, way, before != direction, (Cell){outlook->at.row + to.row, to.col}, direction);
        if (way.cost < best->cost)
            *best = way;
    }
}

static void find_ways(const DrillerOutlook *outlook, Ways ways, int last_row) {
    for (int row = 0; row <= last_row; row++)
        for (int col = 0; col < DRILLER_COLS; col++)
            for (int direction = 0; direction < DRILLER_NO_DIRECTION; direction++)
                ways[row][col][direction].cost = UNREACHED;
    ways[0][outlook->at.col][outlook->heading] =
        (Way){0, outlook->tick + 1, crushed_at(outlook, outlook->at), DRILLER_NO_DIRECTION};
    for (int row = 0; row <= last_row; row++) {
        for (int col = 0; col + 1 < DRILLER_COLS; col++)
            relax(outlook, ways, (Cell){row, col}, DRILLER_RIGHT);
        for (int col = DRILLER_COLS - 1; col > 0; col--)
            relax(outlook, ways, (Cell){row, col}, DRILLER_LEFT);
        for (int col = 0; col < DRILLER_COLS && row < last_row; col++)
            relax(outlook, ways, (Cell){row, col}, DRILLER_DOWN);
    }
}

static void keep_cheapest(Way *best, const Way ways[DRILLER_NO_DIRECTION]) {
    for (int direction = 0; direction < DRILLER_NO_DIRECTION; direction++)
        if (ways[direction].cost < best->cost && ways[direction].first != DRILLER_NO_DIRECTION)
            *best = ways[direction];
}

DrillerDirection driller_route(const DrillerOutlook *outlook) {
    int rows_left = outlook->view->shaft.rows - outlook->at.row;
    int last_row = rows_left < ROWS_SEEN ? rows_left : ROWS_SEEN;
    Ways ways;
    find_ways(outlook, ways, last_row);

    Way to_capsule = {.cost = UNREACHED};
    Way down = {.cost = UNREACHED, .first = DRILLER_DOWN};
    for (int col = 0; col < DRILLER_COLS; col++) {
        keep_cheapest(&down, ways[last_row][col]);
        for (int row = 0; row <= last_row && outlook->tester->seeks_capsules; row++)
            if (seen_at(outlook, (Cell){outlook->at.row + row, col}).letter == DRILLER_CAPSULE)
                keep_cheapest(&to_capsule, ways[row][col]);
    }
    return to_capsule.cost < LONGEST_DETOUR ? to_capsule.first : down.first;
}
