// Plays one round at random, as people, the bot and the server would. It depends on its seed alone.
#pragma once

#include "games/game.h"

typedef struct {
    const Game *game;
    const json_t *options; // checked
    const json_t *actions; // lists of samples, or NULL
    const json_t *queries;
    uint32_t seed;
    int most_actions;
    int patience_s; // of CPU, for one step
} RoundPlan;

typedef struct {
    int rounds;
    int finished; // by the game's own rules
    int stuck;    // with no action found
    int refused;
    int *accepted; // for each kind
} Counts;

void players_play(const RoundPlan *plan, Counts *counts);
