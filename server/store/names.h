// Compares what players have typed with what an operator reads off a page: in any letter case, and without
// invisible characters or extra spaces. A `wanted` that has nothing else is taken as it is.
#pragma once

#include <stdbool.h>

bool name_is(const char *name, const char *wanted);
bool name_has(const char *name, const char *wanted);
