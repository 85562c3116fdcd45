// Writes JSON straight as text, which costs a fraction of building a tree for each update.
// It places the commas; the caller keeps the nesting right. `key` is NULL outside an object,
// and otherwise a name that needs no escaping. All zeroes is an empty writer.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/cell.h"

typedef struct {
    Buffer text;
    bool after_value;
} JsonOut;

void out_object(JsonOut *out, const char *key);
void out_object_end(JsonOut *out);
void out_array(JsonOut *out, const char *key);
void out_array_end(JsonOut *out);

void out_null(JsonOut *out, const char *key);
void out_bool(JsonOut *out, const char *key, bool value);
void out_int(JsonOut *out, const char *key, int64_t value);
void out_cell(JsonOut *out, const char *key, Cell cell);

// The text must be valid UTF-8.
void out_string(JsonOut *out, const char *key, const char *text);
void out_string_n(JsonOut *out, const char *key, const char *text, size_t length);

// A value that is JSON already.
void out_json(JsonOut *out, const char *key, const char *json);
