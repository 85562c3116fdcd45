// SRPG's leaderboards: one for each scenario, by fewest turns and then fewest units lost.
#pragma once

#include "games/game.h"

// A scenario that is won has one star, and its turns as the score.
bool srpg_award(const void *state, GameAward *award);

extern const GameLeaderboards SRPG_LEADERBOARDS;
