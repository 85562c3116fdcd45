// Reads a battle of one's own as stores and replay files of rules 1 hold it. Frozen. It refuses what the
// rules could not be run on; whether the battle can be won is for srpg_winnable.h to say.
#pragma once

#include "games/srpg/srpg_level.h"
#include "games/srpg/srpg_rules.h"

enum { SRPG_LEAST_UNITS = 2, SRPG_LATEST_ADVANCE = 999 };

bool srpg_read_stored_battle_1(const json_t *options, SrpgState *start, Fault *fault);
