#include "protocol/json_out.h"

#include <string.h>

static void put(JsonOut *out, char letter) {
    Buffer *text = &out->text;
    if (text->length == text->capacity)
        buffer_reserve(text, 1);
    text->bytes[text->length++] = letter;
}

static void begin_value(JsonOut *out, const char *key) {
    if (out->after_value)
        put(out, ',');
    out->after_value = true;
    if (!key)
        return;
    put(out, '"');
    buffer_append(&out->text, key, strlen(key));
    put(out, '"');
    put(out, ':');
}

static void open_bracket(JsonOut *out, const char *key, char bracket) {
    begin_value(out, key);
    put(out, bracket);
    out->after_value = false;
}

static void close_bracket(JsonOut *out, char bracket) {
    put(out, bracket);
    out->after_value = true;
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
    begin_value(out, key);
    buffer_append(&out->text, json, strlen(json));
}

void out_null(JsonOut *out, const char *key) {
    out_json(out, key, "null");
}

void out_bool(JsonOut *out, const char *key, bool value) {
    out_json(out, key, value ? "true" : "false");
}

void out_int(JsonOut *out, const char *key, int64_t value) {
    begin_value(out, key);
    if (value < 0)
        put(out, '-');
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    char digits[20];
    int count = 0;
    do {
        digits[count++] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    while (count > 0)
        put(out, digits[--count]);
}

void out_cell(JsonOut *out, const char *key, Cell cell) {
    out_array(out, key);
    out_int(out, NULL, cell.row);
    out_int(out, NULL, cell.col);
    out_array_end(out);
}

void out_string(JsonOut *out, const char *key, const char *text) {
    out_string_n(out, key, text, strlen(text));
}

void out_string_n(JsonOut *out, const char *key, const char *text, size_t length) {
    begin_value(out, key);
    put(out, '"');
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)text[i] < ' ') {
            buffer_printf(&out->text, "\\u%04X", (unsigned)text[i]);
            continue;
        }
        if (text[i] == '"' || text[i] == '\\')
            put(out, '\\');
        put(out, text[i]);
    }
    put(out, '"');
}
