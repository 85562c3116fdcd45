// How the bot plays. Pure, and bounded by work rather than time, so a state always gives the same choice.
// The log has its actions, so a change here does not change the rules.
#pragma once

#include "base/random.h"
#include "games/duel/duel_rules.h"

// The same for the same seed, side and turn.
static inline Random duel_bot_random(const DuelState *state, SrpgSide side) {
    int moment = state->this_turn.number * DUEL_SIDE_COUNT + (int)side + 1;
    return (Random){(uint64_t)state->setup.seed << 32 | (uint64_t)moment};
}

// Depends on the ground and the seed alone.
DuelArmy duel_bot_army(const DuelState *state, SrpgSide side, DuelStrength strength);

// The next order of the side to move. False to end the turn.
bool duel_bot_order(const DuelState *state, DuelStrength strength, SrpgOrder *order);
