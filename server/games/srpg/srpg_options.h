// A room's options, read into the start of a round.
#pragma once

#include "games/srpg/srpg_rules.h"
#include "protocol/fault.h"
#include "protocol/json_in.h"

bool srpg_read_options(const json_t *options, SrpgState *start, Fault *fault);
