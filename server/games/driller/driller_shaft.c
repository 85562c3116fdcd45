#include "games/driller/driller_shaft.h"

#include <string.h>

enum { ABOVE = -DRILLER_STRIDE, BELOW = DRILLER_STRIDE, SMALLEST_TO_VANISH = 4 };

static const int SIDES[] = {ABOVE, -1, 1, BELOW};

// A set of still blocks that grows from some first ones.
typedef struct {
    bool has[DRILLER_SPOTS];
    int16_t spots[DRILLER_MAX_ROWS * DRILLER_COLS]; // those that it grows from, in turn
    int count;
    int visited;
} Spread;

static bool is_still(const DrillerBlock *block) {
    return block->letter != DRILLER_EMPTY && block->motion != DRILLER_FALLING;
}

static DrillerSpot end_of(const DrillerShaft *shaft) {
    return driller_spot((Cell){shaft->rows, 0});
}

static void spread_clear(Spread *spread) {
    memset(spread->has, 0, sizeof spread->has);
    spread->count = 0;
    spread->visited = 0;
}

static void spread_add(Spread *spread, const DrillerShaft *shaft, DrillerSpot spot) {
    if (spread->has[spot] || !is_still(&shaft->blocks[spot]))
        return;
    spread->has[spot] = true;
    spread->spots[spread->count++] = (int16_t)spot;
}

// Takes in whole groups and, `with_load`, all that lies on them.
static void spread_on(Spread *spread, const DrillerShaft *shaft, bool with_load) {
    while (spread->visited < spread->count) {
        DrillerSpot spot = spread->spots[spread->visited++];
        char letter = shaft->blocks[spot].letter;
        if (with_load)
            spread_add(spread, shaft, spot + ABOVE);
        for (int side = 0; side < 4 && letter != DRILLER_CAPSULE; side++)
            if (shaft->blocks[spot + SIDES[side]].letter == letter)
                spread_add(spread, shaft, spot + SIDES[side]);
    }
}

void driller_list_block(const DrillerShaft *shaft, DrillerSpot spot, DrillerBlocks *list) {
    list->spots[list->count] = (int16_t)spot;
    list->letters[list->count++] = shaft->blocks[spot].letter;
}

void driller_remove_block(DrillerShaft *shaft, DrillerSpot spot, DrillerBlocks *removed) {
    if (shaft->blocks[spot].letter == DRILLER_EMPTY)
        return;
    driller_list_block(shaft, spot, removed);
    shaft->blocks[spot] = (DrillerBlock){0};
}

void driller_remove_group(DrillerShaft *shaft, DrillerSpot spot, DrillerBlocks *removed) {
    Spread group;
    spread_clear(&group);
    spread_add(&group, shaft, spot);
    spread_on(&group, shaft, false);
    for (int i = 0; i < group.count; i++)
        driller_remove_block(shaft, group.spots[i], removed);
}

// From the bottom up, so that each finds the cell below it left.
void driller_arrive(DrillerShaft *shaft, int32_t tick, DrillerBlocks *arrived) {
    for (DrillerSpot spot = end_of(shaft) - 1; spot >= 0; spot--) {
        DrillerBlock block = shaft->blocks[spot];
        if (block.motion != DRILLER_FALLING || block.tick + DRILLER_FALL_TICKS != tick)
            continue;
        block.motion = DRILLER_LOOSE;
        block.has_fallen = true;
        shaft->blocks[spot] = (DrillerBlock){0};
        shaft->blocks[spot + BELOW] = block;
        driller_list_block(shaft, spot + BELOW, arrived);
    }
}

static bool is_joined_to(const DrillerShaft *shaft, DrillerSpot spot, const Spread *others) {
    char letter = shaft->blocks[spot].letter;
    for (int side = 0; side < 4 && letter != DRILLER_CAPSULE; side++)
        if (others->has[spot + SIDES[side]] && shaft->blocks[spot + SIDES[side]].letter == letter)
            return true;
    return false;
}

// The few blocks that settling has to look at, from the bottom up: all but some that rest on their support.
typedef struct {
    int16_t spots[DRILLER_MAX_ROWS * DRILLER_COLS];
    int count;
} Unsettled;

static void lean_on(const DrillerShaft *shaft, DrillerSpot spot, int side, Spread *supported) {
    const DrillerBlock *block = &shaft->blocks[spot];
    if (supported->has[spot + side] && block[side].letter == block->letter &&
        block->letter != DRILLER_CAPSULE && is_still(block))
        supported->has[spot] = true;
}

// Most blocks simply stand on the floor or on one that is supported, or are joined to such a one in their
// row.
static void find_support_in_row(const DrillerShaft *shaft, int row, Spread *supported, Unsettled *unsettled) {
    DrillerSpot first = driller_spot((Cell){row, 0});
    bool is_floor = row == shaft->rows - 1;
    bool is_settled = true;
    for (DrillerSpot spot = first; spot < first + DRILLER_COLS; spot++) {
        const DrillerBlock *block = &shaft->blocks[spot];
        bool is_block = block->letter != DRILLER_EMPTY;
        bool stands = is_floor | supported->has[spot + BELOW];
        supported->has[spot] = is_block & stands & (block->motion != DRILLER_FALLING);
        is_settled &= (stands | !is_block) & (block->motion == DRILLER_RESTING);
    }
    if (is_settled)
        return;
    for (DrillerSpot spot = first; spot < first + DRILLER_COLS; spot++)
        lean_on(shaft, spot, -1, supported);
    for (DrillerSpot spot = first + DRILLER_COLS - 1; spot >= first; spot--) {
        const DrillerBlock *block = &shaft->blocks[spot];
        lean_on(shaft, spot, 1, supported);
        if (block->letter != DRILLER_EMPTY && (!supported->has[spot] || block->motion != DRILLER_RESTING))
            unsettled->spots[unsettled->count++] = (int16_t)spot;
    }
}

