// How far each class has to go to each flag, on the empty map. For the bot. Pure.
#pragma once

#include "games/duel/duel_ground.h"

// Ways are counted in parts of a turn's move, so that those of different classes compare.
enum { DUEL_WAY_OF_A_TURN = 16, DUEL_LEAST_NO_WAY = 6 * DUEL_WAY_OF_A_TURN };

typedef struct {
    // To a flag that the class cannot stand on, it is the way to a cell beside it and a slow step more.
    uint16_t way[SRPG_CLASS_COUNT][DUEL_MAX_SIZE][DUEL_MAX_SIZE][DUEL_MAX_FLAGS];
    int no_way; // stands for a flag that is cut off, and is longer than every way
} DuelChart;

void duel_draw_chart(const SrpgMap *map, const DuelGround *ground, DuelChart *chart);

static inline int duel_way(const DuelChart *chart, SrpgClassId class_id, Cell from, int flag) {
    int way = chart->way[class_id][from.row][from.col][flag];
    return way < chart->no_way ? way : chart->no_way;
}
