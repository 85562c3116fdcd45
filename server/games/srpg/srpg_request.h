// What actions and queries share: reading their fields, and the words for refusing them.
#pragma once

#include "games/srpg/srpg_field.h"
#include "protocol/fault.h"
#include "protocol/json_in.h"
#include "protocol/json_out.h"

// Any integer is read; one that is no unit's id is for the rules to refuse.
bool srpg_read_id(const json_t *json, const char *field, int *id, Fault *fault);
bool srpg_read_cell(const json_t *json, const char *field, Cell *cell, Fault *fault);

// The fields of a `move`.
bool srpg_read_order(const json_t *json, SrpgOrder *order, Fault *fault);
void srpg_write_order(const SrpgOrder *order, JsonOut *out);

// True for SRPG_ACCEPTED, and otherwise sets the fault.
bool srpg_is_accepted(SrpgVerdict verdict, Fault *fault);

// NULL for SRPG_ACCEPTED.
const char *srpg_reason(SrpgVerdict verdict);
