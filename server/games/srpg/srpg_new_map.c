#include "games/srpg/srpg_new_map.h"

#include <assert.h>

#include "base/memory.h"
#include "games/grid/grid.h"
#include "games/srpg/srpg_level.h"
#include "games/srpg/srpg_stored_map_1.h"

static_assert((int)SRPG_MAX_SIZE <= GRID_MAX_COLS && (int)SRPG_MAX_SIZE <= GRID_MAX_ROWS, "a map fits");

typedef struct {
    GridForm grid;
    int most; // rows, and columns
} MapForm;

static bool check_row(const GridForm *form, const GridRow *row, const json_t *before, Fault *fault) {
    int most = ((const MapForm *)form)->most;
    int first_length = (int)json_string_length(json_array_get(before, 0));
    for (const char *digit = row->cells; *digit; digit++)
        if (*digit - '0' >= SRPG_TERRAIN_COUNT)
            return grid_refuse(form, row->line, "bad_digit", fault,
                               "has %c, but a terrain is a digit from 0 to %d", *digit,
                               SRPG_TERRAIN_COUNT - 1);
    if (row->length > most || (int)json_array_size(before) == most)
        return grid_refuse(form, row->line, "map_too_large", fault, "goes past the limit of %d %s", most,
                           row->length > most ? "columns" : "rows");
    if (first_length && row->length != first_length)
        return grid_refuse(form, row->line, "uneven_rows", fault,
                           "has a row of length %d, but the first row has length %d", row->length,
                           first_length);
    return true;
}

static const GridForm FORM = {
    .option = "map",
    .cells = "0123456789",
    .cell_name = "digit",
    .bad_letter = "bad_character",
    .counts_items_as_lines = true,
    .check_row = check_row,
};

// Lists of numbers leave nothing to guess, so they are read as stored ones are.
static json_t *read_numbers(const json_t *written, bool is_fought_on, Fault *fault) {
    SrpgMap map;
    if (!(is_fought_on ? srpg_read_level_map : srpg_read_stored_map_1)(written, &map, fault))
        return NULL;
    json_t *rows = memory_checked(json_array());
    for (int row = 0; row < map.rows; row++) {
        char digits[SRPG_MAX_SIZE];
        for (int col = 0; col < map.cols; col++)
            digits[col] = (char)('0' + map.terrain[row][col]);
        json_array_append_new(rows, memory_checked(json_stringn(digits, (size_t)map.cols)));
    }
    return rows;
}

json_t *srpg_read_new_map(const json_t *written, bool is_fought_on, Fault *fault) {
    MapForm form = {FORM, is_fought_on ? SRPG_LEVEL_SIZE : SRPG_MAX_SIZE};
    bool is_text = json_is_string(written) || json_is_string(json_array_get(written, 0));
    return is_text ? grid_read(&form.grid, written, fault) : read_numbers(written, is_fought_on, fault);
}
