#include "protocol/json_in.h"

#include <limits.h>
#include <string.h>

json_t *in_parse(const char *text, size_t length, json_error_t *error) {
    const size_t flags = JSON_ALLOW_NUL | JSON_DECODE_ANY;
    json_error_t own_error;
    if (!error)
        error = &own_error;
    json_t *root = json_loadb(text, length, flags, error);
    // An integer past 64 bits is valid JSON, and may stand in a field that is to be ignored.
    if (!root && json_error_code(error) == json_error_numeric_overflow)
        root = json_loadb(text, length, flags | JSON_DECODE_INT_AS_REAL, error);
    return root;
}

bool in_is_utf8(const char *text, size_t length) {
    json_t *string = json_stringn(text, length);
    bool is_valid = string != NULL;
    json_decref(string);
    return is_valid;
}

json_t *in_field(const json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

const char *in_text(const json_t *value) {
    const char *text = json_string_value(value);
    return text && strlen(text) == json_string_length(value) ? text : NULL;
}

int in_choice(const json_t *value, const char *const *names, int count) {
    const char *text = in_text(value);
    for (int i = 0; text && i < count; i++)
        if (strcmp(text, names[i]) == 0)
            return i;
    return -1;
}

bool in_integer(const json_t *value, int64_t *integer) {
    if (json_is_integer(value)) {
        *integer = json_integer_value(value);
        return true;
    }
    if (!json_is_real(value))
        return false;
    double real = json_real_value(value);
    if (real >= 0x1p63 || real <= -0x1p63) {
        *integer = real > 0 ? INT64_MAX : INT64_MIN;
        return true;
    }
    *integer = (int64_t)real;
    return (double)*integer == real;
}

bool in_integer_within(const json_t *value, int64_t least, int64_t most, int64_t *integer) {
    return in_integer(value, integer) && *integer >= least && *integer <= most;
}

static bool read_coordinate(const json_t *value, int *coordinate) {
    int64_t integer = 0;
    if (!in_integer(value, &integer))
        return false;
    if (integer > INT_MAX || integer < INT_MIN)
        integer = integer > 0 ? INT_MAX : INT_MIN;
    *coordinate = (int)integer;
    return true;
}

bool in_cell(const json_t *value, Cell *cell) {
    return json_array_size(value) == 2 && read_coordinate(json_array_get(value, 0), &cell->row) &&
           read_coordinate(json_array_get(value, 1), &cell->col);
}

size_t in_letter_count(const json_t *string) {
    const char *text = json_string_value(string);
    size_t length = json_string_length(string);
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += ((unsigned char)text[i] & 0xC0U) != 0x80U;
    return count;
}

bool in_has_control_character(const char *text) {
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        if (*byte < 0x20 || *byte == 0x7F || (byte[0] == 0xC2 && byte[1] < 0xA0))
            return true;
    return false;
}
