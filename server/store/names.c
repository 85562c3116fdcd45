#include "store/names.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

typedef enum { VISIBLE, SPACE, INVISIBLE } Look;

// Unicode's White_Space and Default_Ignorable_Code_Point, in order, but for control characters.
static const struct {
    uint32_t first;
    uint32_t last;
    Look look;
} RANGES[] = {
    {0x20, 0x20, SPACE},           {0xa0, 0xa0, SPACE},           {0xad, 0xad, INVISIBLE},
    {0x34f, 0x34f, INVISIBLE},     {0x61c, 0x61c, INVISIBLE},     {0x115f, 0x1160, INVISIBLE},
    {0x1680, 0x1680, SPACE},       {0x17b4, 0x17b5, INVISIBLE},   {0x180b, 0x180f, INVISIBLE},
    {0x2000, 0x200a, SPACE},       {0x200b, 0x200f, INVISIBLE},   {0x2028, 0x2029, SPACE},
    {0x202a, 0x202e, INVISIBLE},   {0x202f, 0x202f, SPACE},       {0x205f, 0x205f, SPACE},
    {0x2060, 0x206f, INVISIBLE},   {0x3000, 0x3000, SPACE},       {0x3164, 0x3164, INVISIBLE},
    {0xfe00, 0xfe0f, INVISIBLE},   {0xfeff, 0xfeff, INVISIBLE},   {0xffa0, 0xffa0, INVISIBLE},
    {0xfff0, 0xfff8, INVISIBLE},   {0x1bca0, 0x1bca3, INVISIBLE}, {0x1d173, 0x1d17a, INVISIBLE},
    {0xe0000, 0xe0fff, INVISIBLE},
};

// Of the first character, in UTF-8.
static Look read_look(const char *text, size_t *length) {
    const unsigned char *bytes = (const unsigned char *)text;
    uint32_t letter = bytes[0] & (bytes[0] >= 0xe0 ? 0x0fU : bytes[0] >= 0xc0 ? 0x1fU : 0xffU);
    for (*length = 1; (bytes[*length] & 0xc0U) == 0x80; ++*length)
        letter = letter << 6U | (bytes[*length] & 0x3fU);
    for (size_t i = 0; i < COUNT_OF(RANGES) && letter >= RANGES[i].first; i++)
        if (letter <= RANGES[i].last)
            return RANGES[i].look;
    return VISIBLE;
}

// The caller frees it.
static char *as_seen(const char *text) {
    char *seen = memory_zeroed(strlen(text) + 1);
    char *end = seen;
    bool is_apart = false;
    for (size_t length = 0; *text; text += length) {
        Look look = read_look(text, &length);
        is_apart |= look == SPACE;
        if (look != VISIBLE)
            continue;
        if (is_apart && end > seen)
            *end++ = ' ';
        is_apart = false;
        memcpy(end, text, length);
        end += length;
    }
    return seen;
}

static bool matches(const char *name, const char *wanted, bool (*compare)(const char *, const char *)) {
    char *one = as_seen(name);
    char *other = as_seen(wanted);
    bool is_found = other[0] ? compare(one, other) : compare(name, wanted);
    free(one);
    free(other);
    return is_found;
}

bool name_is(const char *name, const char *wanted) {
    return matches(name, wanted, text_is);
}

bool name_has(const char *name, const char *wanted) {
    return matches(name, wanted, text_has);
}
