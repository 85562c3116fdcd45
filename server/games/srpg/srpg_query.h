// Answers `ask`, so that a client needs no rules.
#pragma once

#include "games/srpg/srpg_request.h"
#include "protocol/json_out.h"

// Adds the fields of the result to an open object; after a fault it has added nothing.
// `threats` shows those of `foe`.
bool srpg_answer(const SrpgField *field, SrpgSide foe, const json_t *query, JsonOut *out, Fault *fault);
