// A room's options, read into the start of a round.
#pragma once

#include "games/game.h"
#include "games/srpg/srpg_rules.h"

extern const GameLevels SRPG_LEVELS;

bool srpg_read_options(const json_t *options, SrpgState *start, Fault *fault);

// Leaves the number as it is if the option is absent.
bool srpg_read_number(const json_t *options, const char *name, int least, int most, int64_t *number,
                      Fault *fault);

// Adds the limits of the options to an open object.
void srpg_write_choices(JsonOut *out);
