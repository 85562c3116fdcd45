// Whether a battle of one's own can be won. No move depends on the answer, so it is free to change.
//
// It looks at the ground and not at the odds: any blow that can land can land again, and an enemy that
// walks may be lured to any cell that it can reach. So it never refuses a battle that can be won.
#pragma once

#include "games/srpg/srpg_rules.h"
#include "protocol/fault.h"

bool srpg_check_winnable(const SrpgState *start, Fault *fault);

// Whether a battle of one's own goes on, though the units that the player has left cannot win it.
bool srpg_is_hopeless(const SrpgState *state);
