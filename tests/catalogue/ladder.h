// Chooses the boards of the ladder.
#pragma once

#include "measure.h"

// The idea that a step, from 1, brings in; or NULL.
const char *ladder_idea(int step);

// How badly a board suits a step, after those that the steps before it have in `ladder`. -1 if not at all.
int ladder_misfit(int step, const Measured *board, const Measured *ladder);
