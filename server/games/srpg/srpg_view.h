// The state and the events as JSON, in the words of protocol/srpg.md.
#pragma once

#include "games/srpg/srpg_rules.h"
#include "protocol/json_out.h"

typedef enum { SRPG_EXPLORE, SRPG_BATTLE, SRPG_MODE_COUNT } SrpgMode;

extern const char *const SRPG_MODE_NAMES[SRPG_MODE_COUNT];
extern const char *const SRPG_SIDE_NAMES[SRPG_SIDE_COUNT];
extern const char *const SRPG_STANCE_NAMES[SRPG_STANCE_COUNT];
extern const char *const SRPG_OBJECTIVE_NAMES[SRPG_OBJECTIVE_COUNT];

// Adds the fields to an open object.
void srpg_write_state(const SrpgState *state, JsonOut *out);

// Adds the events to an open array. `state` is the one that they led to.
void srpg_write_events(const SrpgState *state, const SrpgEvents *events, JsonOut *out);

const char *srpg_status_name(const SrpgState *state);
