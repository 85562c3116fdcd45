// Chooses the boards of the ladder.
#pragma once

#include "measure.h"

// The idea that a step, from 1, brings in; or NULL.
const char *ladder_idea(int step);

// How badly a board suits a step, after the board `before`, which is NULL for the first. -1 if not at all.
int ladder_misfit(int step, const Measured *board, const Measured *before);
