// A map and its kinds of terrain. Pure.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"

enum { SRPG_MAX_SIZE = 64, SRPG_MAX_CELLS = SRPG_MAX_SIZE * SRPG_MAX_SIZE };

// Of a battle or a duel of one's own.
enum { SRPG_LEVEL_SIZE = 32, SRPG_TITLE_LETTERS = 60 };

typedef struct {
    char text[4 * SRPG_TITLE_LETTERS + 1]; // UTF-8; empty for none
} SrpgTitle;

// In the order of their digits.
typedef enum {
    SRPG_ROAD,
    SRPG_GRASS,
    SRPG_FOREST,
    SRPG_SAND,
    SRPG_MOUNTAIN,
    SRPG_WATER,
    SRPG_TERRAIN_COUNT,
} SrpgTerrain;

typedef struct {
    int rows;
    int cols;
    uint8_t terrain[SRPG_MAX_SIZE][SRPG_MAX_SIZE];
} SrpgMap;

// Cells of such a level: bit n of a row is column n.
typedef struct {
    uint32_t rows[SRPG_LEVEL_SIZE];
} SrpgArea;

// Rows of digits, and then NULL.
extern const char *const SRPG_STANDARD_ROWS[];

// For the game's own maps, which are not checked.
void srpg_map_fill(SrpgMap *map, const char *const *rows);

static inline bool srpg_is_on_map(const SrpgMap *map, Cell cell) {
    return cell.row >= 0 && cell.row < map->rows && cell.col >= 0 && cell.col < map->cols;
}

static inline SrpgTerrain srpg_terrain_at(const SrpgMap *map, Cell cell) {
    return (SrpgTerrain)map->terrain[cell.row][cell.col];
}

static inline bool srpg_is_same_cell(Cell a, Cell b) {
    return a.row == b.row && a.col == b.col;
}

static inline int srpg_distance(Cell a, Cell b) {
    return (a.row > b.row ? a.row - b.row : b.row - a.row) + (a.col > b.col ? a.col - b.col : b.col - a.col);
}

static inline void srpg_area_add(SrpgArea *area, Cell cell) {
    area->rows[cell.row] |= 1U << (unsigned)cell.col;
}

// The cell may be anywhere.
static inline bool srpg_area_has(const SrpgArea *area, Cell cell) {
    return cell.row >= 0 && cell.row < SRPG_LEVEL_SIZE && cell.col >= 0 && cell.col < SRPG_LEVEL_SIZE &&
           area->rows[cell.row] >> (unsigned)cell.col & 1U;
}
