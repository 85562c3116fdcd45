// Makes a stage's shaft from the round's seed. Pure.
// Stored rounds hold only the seed, so any change here needs a new version of the rules.
#pragma once

#include "games/driller/driller_shaft.h"

// `stage` counts from 1. The shaft is at rest.
DrillerShaft driller_generate(uint32_t seed, int stage);
