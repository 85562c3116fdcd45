#include "protocol/json_out.h"

#include <string.h>

enum {
    KEY_PUNCTUATION = sizeof ",\"\":" - 1,
    LONGEST_INT = sizeof "-9223372036854775808" - 1,
    LONGEST_LETTER = sizeof "\\u0000" - 1,
};

// Makes room for a value of at most `most` bytes, writes what comes before it, and says where it goes.
static inline char *begin_value(JsonOut *out, const char *key, size_t most) {
    size_t key_length = key ? strlen(key) : 0;
    char *at = buffer_reserve(&out->text, KEY_PUNCTUATION + key_length + most);
    *at = ',';
    at += out->after_value;
    if (key) {
        *at++ = '"';
        at = mempcpy(at, key, key_length);
        *at++ = '"';
        *at++ = ':';
    }
    return at;
}

static void end_value(JsonOut *out, const char *end) {
    out->text.length = (size_t)(end - out->text.bytes);
    out->after_value = true;
}

static void open_bracket(JsonOut *out, const char *key, char bracket) {
    char *at = begin_value(out, key, 1);
    *at++ = bracket;
    end_value(out, at);
    out->after_value = false;
}

static void close_bracket(JsonOut *out, char bracket) {
    char *at = buffer_reserve(&out->text, 1);
    *at++ = bracket;
    end_value(out, at);
}

void out_object(JsonOut *out, const char *key) {
    open_bracket(out, key, '{');
}

void out_object_end(JsonOut *out) {
    close_bracket(out, '}');
}

void out_array(JsonOut *out, const char *key) {
    open_bracket(out, key, '[');
}

void out_array_end(JsonOut *out) {
    close_bracket(out, ']');
}

void out_json(JsonOut *out, const char *key, const char *json) {
    size_t length = strlen(json);
    end_value(out, mempcpy(begin_value(out, key, length), json, length));
}

void out_null(JsonOut *out, const char *key) {
    out_json(out, key, "null");
}

void out_bool(JsonOut *out, const char *key, bool value) {
    out_json(out, key, value ? "true" : "false");
}

static char *put_long_int(char *at, int64_t value) {
    if (value < 0)
        *at++ = '-';
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    char digits[LONGEST_INT];
    int count = 0;
    for (; rest >= 10; rest /= 10)
        digits[count++] = (char)('0' + rest % 10);
    *at++ = (char)('0' + rest);
    while (count > 0)
        *at++ = digits[--count];
    return at;
}

static inline char *put_int(char *at, int64_t value) {
    if (value < 0 || value > 9)
        return put_long_int(at, value);
    *at = (char)('0' + value);
    return at + 1;
}

void out_int(JsonOut *out, const char *key, int64_t value) {
    end_value(out, put_int(begin_value(out, key, LONGEST_INT), value));
}

void out_cell(JsonOut *out, const char *key, Cell cell) {
    char *at = begin_value(out, key, sizeof "[,]" + LONGEST_INT + LONGEST_INT);
    *at++ = '[';
    at = put_int(at, cell.row);
    *at++ = ',';
    at = put_int(at, cell.col);
    *at++ = ']';
    end_value(out, at);
}

void out_string(JsonOut *out, const char *key, const char *text) {
    out_string_n(out, key, text, strlen(text));
}

static char *put_letter(char *at, char letter) {
    if ((unsigned char)letter < ' ') {
        at = stpcpy(at, letter < 0x10 ? "\\u000" : "\\u001");
        letter = "0123456789ABCDEF"[letter % 0x10];
    } else if (letter == '"' || letter == '\\')
        *at++ = '\\';
    *at++ = letter;
    return at;
}

void out_string_n(JsonOut *out, const char *key, const char *text, size_t length) {
    char *at = begin_value(out, key, sizeof "\"\"" + LONGEST_LETTER * length);
    *at++ = '"';
    for (size_t i = 0; i < length; i++)
        at = put_letter(at, text[i]);
    *at++ = '"';
    end_value(out, at);
}