// Only the rest need their groups followed.
static void find_support(const DrillerShaft *shaft, Spread *supported, Unsettled *unsettled) {
    spread_clear(supported);
    unsettled->count = 0;
    for (int row = shaft->rows - 1; row >= 0; row--)
        find_support_in_row(shaft, row, supported, unsettled);
    for (int i = 0; i < unsettled->count; i++) {
        DrillerSpot spot = unsettled->spots[i];
        if (!supported->has[spot] && is_still(&shaft->blocks[spot]) && is_joined_to(shaft, spot, supported)) {
            spread_add(supported, shaft, spot);
            spread_on(supported, shaft, true);
        }
    }
}

static void vanish_if_large(DrillerShaft *shaft, DrillerSpot spot, Spread *groups,
                            DrillerSettling *settling) {
    int first = groups->count;
    spread_add(groups, shaft, spot);
    spread_on(groups, shaft, false);
    if (groups->count - first < SMALLEST_TO_VANISH)
        return;
    for (int i = first; i < groups->count; i++) {
        int chain = shaft->blocks[groups->spots[i]].chain + 1;
        settling->chain = chain > settling->chain ? chain : settling->chain;
        driller_remove_block(shaft, groups->spots[i], &settling->vanished);
    }
}

static void vanish_or_rest(DrillerShaft *shaft, const Unsettled *unsettled, const Spread *supported,
                           DrillerSettling *settling) {
    Spread groups;
    spread_clear(&groups);
    int16_t loose[DRILLER_MAX_ROWS * DRILLER_COLS];
    int count = 0;
    for (int i = unsettled->count - 1; i >= 0; i--) {
        DrillerSpot spot = unsettled->spots[i];
        if (shaft->blocks[spot].motion == DRILLER_LOOSE && supported->has[spot])
            loose[count++] = (int16_t)spot;
    }
    for (int i = 0; i < count; i++)
        if (shaft->blocks[loose[i]].has_fallen)
            vanish_if_large(shaft, loose[i], &groups, settling);
    for (int i = 0; i < count; i++) {
        DrillerBlock *block = &shaft->blocks[loose[i]];
        *block = (DrillerBlock){.letter = block->letter, .hits = block->hits};
    }
}

// A block that still shakes holds up its group and all that lies on it, just as the bottom row does.
static void loosen(DrillerShaft *shaft, const Unsettled *unsettled, int32_t tick, Spread *held,
                   DrillerSettling *settling) {
    bool is_supported[DRILLER_SPOTS];
    memcpy(is_supported, held->has, sizeof is_supported);
    for (int i = unsettled->count - 1; i >= 0; i--) {
        DrillerSpot spot = unsettled->spots[i];
        DrillerBlock *block = &shaft->blocks[spot];
        if (is_supported[spot] || !is_still(block))
            continue;
        if (block->motion == DRILLER_RESTING) {
            block->motion = DRILLER_LOOSE;
            block->chain = (uint8_t)settling->chain;
            block->tick = block->letter == DRILLER_CAPSULE ? tick : tick + DRILLER_SHAKE_TICKS;
            if (block->tick > tick)
                driller_list_block(shaft, spot, &settling->shaking);
        }
        if (block->tick > tick)
            spread_add(held, shaft, spot);
    }
    spread_on(held, shaft, true);
}

static void release(DrillerShaft *shaft, const Unsettled *unsettled, int32_t tick, const Spread *held,
                    DrillerBlocks *falling) {
    shaft->next_change = DRILLER_NEVER;
    for (int i = unsettled->count - 1; i >= 0; i--) {
        DrillerSpot spot = unsettled->spots[i];
        DrillerBlock *block = &shaft->blocks[spot];
        if (block->motion == DRILLER_RESTING)
            continue;
        if (block->motion == DRILLER_LOOSE && !held->has[spot]) {
            block->motion = DRILLER_FALLING;
            block->tick = tick;
            driller_list_block(shaft, spot, falling);
        }
        int32_t due = block->motion == DRILLER_FALLING ? block->tick + DRILLER_FALL_TICKS : block->tick;
        if (due > tick && due < shaft->next_change)
            shaft->next_change = due;
    }
}

void driller_settle(DrillerShaft *shaft, int32_t tick, DrillerSettling *settling) {
    Spread held;
    Unsettled unsettled;
    find_support(shaft, &held, &unsettled);
    vanish_or_rest(shaft, &unsettled, &held, settling);
    if (settling->vanished.count > 0)
        find_support(shaft, &held, &unsettled);
    loosen(shaft, &unsettled, tick, &held, settling);
    release(shaft, &unsettled, tick, &held, &settling->falling);
}
