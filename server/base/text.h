// Text that people have typed, in UTF-8.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

// Both ignore the letter case.
bool text_is(const char *text, const char *wanted);
bool text_has(const char *text, const char *wanted);

// Appends it in quotes, with an escape for whatever could steer a terminal or reorder a line.
void text_quote(Buffer *out, const char *text);
