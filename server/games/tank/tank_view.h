// Tank Change's state and events as JSON.
#pragma once

#include "base/date.h"
#include "games/tank/tank_rules.h"
#include "protocol/json_out.h"

extern const char *const TANK_SIDE_NAMES[TANK_SIDE_COUNT];
extern const char *const TANK_BOARD_NAMES[TANK_CATALOGUE + 1];
extern const char *const TANK_BAND_NAMES[TANK_BAND_COUNT];

// Each adds its fields to an open object.
void tank_write_state(const TankState *state, JsonOut *out);
void tank_write_under_fire(const TankState *state, JsonOut *out);
void tank_write_given_hint(const TankState *state, JsonOut *out);
void tank_write_places(const TankBoard *board, JsonOut *out);
void tank_write_goals(JsonOut *out);

// Adds the events that led to `state` to an open array.
void tank_write_events(const TankState *state, const TankEvents *events, JsonOut *out);

// A daily level's date, as in 2026-12-25.
DateText tank_date(TankLevel level);

const char *tank_status_name(const TankState *state);
