// Reads the option `map`, as people paste it from editors, spreadsheets and source code.
#pragma once

#include "games/srpg/srpg_map.h"
#include "protocol/fault.h"
#include "protocol/json_in.h"

bool srpg_read_map(const json_t *json, SrpgMap *map, Fault *fault);
