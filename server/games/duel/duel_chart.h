// How far each class has to go to each flag, on the empty map. For the bot. Pure.
#pragma once

#include "games/duel/duel_ground.h"

// Ways are counted in parts of a turn's move, so that those of different classes compare.
enum { DUEL_WAY_OF_A_TURN = 16, DUEL_LONGEST_WAY = 6 * DUEL_WAY_OF_A_TURN };

typedef struct {
    // To a flag that the class cannot stand on, it is the way to a cell beside it and a slow step more.
    uint8_t way[SRPG_CLASS_COUNT][DUEL_MAX_SIZE][DUEL_MAX_SIZE][DUEL_MAX_FLAGS];
} DuelChart;

void duel_draw_chart(const SrpgMap *map, const DuelGround *ground, DuelChart *chart);

// By flag.
static inline const uint8_t *duel_ways_from(const DuelChart *chart, SrpgClassId class_id, Cell cell) {
    return chart->way[class_id][cell.row][cell.col];
}
