// Our JSON writer against jansson, and the readers' edges.
#include <criterion/criterion.h>
#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "protocol/fault.h"
#include "protocol/json_in.h"
#include "protocol/json_out.h"

static json_t *write_text(Random *random, JsonOut *out, const char *key) {
    static const char *const PIECES[] = {"\"", "\\", "/", "é", "戦", "🚜", "\xE2\x80\xA8", "</script>"};
    Buffer text = {0};
    for (int i = random_below(random, 12); i > 0; i--) {
        const char *piece = PIECES[random_below(random, COUNT_OF(PIECES))];
        buffer_append(&text, piece, strlen(piece));
        buffer_append(&text, &(char){(char)random_below(random, 128)}, 1);
    }
    out_string_n(out, key, buffer_text(&text), text.length);
    json_t *value = json_stringn(text.bytes, text.length);
    buffer_free(&text);
    return value;
}

// Writes a random value, and returns the same as a tree.
// NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it
static json_t *write_value(Random *random, JsonOut *out, const char *key, int depth) {
    static const char *const KEYS[] = {"a", "seq", "free_in", "x1"};
    int64_t integer = (int64_t)random_next(random) >> random_below(random, 64);
    int count = random_below(random, COUNT_OF(KEYS) + 1);
    json_t *value = NULL;
    switch (random_below(random, depth > 0 ? 9 : 5)) {
    case 0:
        out_null(out, key);
        return json_null();
    case 1:
        out_bool(out, key, count % 2);
        return json_boolean(count % 2);
    case 2:
        out_int(out, key, integer);
        return json_integer(integer);
    case 3:
        out_cell(out, key, (Cell){count, -count});
        return json_pack("[ii]", count, -count);
    case 4:
        return write_text(random, out, key);
    case 5:
    case 6:
        out_array(out, key);
        for (value = json_array(); count-- > 0;)
            json_array_append_new(value, write_value(random, out, NULL, depth - 1));
        out_array_end(out);
        return value;
    default:
        out_object(out, key);
        for (value = json_object(); count-- > 0;)
            json_object_set_new(value, KEYS[count], write_value(random, out, KEYS[count], depth - 1));
        out_object_end(out);
        return value;
    }
}

Test(json_out, jansson_reads_back_what_was_written) {
    for (uint64_t seed = 0; seed < 2000; seed++) {
        JsonOut out = {0};
        json_t *expected = write_value(&(Random){seed}, &out, NULL, 5);
        json_t *read = json_loadb(out.text.bytes, out.text.length, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
        cr_assert(json_equal(read, expected), "seed %d: %s", (int)seed, buffer_text(&out.text));
        json_decref(expected);
        json_decref(read);
        buffer_free(&out.text);
    }
}

Test(json_out, writes_the_ends_of_the_integers) {
    JsonOut out = {0};
    out_int(&out, NULL, INT64_MIN);
    out_int(&out, NULL, INT64_MAX);
    cr_expect_str_eq(buffer_text(&out.text), "-9223372036854775808,9223372036854775807");
    buffer_free(&out.text);
}

static bool read_cell(const char *text, Cell *cell) {
    json_t *value = in_parse(text, strlen(text), NULL);
    bool is_cell = in_cell(value, cell);
    json_decref(value);
    return is_cell;
}

Test(json_in, a_cell_is_two_integers_and_a_huge_one_does_not_wrap) {
    Cell cell;
    cr_expect(read_cell("[2.0, -3]", &cell) && cell.row == 2 && cell.col == -3);
    cr_expect(read_cell("[4294967297, -1e300]", &cell) && cell.row == INT_MAX && cell.col == INT_MIN);
    cr_expect(read_cell("[100000000000000000000, 1]", &cell) && cell.row == INT_MAX && cell.col == 1);
    const char *const bad[] = {"[1]",      "[1,2,3]", "[1.5,2]", "[\"1\",2]", "[null,2]",
                               "[true,1]", "{}",      "12",      "[1,"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        cr_expect_not(read_cell(bad[i], &cell), "%s", bad[i]);
}

Test(json_in, a_text_with_a_nul_is_not_its_first_part) {
    json_t *value = json_stringn("move\0on", 7);
    cr_expect_eq(in_choice(value, (const char *[]){"move"}, 1), -1);
    json_decref(value);
}

Test(fault, long_texts_are_cut_between_letters) {
    for (int padding = 0; padding < 4; padding++) {
        Buffer name = {0};
        buffer_append(&name, "xxxx", padding);
        while (name.length < 400)
            buffer_printf(&name, "🚜");
        Fault fault;
        fault_set(&fault, FAULT_BAD_OPTIONS, NULL, "%s", buffer_text(&name));
        fault_blame(&fault, name.bytes);
        json_t *both = json_pack("[ss]", fault.message, fault.field);
        cr_expect(both, "jansson refuses invalid UTF-8");
        cr_expect_gt(strlen(fault.field), sizeof fault.field - 6);
        json_decref(both);
        buffer_free(&name);
    }
}
