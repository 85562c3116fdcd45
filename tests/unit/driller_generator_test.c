// What every generated shaft promises.
#include <criterion/criterion.h>
#include <string.h>

#include "games/driller/driller_generator.h"
#include "games/driller/driller_rules.h"

enum { SEEDS = 300 };

static char letter_at(const DrillerShaft *shaft, int row, int col) {
    return shaft->blocks[driller_spot((Cell){row, col})].letter;
}

// Marks where one can get from the marked cells, going sideways and down, with no hard block drilled.
static void mark_reachable(const DrillerShaft *shaft, bool marks[DRILLER_MAX_ROWS][DRILLER_COLS]) {
    for (int row = 0; row < DRILLER_MAX_ROWS; row++)
        for (int pass = 0; pass < DRILLER_COLS; pass++)
            for (int col = 0; col < DRILLER_COLS; col++)
                marks[row][col] |= letter_at(shaft, row, col) != DRILLER_HARD &&
                                   ((row > 0 && marks[row - 1][col]) || (col > 0 && marks[row][col - 1]) ||
                                    (col + 1 < DRILLER_COLS && marks[row][col + 1]));
}

static void check_soft_way(const DrillerShaft *shaft, uint32_t seed, int stage) {
    Cell from = {0, 0};
    bool marks[DRILLER_MAX_ROWS][DRILLER_COLS];
    for (Cell cell = {0}; cell.row <= DRILLER_MAX_ROWS; cell.row++) {
        for (cell.col = 0; cell.col < DRILLER_COLS; cell.col++) {
            bool is_past_the_floor = cell.row == DRILLER_MAX_ROWS && cell.col == 0;
            if (!is_past_the_floor && letter_at(shaft, cell.row, cell.col) != DRILLER_CAPSULE)
                continue;
            memset(marks, 0, sizeof marks);
            marks[from.row][from.col] = true;
            mark_reachable(shaft, marks);
            bool is_reached = is_past_the_floor ? memchr(marks[cell.row - 1], true, DRILLER_COLS) != NULL
                                                : marks[cell.row][cell.col];
            cr_assert(is_reached, "seed %u, stage %d: no way to row %d", seed, stage, cell.row);
            cr_assert(is_past_the_floor || (cell.row - from.row >= 7 && cell.row - from.row <= 13));
            from = cell;
        }
    }
}

Test(driller_generator, a_new_shaft_is_at_rest_under_an_empty_row) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        for (int stage = 1; stage <= DRILLER_STAGES; stage++) {
            DrillerShaft shaft = driller_generate(seed, stage);
            cr_assert_eq(shaft.rows, 100);
            cr_assert_eq(driller_start_in(&shaft, (Cell){0, 3}).shaft.next_change, DRILLER_NEVER, "seed %u",
                         seed);
            for (int col = 0; col < DRILLER_COLS; col++)
                cr_assert_eq(letter_at(&shaft, 0, col), DRILLER_EMPTY);
        }
    }
}

Test(driller_generator, one_way_leads_past_a_capsule_every_ten_rows_with_no_hard_block_drilled) {
    for (uint32_t seed = 0; seed < SEEDS / 5; seed++) {
        for (int stage = 1; stage <= DRILLER_STAGES; stage++) {
            DrillerShaft shaft = driller_generate(seed, stage);
            check_soft_way(&shaft, seed, stage);
        }
    }
}

static int count_hard_around(const DrillerShaft *shaft, Cell cell) {
    int count = 0;
    for (DrillerDirection side = 0; side < DRILLER_NO_DIRECTION; side++)
        count += shaft->blocks[driller_spot(driller_neighbour(cell, side))].letter == DRILLER_HARD;
    return count;
}

Test(driller_generator, each_stage_has_more_hard_blocks_and_more_fences) {
    int hard[DRILLER_STAGES + 1] = {0};
    int fences[DRILLER_STAGES + 1] = {0};
    for (int stage = 1; stage <= DRILLER_STAGES; stage++) {
        for (uint32_t seed = 0; seed < SEEDS; seed++) {
            DrillerShaft shaft = driller_generate(seed, stage);
            for (DrillerSpot spot = 0; spot < DRILLER_SPOTS; spot++) {
                hard[stage] += shaft.blocks[spot].letter == DRILLER_HARD;
                if (shaft.blocks[spot].letter == DRILLER_CAPSULE)
                    fences[stage] += count_hard_around(&shaft, driller_cell(spot));
            }
        }
        cr_expect_gt(hard[stage], hard[stage - 1], "stage %d", stage);
        cr_expect_gt(fences[stage], fences[stage - 1], "stage %d", stage);
    }
}

// FNV-1a over the letters of all ten shafts.
static uint32_t fingerprint(uint32_t seed) {
    uint32_t hash = 2166136261U;
    for (int stage = 1; stage <= DRILLER_STAGES; stage++) {
        DrillerShaft shaft = driller_generate(seed, stage);
        for (int i = 0; i < DRILLER_MAX_ROWS * DRILLER_COLS; i++)
            hash = (hash ^ (uint8_t)letter_at(&shaft, i / DRILLER_COLS, i % DRILLER_COLS)) * 16777619U;
    }
    return hash;
}

// Stored rounds and replay files hold only the seed. A change here needs a new version of the rules.
Test(driller_generator, a_seed_gives_the_same_shafts_in_every_release) {
    cr_expect_eq(fingerprint(0), 4036180592U);
    cr_expect_eq(fingerprint(UINT32_MAX), 1424112286U);
}
