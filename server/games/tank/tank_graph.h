// The search of a board: every position that play can reach, the moves between them, and how far each
// is from the goal. Pure, and slow: it takes milliseconds.
#pragma once

#include "games/tank/tank_table.h"

typedef struct {
    int count;
    TankKey *keys;      // the opening's first
    uint8_t *distances; // TANK_NO_WAY where the goal cannot be reached
    int *first_move;    // position i has the moves from first_move[i] up to first_move[i + 1]
    int *leads_to;      // for each move, a position
} TankGraph;

// False, with nothing to free, if the board has more than TANK_MAX_POSITIONS.
bool tank_graph_search(const TankBoard *board, TankGraph *graph);
void tank_graph_free(TankGraph *graph);
