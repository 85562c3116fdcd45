#include "games/tank/tank_options.h"

#include <stdio.h>
#include <string.h>

#include "base/date.h"
#include "base/memory.h"
#include "games/tank/tank_search.h"
#include "games/tank/tank_view.h"

typedef struct {
    TankLevel level; // without what the seed decides
    int bot;
    int64_t distance;
} Options;

static bool has_option(const json_t *json, const char *name) {
    return strcmp(name, "daily") == 0 ? json_is_true(in_field(json, name)) : in_field(json, name) != NULL;
}

static bool check_pair(const json_t *json, const char *one, const char *other, Fault *fault) {
    if (!has_option(json, one) || !has_option(json, other))
        return true;
    fault_set(fault, FAULT_BAD_OPTIONS, "conflict", "`%s` cannot go together with `%s`.", one, other);
    return fault_blame(fault, one);
}

static bool check_conflicts(const json_t *json, Fault *fault) {
    enum { OF_THE_CATALOGUE = 3 };
    static const char *const EXCLUSIVE[] = {"puzzle", "difficulty", "daily", "board", "distance"};
    for (size_t one = 0; one < OF_THE_CATALOGUE; one++)
        for (size_t other = one + 1; other < COUNT_OF(EXCLUSIVE); other++)
            if (!check_pair(json, EXCLUSIVE[one], EXCLUSIVE[other], fault))
                return false;
    return true;
}

static bool read_level(const json_t *json, TankLevel *level, Fault *fault) {
    const json_t *puzzle = in_field(json, "puzzle");
    int64_t step = 0;
    if (puzzle && !in_integer_within(puzzle, 1, TANK_LADDER_STEPS, &step))
        return fault_expected(fault, FAULT_BAD_OPTIONS, "puzzle", "an integer from 1 to 40");

    const json_t *difficulty = in_field(json, "difficulty");
    int band = in_choice(difficulty, TANK_BAND_NAMES, TANK_BAND_COUNT);
    if (difficulty && band < 0)
        return fault_expected(fault, FAULT_BAD_OPTIONS, "difficulty", "`easy`, `medium` or `hard`");

    const json_t *daily = in_field(json, "daily");
    if (daily && !json_is_boolean(daily))
        return fault_expected(fault, FAULT_BAD_OPTIONS, "daily", "true or false");

    const json_t *board = in_field(json, "board");
    int board_id = board ? in_choice(board, TANK_BOARD_NAMES, TANK_BOARD_COUNT) : TANK_CLASSIC;
    if (board_id < 0)
        return fault_expected(fault, FAULT_BAD_OPTIONS, "board", "`classic` or `dudeney`");

    if (puzzle)
        *level = (TankLevel){.kind = TANK_PUZZLE, .number = (uint32_t)step};
    else if (difficulty)
        *level = (TankLevel){.kind = TANK_ENDLESS, .band = (TankBand)band};
    else if (json_is_true(daily))
        *level = (TankLevel){.kind = TANK_DAILY};
    else
        *level = (TankLevel){.kind = TANK_NAMED, .number = (uint32_t)board_id};
    return true;
}

static bool read_options(const json_t *json, Options *options, Fault *fault) {
    if (!read_level(json, &options->level, fault) || !check_conflicts(json, fault))
        return false;

    const json_t *bot = in_field(json, "bot");
    options->bot = bot ? in_choice(bot, TANK_SIDE_NAMES, TANK_SIDE_COUNT) : TANK_NO_BOT;
    if (bot && options->bot < 0)
        return fault_expected(fault, FAULT_BAD_OPTIONS, "bot", "`blue` or `red`");

    const json_t *distance = in_field(json, "distance");
    int par = tank_level_board(options->level)->par;
    if (!distance || in_integer_within(distance, 1, par, &options->distance))
        return true;
    char range[64];
    snprintf(range, sizeof range, "an integer from 1 to %d on this board", par);
    return fault_expected(fault, FAULT_BAD_OPTIONS, "distance", range);
}

static Options checked_options(const json_t *json) {
    Options options = {0};
    read_options(json, &options, &(Fault){0});
    return options;
}

bool tank_check_options(const json_t *json, Fault *fault) {
    return read_options(json, &(Options){0}, fault);
}

static void write_ladder(JsonOut *out) {
    out_array(out, "puzzles");
    for (int step = 0; step < TANK_LADDER_STEPS; step++) {
        out_object(out, NULL);
        out_int(out, "par", TANK_CATALOGUE_BOARDS[step].par);
        out_int(out, "tanks", TANK_CATALOGUE_BOARDS[step].tanks_a_side);
        if (TANK_LADDER_IDEAS[step])
            out_string(out, "idea", TANK_LADDER_IDEAS[step]);
        out_object_end(out);
    }
    out_array_end(out);
}

static void write_bands(JsonOut *out) {
    enum { A_MONDAY = 4 };
    out_array(out, "difficulties");
    for (int band = 0; band < TANK_BAND_COUNT; band++)
        out_string(out, NULL, TANK_BAND_NAMES[band]);
    out_array_end(out);
    out_array(out, "week");
    for (uint32_t day = A_MONDAY; day < A_MONDAY + 7; day++)
        out_string(out, NULL, TANK_BAND_NAMES[tank_daily_level(day).band]);
    out_array_end(out);
}

// Asking for the named boards' tables here has them searched before any room can need them.
void tank_write_choices(JsonOut *out) {
    out_object(out, "boards");
    for (int id = 0; id < TANK_BOARD_COUNT; id++) {
        const TankBoard *board = tank_named_table((TankBoardId)id)->board;
        out_object(out, TANK_BOARD_NAMES[id]);
        out_int(out, "par", board->par);
        tank_write_places(board, out);
        out_object_end(out);
    }
    out_object_end(out);
    tank_write_goals(out);
    write_ladder(out);
    write_bands(out);
}

// A daily round's seed is its day, whatever the options name. An endless one never draws the last board
// again.
uint32_t tank_choose_seed(const json_t *json, int64_t date_ms, uint32_t drawn, const void *before) {
    Options options = checked_options(json);
    if (options.level.kind == TANK_DAILY)
        return (uint32_t)(date_ms / DAY_MS);
    if (in_field(json, "seed"))
        return drawn;
    if (options.level.kind == TANK_ENDLESS && before) {
        options.level.number = drawn;
        while (tank_level_board(options.level) == ((const TankState *)before)->start.board)
            options.level.number++;
        return options.level.number;
    }
    return options.distance == 1
               ? tank_seed_with_a_move((TankBoardId)options.level.number, options.bot, drawn)
               : drawn;
}

void tank_start_round(void *state, const GameSetup *setup) {
    Options options = checked_options(setup->options);
    uint32_t seed = (uint32_t)setup->seed;
    if (options.level.kind == TANK_DAILY)
        options.level = tank_daily_level(seed);
    if (options.level.kind == TANK_ENDLESS)
        options.level.number = seed;
    *(TankState *)state = tank_start(options.level, options.bot, (int)options.distance, seed);
}
