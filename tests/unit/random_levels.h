// Seeded battles and duels of one's own, as options. Many cannot be played: the server's check is the judge.
#pragma once

#include "base/random.h"
#include "games/game.h"

typedef struct {
    int rows;
    int cols;
    const char *digits; // each cell is one of these
    int count;          // of a battle's units, or of a duel's flags
} LevelShape;

// Mostly small, where the odd cases are, and now and then the largest.
LevelShape level_random_shape(Random *random, int least_cells, int most_count);

// `players` of the units are the player's.
json_t *level_random_battle(Random *random, LevelShape shape, int players);
json_t *level_random_duel(Random *random, LevelShape shape);
