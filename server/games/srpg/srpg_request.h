// What actions and queries share: reading their fields, and the words for refusing them.
#pragma once

#include "games/srpg/srpg_field.h"
#include "protocol/fault.h"
#include "protocol/json_in.h"

// Any integer is read; one that is no unit's id is for the rules to refuse.
bool srpg_read_id(const json_t *json, const char *field, int *id, Fault *fault);
bool srpg_read_cell(const json_t *json, const char *field, Cell *cell, Fault *fault);

// True for SRPG_ACCEPTED, and otherwise sets the fault.
bool srpg_is_accepted(SrpgVerdict verdict, Fault *fault);

// NULL for SRPG_ACCEPTED.
const char *srpg_reason(SrpgVerdict verdict);
