// Reads values out of jansson's trees in the protocol's terms. Every function takes NULL as "absent".
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"

// The caller releases the result with json_decref. NULL if the text is not JSON; `error` may be NULL.
json_t *in_parse(const char *text, size_t length, json_error_t *error);

bool in_is_utf8(const char *text, size_t length);

// NULL for a field that is missing or null.
json_t *in_field(const json_t *object, const char *key);

// NULL unless it is a string that C can hold whole, that is, without U+0000.
const char *in_text(const json_t *value);

// The index of a string among `names`, or -1.
int in_choice(const json_t *value, const char *const *names, int count);

// As in JSON Schema, 2.0 is an integer. One past 64 bits reads as the nearest that fits.
bool in_integer(const json_t *value, int64_t *integer);
bool in_integer_within(const json_t *value, int64_t least, int64_t most, int64_t *integer);

// Two integers. Those past an int read as the nearest that fits, and so stay off any board.
bool in_cell(const json_t *value, Cell *cell);

// The length of a string in code points.
size_t in_letter_count(const json_t *string);

// C0, DEL or C1, in UTF-8.
bool in_has_control_character(const char *text);
