// Text that people have typed, in UTF-8.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

// Both compare as one reads off a page: in any letter case, and without invisible characters or extra spaces.
// A `wanted` that has nothing else is taken as it is.
bool text_is(const char *text, const char *wanted);
bool text_has(const char *text, const char *wanted);

// Appends it in quotes, with an escape for whatever could steer a terminal or reorder a line.
void text_quote(Buffer *out, const char *text);
