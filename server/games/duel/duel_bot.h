// How the bot plays. Pure, and bounded by work rather than time, so a state always gives the same choice.
// The log has its actions, so a change here does not change the rules.
#pragma once

#include "games/duel/duel_rules.h"

// Depends on the ground and the seed alone.
DuelArmy duel_bot_army(const DuelState *state, SrpgSide side, DuelStrength strength);

// The next order of the side to move. False to end the turn.
bool duel_bot_order(const DuelState *state, DuelStrength strength, SrpgOrder *order);
