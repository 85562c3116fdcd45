// Reads a duel's own `map`, `zones` and `flags` as stores and replay files of rules 1 hold them. Frozen.
//
// No flag is ever out of reach, since soldiers and fliers cross all terrain, and the turn limit ends every
// duel. So all that it takes can be played.
#pragma once

#include "games/duel/duel_ground.h"
#include "games/srpg/srpg_level.h"

bool duel_read_stored_ground_1(const json_t *options, SrpgMap *map, DuelGround *ground, Fault *fault);
