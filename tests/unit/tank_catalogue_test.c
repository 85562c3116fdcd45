// What the catalogue promises, but for its pars.
#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "games/tank/tank_options.h"
#include "games/tank/tank_rules.h"

enum { A_MONDAY = 20815, YEARS = 100 }; // 2026-12-28

typedef struct {
    char cells[8][8];
} Picture;

// One of 16 ways: mirrored either way, about the diagonal, and with the sides swapped.
static Cell turned(Cell cell, int way) {
    Cell at = {way & 1 ? 7 - cell.row : cell.row, way & 2 ? 7 - cell.col : cell.col};
    return way & 4 ? (Cell){at.col, at.row} : at;
}

// Moved into the corner.
static Picture picture_of(const TankBoard *board, int way) {
    Picture wide = {0};
    Cell corner = {8, 8};
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++) {
            char letter = board->places[row][col];
            Cell at = turned((Cell){row, col}, way);
            if (letter == '.')
                continue;
            wide.cells[at.row][at.col] = (char)(way & 8 && letter != 'o' ? 'b' + 'r' - letter : letter);
            corner =
                (Cell){at.row < corner.row ? at.row : corner.row, at.col < corner.col ? at.col : corner.col};
        }
    Picture picture = {0};
    for (int row = corner.row; row < 8; row++)
        memcpy(picture.cells[row - corner.row], &wide.cells[row][corner.col], 8 - corner.col);
    return picture;
}

static int compare_pictures(const void *one, const void *other) {
    return memcmp(one, other, sizeof(Picture));
}

static Picture least_picture(const TankBoard *board) {
    Picture ways[16];
    for (int way = 0; way < 16; way++)
        ways[way] = picture_of(board, way);
    qsort(ways, 16, sizeof *ways, compare_pictures);
    return ways[0];
}

static int index_of(TankLevel level) {
    return (int)(tank_level_board(level) - TANK_CATALOGUE_BOARDS);
}

Test(tank_catalogue, no_two_boards_are_the_same_when_mirrored_or_turned) {
    enum { COUNT = TANK_CATALOGUE_SIZE + TANK_BOARD_COUNT };
    static Picture pictures[COUNT];
    for (int i = 0; i < COUNT; i++)
        pictures[i] = least_picture(i < TANK_BOARD_COUNT ? &TANK_BOARDS[i]
                                                         : &TANK_CATALOGUE_BOARDS[i - TANK_BOARD_COUNT]);
    qsort(pictures, COUNT, sizeof *pictures, compare_pictures);
    for (int i = 1; i < COUNT; i++)
        cr_assert_arr_neq(&pictures[i - 1], &pictures[i], sizeof(Picture));

    Picture upright = least_picture(&(TankBoard){3, 2, .places = {"b.", ".o", "r."}});
    Picture lying = least_picture(&(TankBoard){3, 3, .places = {"...", ".o.", "r.b"}});
    cr_expect_arr_eq(&upright, &lying, sizeof(Picture), "a twin would be found");
}

Test(tank_catalogue, the_ladder_goes_from_a_first_lesson_to_a_long_puzzle) {
    const TankBoard *first = tank_level_board((TankLevel){TANK_PUZZLE, .number = 1});
    cr_expect(first->tanks_a_side == 1 && first->par <= 8);
    cr_expect_geq(tank_level_board((TankLevel){TANK_PUZZLE, .number = TANK_LADDER_STEPS})->par, 40);
}

Test(tank_catalogue, seeds_in_a_row_pick_every_board_of_a_band) {
    for (TankBand band = TANK_EASY; band < TANK_BAND_COUNT; band++) {
        bool is_picked[TANK_BAND_SIZE] = {false};
        for (uint32_t i = 0; i < TANK_BAND_SIZE; i++) {
            int index = index_of((TankLevel){TANK_ENDLESS, band, UINT32_MAX - i}) - TANK_LADDER_STEPS -
                        (int)band * TANK_BAND_SIZE;
            cr_assert(index >= 0 && index < TANK_BAND_SIZE && !is_picked[index]);
            is_picked[index] = true;
        }
    }
}

// The bands are in the order of effort, so a higher index is a harder board.
Test(tank_catalogue, the_daily_board_gets_harder_all_week_and_never_comes_twice_in_a_year) {
    static int last_day[TANK_CATALOGUE_SIZE];
    cr_expect_eq(tank_daily_level(A_MONDAY).band, TANK_EASY);
    cr_expect_eq(tank_daily_level(A_MONDAY + 6).band, TANK_HARD);
    for (int day = A_MONDAY; day < A_MONDAY + 366 * YEARS; day++) {
        TankLevel level = tank_daily_level(day);
        int index = index_of(level);
        cr_assert_geq(index, TANK_LADDER_STEPS);
        cr_assert_eq((index - TANK_LADDER_STEPS) / TANK_BAND_SIZE, (int)level.band, "day %d", day);
        cr_assert_eq(index > index_of(tank_daily_level(day - 1)), (day - A_MONDAY) % 7 != 0, "day %d", day);
        cr_assert_geq(day - last_day[index], 560, "day %d", day);
        last_day[index] = day;
    }
}

static uLong add_board(uLong sum, TankLevel level) {
    const TankBoard *board = tank_level_board(level);
    return crc32(sum, (const Bytef *)board->places, sizeof board->places);
}

// Stored rounds and replay files hold only options and a seed. A change here needs a new version of the
// rules.
Test(tank_catalogue, a_level_has_the_same_board_in_every_release) {
    uLong sum = 0;
    for (uint32_t step = 1; step <= TANK_LADDER_STEPS; step++)
        sum = add_board(sum, (TankLevel){TANK_PUZZLE, .number = step});
    for (uint32_t i = 0; i < 1000; i++) {
        sum = add_board(sum, tank_daily_level(A_MONDAY + i));
        for (TankBand band = TANK_EASY; band < TANK_BAND_COUNT; band++)
            sum = add_board(add_board(sum, (TankLevel){TANK_ENDLESS, band, i}),
                            (TankLevel){TANK_ENDLESS, band, ~i});
    }
    cr_expect_eq(sum, 0x6496b936, "the sum is now %#lx", sum);
}

Test(tank_catalogue, an_endless_round_never_repeats_the_board_before_it) {
    json_t *options = json_pack("{ss}", "difficulty", "easy");
    TankState before = tank_start((TankLevel){TANK_ENDLESS, TANK_EASY, 15}, TANK_NO_BOT, 0, 0);
    const uint32_t same_board[] = {15, 15 + TANK_BAND_SIZE, UINT32_MAX};
    for (int i = 0; i < 3; i++) {
        cr_assert_eq(index_of((TankLevel){TANK_ENDLESS, TANK_EASY, same_board[i]}), index_of(before.level));
        uint32_t seed = tank_choose_seed(options, 0, same_board[i], &before);
        cr_expect_neq(index_of((TankLevel){TANK_ENDLESS, TANK_EASY, seed}), index_of(before.level));
    }
    json_decref(options);
}
