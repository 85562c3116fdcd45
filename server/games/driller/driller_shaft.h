// Driller's shaft: its blocks, and how they hold, fall and vanish. Knows no player. Pure.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"

enum {
    DRILLER_COLS = 7,
    DRILLER_MAX_ROWS = 100,
    DRILLER_SHAKE_TICKS = 60,
    DRILLER_FALL_TICKS = 24,
    DRILLER_NEVER = INT32_MAX,

    // A border of empty cells spares the checks for edges: one column, and a row above and below.
    DRILLER_STRIDE = DRILLER_COLS + 1,
    DRILLER_SPOTS = (DRILLER_MAX_ROWS + 2) * DRILLER_STRIDE,
};

// Blocks go by their letters in the protocol; the colours are 'r', 'g', 'b' and 'y'.
enum { DRILLER_EMPTY = 0, DRILLER_HARD = 'x', DRILLER_CAPSULE = 'o' };

// A cell as an index. Lower spots come first in reading order.
typedef int DrillerSpot;

typedef enum {
    DRILLER_RESTING,
    DRILLER_LOOSE,   // still, without support; `tick` is its release time
    DRILLER_FALLING, // `tick` is when it began, which from then on serves as a release time that has passed
} DrillerMotion;

typedef struct {
    char letter;
    uint8_t motion; // a DrillerMotion
    uint8_t hits : 3;
    bool has_fallen : 1;
    uint8_t chain; // how many vanishings, one after another, have set it loose
    int32_t tick;
} DrillerBlock;

typedef struct {
    int rows;
    int32_t next_change; // the next tick at which it moves by itself
    DrillerBlock blocks[DRILLER_SPOTS];
} DrillerShaft;

// Some blocks, with the letters that they had. Setting `count` to 0 empties it.
typedef struct {
    int count;
    int16_t spots[DRILLER_MAX_ROWS * DRILLER_COLS];
    char letters[DRILLER_MAX_ROWS * DRILLER_COLS];
} DrillerBlocks;

typedef struct {
    DrillerBlocks vanished;
    int chain;
    DrillerBlocks shaking;
    DrillerBlocks falling;
} DrillerSettling;

static inline DrillerSpot driller_spot(Cell cell) {
    return (cell.row + 1) * DRILLER_STRIDE + cell.col;
}

static inline Cell driller_cell(DrillerSpot spot) {
    return (Cell){spot / DRILLER_STRIDE - 1, spot % DRILLER_STRIDE};
}

static inline bool driller_is_inside(const DrillerShaft *shaft, Cell cell) {
    return cell.row >= 0 && cell.row < shaft->rows && cell.col >= 0 && cell.col < DRILLER_COLS;
}

void driller_list_block(const DrillerShaft *shaft, DrillerSpot spot, DrillerBlocks *list);

// Both add what they remove to the list.
void driller_remove_block(DrillerShaft *shaft, DrillerSpot spot, DrillerBlocks *removed);
void driller_remove_group(DrillerShaft *shaft, DrillerSpot spot, DrillerBlocks *removed);

// Steps 2 and 3 of a tick. Both add to their lists.
void driller_arrive(DrillerShaft *shaft, int32_t tick, DrillerBlocks *arrived);
void driller_settle(DrillerShaft *shaft, int32_t tick, DrillerSettling *settling);
