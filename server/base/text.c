#include "base/text.h"

#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/memory.h"

enum { REPLACEMENT = 0xfffd };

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

// By way of the upper case, where a letter's two small forms meet. The caller frees it.
static wchar_t *fold(const char *text) {
    wchar_t *folded = memory_zeroed((strlen(text) + 1) * sizeof *folded);
    locale_t before = use_unicode();
    for (wchar_t *next = folded; *text; next++)
        *next = (wchar_t)towlower(towupper(take_letter(&text)));
    uselocale(before);
    return folded;
}

static bool matches(const char *text, const char *wanted, bool is_whole) {
    wchar_t *one = fold(text);
    wchar_t *other = fold(wanted);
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
