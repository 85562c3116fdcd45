// What every fuzz target provides, and the checks that they share.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "round/play.h"

// Runs one input, and aborts if an invariant breaks. Always returns 0.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

// A part of the input.
typedef struct {
    const char *text;
    size_t length;
} Span;

// Valid until the buffer changes.
Span span_of(Buffer *buffer);

// Takes all up to the separator, or to the end, off the front of `rest`.
Span span_take(Span *rest, const char *separator);
bool span_is(Span span, const char *text);

// Requires one JSON object in UTF-8, with no key twice. The caller releases it.
json_t *fuzz_parse_output(const void *text, size_t length);

// The same for a writer's text, which it frees.
json_t *fuzz_take_output(JsonOut *out);

// The state as clients get it. The caller releases it.
json_t *fuzz_view(const Play *play);

// Requires that two values are equal, and releases both.
void fuzz_require_same(json_t *one, json_t *other);

// Appends the span, with the text in place of the first mark.
void span_replace(Span span, const char *mark, const char *text, Buffer *out);
