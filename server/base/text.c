#include "base/text.h"

#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/memory.h"

enum { REPLACEMENT = 0xfffd };

typedef enum { VISIBLE, SPACE, INVISIBLE } Look;

// Unicode's White_Space and Default_Ignorable_Code_Point, in order, but for control characters.
static const struct {
    wint_t first;
    wint_t last;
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

static locale_t unicode;

static void load_unicode(void) {
    unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
}

// For this thread. Gives the locale to go back to.
static locale_t use_unicode(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_unicode);
    return uselocale(unicode);
}

static wint_t take_letter(const char **text) {
    wchar_t letter = 0;
    size_t length = mbrtowc(&letter, *text, strnlen(*text, MB_CUR_MAX), &(mbstate_t){0});
    bool is_valid = length <= MB_CUR_MAX;
    *text += is_valid ? length : 1;
    return is_valid ? (wint_t)letter : REPLACEMENT;
}

static Look look_of(wint_t letter) {
    for (size_t i = 0; i < COUNT_OF(RANGES) && letter >= RANGES[i].first; i++)
        if (letter <= RANGES[i].last)
            return RANGES[i].look;
    return VISIBLE;
}

// By way of the upper case, where a letter's two small forms meet. The caller frees it.
static wchar_t *fold(const char *text, bool keeps_blanks) {
    wchar_t *folded = memory_zeroed((strlen(text) + 1) * sizeof *folded);
    locale_t before = use_unicode();
    bool is_apart = false;
    for (wchar_t *next = folded; *text;) {
        wint_t letter = take_letter(&text);
        Look look = keeps_blanks ? VISIBLE : look_of(letter);
        is_apart |= look == SPACE;
        if (look != VISIBLE)
            continue;
        if (is_apart && next > folded)
            *next++ = L' ';
        is_apart = false;
        *next++ = (wchar_t)towlower(towupper(letter));
    }
    uselocale(before);
    return folded;
}

static bool matches(const char *text, const char *wanted, bool is_whole) {
    wchar_t *other = fold(wanted, false);
    bool is_blank = other[0] == 0;
    if (is_blank) {
        free(other);
        other = fold(wanted, true);
    }
    wchar_t *one = fold(text, is_blank);
    bool is_found = is_whole ? wcscmp(one, other) == 0 : wcsstr(one, other) != NULL;
    free(one);
    free(other);
    return is_found;
}

bool text_is(const char *text, const char *wanted) {
    return matches(text, wanted, true);
}

bool text_has(const char *text, const char *wanted) {
    return matches(text, wanted, false);
}

// The marks, embeddings and isolates of writing direction.
static bool sets_direction(wint_t letter) {
    return letter == 0x61c || letter == 0x200e || letter == 0x200f ||
           (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
}

void text_quote(Buffer *out, const char *text) {
    locale_t before = use_unicode();
    buffer_printf(out, "\"");
    while (*text) {
        const char *start = text;
        wint_t letter = take_letter(&text);
        if (!iswprint(letter) || sets_direction(letter) || letter == REPLACEMENT)
            buffer_printf(out, letter > 0xffff ? "\\U%08x" : "\\u%04x", letter);
        else
            buffer_printf(out, "%s%.*s", letter == '"' || letter == '\\' ? "\\" : "", (int)(text - start),
                          start);
    }
    buffer_printf(out, "\"");
    uselocale(before);
}
