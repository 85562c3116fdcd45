// Reads the option `field`: a stage of one's own.
#pragma once

#include "games/driller/driller_shaft.h"
#include "protocol/fault.h"
#include "protocol/json_in.h"

typedef struct {
    DrillerShaft shaft;
    Cell start;
} DrillerField;

// Takes a list of rows, or one text with a row on each line. Letter case, empty lines, and spaces
// or other separators make no difference.
bool driller_read_field(const json_t *json, DrillerField *field, Fault *fault);
