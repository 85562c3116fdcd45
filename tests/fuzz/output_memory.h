// The trees in which a target looks at the server's output. ASan's allocator would take half of the time for
// them, so they lie in an arena. All that the server itself parses stays under ASan.
#pragma once

#include <jansson.h>
#include <stdbool.h>

// As json_loadb, for the main thread.
json_t *output_parse(const void *text, size_t length, size_t flags, json_error_t *error);
