// A race's state as JSON.
#pragma once

#include "games/race/race_rules.h"

extern const char *const RACE_SEAT_NAMES[RACE_SEATS];

// Adds the fields to an open object, with the shafts of those seats alone.
void race_write_state(const RaceState *race, SeatSet shafts, JsonOut *out);

const char *race_status_name(const RaceState *race);
