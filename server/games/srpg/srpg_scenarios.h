// The battles, as data. Changing one changes the rules.
#pragma once

#include "games/srpg/srpg_orders.h"

enum { SRPG_SCENARIO_COUNT = 5 };

typedef enum { SRPG_ROUT, SRPG_DEFEAT_LEADER, SRPG_SEIZE, SRPG_OBJECTIVE_COUNT } SrpgObjective;

typedef struct {
    const SrpgPlacement *units;
    int count;
} SrpgArmy;

typedef struct {
    const char *name;
    const char *const *rows;
    SrpgObjective objective;
    Cell goal; // the cell to seize
    SrpgArmy player;
    SrpgArmy enemy;
} SrpgScenario;

// Scenario 1 comes first.
extern const SrpgScenario SRPG_SCENARIOS[SRPG_SCENARIO_COUNT];
