#include "target.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "output_memory.h"
#include "round/viewer.h"

void fuzz_fail(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: broken invariant: %s\n", file, line, condition);
    abort();
}

Span span_of(Buffer *buffer) {
    return (Span){buffer_text(buffer), buffer->length};
}

Span span_take(Span *rest, const char *separator) {
    const char *found = memmem(rest->text, rest->length, separator, strlen(separator));
    Span taken = {rest->text, found ? (size_t)(found - rest->text) : rest->length};
    size_t used = taken.length + (found ? strlen(separator) : 0);
    *rest = (Span){rest->text + used, rest->length - used};
    return taken;
}

bool span_is(Span span, const char *text) {
    return span.length == strlen(text) && memcmp(span.text, text, span.length) == 0;
}

json_t *fuzz_parse_output(const void *text, size_t length) {
    const size_t flags = JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL;
    json_error_t error;
    json_t *output = output_parse(text, length, flags, &error);
    // An id comes back as it was sent, even if it is too long for jansson's integers.
    if (!output && json_error_code(&error) == json_error_numeric_overflow)
        output = output_parse(text, length, flags | JSON_DECODE_INT_AS_REAL, &error);
    if (!output)
        fprintf(stderr, "%s in: %.*s\n", error.text, (int)length, (const char *)text);
    REQUIRE(json_is_object(output));
    return output;
}

json_t *fuzz_take_output(JsonOut *out) {
    json_t *output = fuzz_parse_output(out->text.bytes, out->text.length);
    buffer_free(&out->text);
    return output;
}

json_t *fuzz_view(const Play *play) {
    JsonOut out = {0};
    viewer_write_state(play, GAME_SPECTATOR, &out, NULL);
    return fuzz_take_output(&out);
}

void fuzz_require_same(json_t *one, json_t *other) {
    if (!json_equal(one, other))
        fprintf(stderr, "%s\n%s\n", json_dumps(one, JSON_ENCODE_ANY), json_dumps(other, JSON_ENCODE_ANY));
    REQUIRE(json_equal(one, other));
    json_decref(one);
    json_decref(other);
}

void span_replace(Span span, const char *mark, const char *text, Buffer *out) {
    Span before = span_take(&span, mark);
    buffer_append(out, before.text, before.length);
    if (span.text != before.text + before.length)
        buffer_printf(out, "%s", text);
    buffer_append(out, span.text, span.length);
}
