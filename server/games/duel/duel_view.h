// The state and the events as JSON, in the words of protocol/duel.md.
#pragma once

#include "games/duel/duel_rules.h"
#include "protocol/json_out.h"

extern const char *const DUEL_SIDE_NAMES[DUEL_SIDE_COUNT];
extern const char *const DUEL_STRENGTH_NAMES[DUEL_STRENGTH_COUNT];
extern const char *const DUEL_CAUSE_NAMES[DUEL_CAUSE_COUNT];

// These add fields to an open object.
void duel_write_state(const DuelState *state, JsonOut *out);
void duel_write_choices(JsonOut *out);

void duel_write_army(const DuelArmy *army, const char *key, JsonOut *out);

// Adds to an open array the events of that side's action. `state` is the one that they led to.
void duel_write_events(const DuelState *state, SrpgSide side, const DuelEvents *events, JsonOut *out);

const char *duel_status_name(const DuelState *state);
