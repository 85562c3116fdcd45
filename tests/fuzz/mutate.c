// Mutations that keep JSON whole. Nearly all of libFuzzer's own break it, and so never reach the rules.
#include <stdint.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/random.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

enum { SMALL_NUMBERS = 16 };

static const char *const ODD_VALUES[] = {
    "null", "true", "[]",    "{}",         "\"\"",       "\"\\u0000\"",         "\"青\"",
    "-1",   "0.5",  "1e308", "2147483648", "4294967296", "9223372036854775807",
};

typedef struct {
    size_t start;
    size_t end;
} Range;

// The first run of these letters from `at` on; or an empty range at the end.
static Range find_run(const char *text, size_t at, const char *letters) {
    size_t start = at + strcspn(text + at, letters);
    return (Range){start, start + strspn(text + start, letters)};
}

// What follows the first such mark from `at` on, up to a comma or a line's end outside its brackets.
static Range find_after(const char *text, size_t at, const char *mark) {
    Range range = find_run(text, at, mark);
    range.start = range.end;
    for (int depth = 0; text[range.end] && (depth > 0 || !strchr(",]}\n", text[range.end])); range.end++)
        depth += (strchr("[{", text[range.end]) != NULL) - (strchr("]}", text[range.end]) != NULL);
    return range;
}

// Writes the new text for the range that it returns.
static Range choose_change(const char *text, size_t size, Random *random, Buffer *change) {
    size_t here = (size_t)random_below(random, (int)size);
    size_t there = (size_t)random_below(random, (int)size);
    int kind = random_below(random, 6);
    if (kind < 2) {
        buffer_printf(change, "%d", random_below(random, SMALL_NUMBERS));
        return find_run(text, here, "0123456789");
    }
    if (kind == 2) {
        buffer_printf(change, "%s", ODD_VALUES[random_below(random, COUNT_OF(ODD_VALUES))]);
        return find_after(text, here, ":");
    }
    // Another field's value in place of this one's; or a copy of a line or an item in front of this one.
    const char *mark = kind == 3 ? ":" : kind == 4 ? "\n" : ",";
    Range source = find_after(text, there, mark);
    Range target = find_after(text, here, mark);
    buffer_append(change, text + source.start, source.end - source.start);
    if (kind == 3)
        return target;
    buffer_printf(change, "%s", mark);
    return (Range){target.start, target.start};
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    Random random = {seed};
    if (size == 0 || random_below(&random, 4) == 0)
        return LLVMFuzzerMutate(data, size, most);
    Buffer text = {0};
    Buffer change = {0};
    buffer_append(&text, data, size);
    Range range = choose_change(buffer_text(&text), size, &random, &change);
    size_t rest = size - range.end;
    if (range.start + change.length + rest <= most) {
        memcpy(data + range.start, buffer_text(&change), change.length);
        memcpy(data + range.start + change.length, text.bytes + range.end, rest);
        size = range.start + change.length + rest;
    }
    buffer_free(&text);
    buffer_free(&change);
    return size;
}
