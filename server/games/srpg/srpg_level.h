// What a battle and a duel of one's own share: their limits, and the reading of their stored options.
//
// Frozen like every reader of stored options: it may come to take more, but never less.
#pragma once

#include "games/srpg/srpg_classes.h"
#include "protocol/fault.h"
#include "protocol/json_in.h"
#include "protocol/json_out.h"

// Says why the option cannot be played, and returns false.
bool srpg_refuse(Fault *fault, const char *option, const char *reason, const char *format, ...)
    PRINTF_LIKE(4);

// The same for a cell that is to blame: "<subject> at [row,col] <cause>."
bool srpg_refuse_at(Fault *fault, const char *option, const char *reason, const char *subject, Cell at,
                    const char *cause);

// Refuses the first of these options that is there without a `map`. The list ends with NULL.
bool srpg_check_no_level(const json_t *options, const char *const *parts, Fault *fault);

// Refuses the option that a `map` takes the place of.
bool srpg_check_replaced(const json_t *options, const char *name, Fault *fault);

// An option that a `map` needs beside it; or NULL, with a fault.
json_t *srpg_require_part(const json_t *options, const char *name, Fault *fault);

// Refuses a field of an object in that option which is not among `known`. The list ends with NULL.
bool srpg_check_fields(json_t *object, const char *const *known, const char *option, Fault *fault);

// As srpg_read_stored_map_1, up to SRPG_LEVEL_SIZE.
bool srpg_read_level_map(const json_t *json, SrpgMap *map, Fault *fault);

bool srpg_check_room(const SrpgMap *map, int least_cells, Fault *fault);

// A cell on the map. `subject` says what is there, as in "A flag".
bool srpg_read_level_cell(const json_t *json, const SrpgMap *map, const char *option, const char *subject,
                          Cell *cell, Fault *fault);

// False for what is no class's name.
bool srpg_read_class(const json_t *name, SrpgClassId *class_id);

// Empty without the option.
bool srpg_read_title(const json_t *options, SrpgTitle *title, Fault *fault);

// Adds the limits that both kinds of level have to an open object.
void srpg_write_level_limits(JsonOut *out);
