// Reads the option `map` of a new room, however it is written.
#pragma once

#include "protocol/fault.h"
#include "protocol/json_in.h"

// A new list of plain rows, or NULL with a fault. A battle or a duel has a smaller limit than exploring.
json_t *srpg_read_new_map(const json_t *written, bool is_fought_on, Fault *fault);
