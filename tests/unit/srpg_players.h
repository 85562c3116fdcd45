// Simple ways of playing a battle, against which the scenarios are measured.
#pragma once

#include "base/random.h"
#include "games/srpg/srpg_rules.h"

enum { SRPG_TURN_LIMIT = 100 };

// "Charging at the nearest enemy" leaves much open. There is a charger for each way of filling that in.
int srpg_charger_count(void);

// How the battle stands after at most SRPG_TURN_LIMIT turns.
SrpgState srpg_charge(const SrpgScenario *scenario, int charger);
SrpgState srpg_only_end_turns(const SrpgScenario *scenario);

// A legal action, which is an attack more often than not where there is one.
SrpgAction srpg_random_action(const SrpgState *state, Random *random);
