// Driller's state and events as JSON.
#pragma once

#include "games/driller/driller_rules.h"
#include "protocol/json_out.h"

extern const char *const DRILLER_DIRECTION_NAMES[DRILLER_NO_DIRECTION];

// Adds the fields to an open object.
void driller_write_state(const DrillerState *state, JsonOut *out);

// Adds to an open object the constants that a page needs to draw between updates.
void driller_write_figures(JsonOut *out);

// Both add to an open array: the events of the tick that led to `state`, or one with no more to say.
void driller_write_events(const DrillerState *state, const DrillerTick *happened, JsonOut *out);
void driller_write_plain_event(const DrillerState *state, const char *kind, JsonOut *out);

const char *driller_status_name(const DrillerState *state);
