// The armies that are suggested on a map of one's own. Pure. The log has each `deploy`, so a change here does
// not change the rules.
#pragma once

#include "games/duel/duel_ground.h"

bool duel_can_hold_army(const SrpgMap *map, const SrpgArea *zone);

// Sets `suggested`, from the flags and from zones that can hold an army.
void duel_suggest_armies(const SrpgMap *map, DuelGround *ground);
