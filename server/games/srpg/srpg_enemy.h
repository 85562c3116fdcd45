// How the enemy plays. Pure. Stored rounds depend on every choice, so a change here changes the rules.
#pragma once

#include "games/srpg/srpg_field.h"

// The next order of the enemy's turn, for a unit that has not acted. False if none has anything left to do.
bool srpg_enemy_choose(const SrpgField *field, SrpgOrder *order);
