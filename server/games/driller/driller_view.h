// Driller's state and events as JSON.
#pragma once

#include "games/driller/driller_rules.h"
#include "protocol/json_out.h"

extern const char *const DRILLER_DIRECTION_NAMES[DRILLER_NO_DIRECTION];
extern const char *const DRILLER_OUT_NAMES[DRILLER_BETWEEN_STAGES + 1];

// Adds the fields to an open object.
void driller_write_state(const DrillerState *state, JsonOut *out);

// Adds to an open object the constants that a page needs to draw between updates.
void driller_write_figures(JsonOut *out);

// Whose events are written, and where.
typedef struct {
    const DrillerState *state;
    const char *seat; // each event's first field, or NULL
    JsonOut *out;     // in an open array
} DrillerReport;

// The events of the tick that led to the state; and one with no more to say.
void driller_write_events(const DrillerReport *report, const DrillerTick *happened);
void driller_write_plain_event(const DrillerReport *report, const char *kind);

const char *driller_status_name(const DrillerState *state);
