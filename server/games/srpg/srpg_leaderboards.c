#include "games/srpg/srpg_leaderboards.h"

#include <stdio.h>
#include <string.h>

#include "games/srpg/srpg_rules.h"

static void name_scenario(int number, GameResult *result) {
    snprintf(result->board, sizeof result->board, "%d", number);
}

static bool read_board(const char *value, GameResult *result, Fault *fault) {
    for (int number = 1; number <= SRPG_SCENARIO_COUNT; number++) {
        name_scenario(number, result);
        if (!value || strcmp(value, result->board) == 0)
            return true;
    }
    char expected[32];
    snprintf(expected, sizeof expected, "an integer from 1 to %d", SRPG_SCENARIO_COUNT);
    return fault_expected(fault, FAULT_BAD_MESSAGE, "scenario", expected);
}

static bool result_of(const void *opaque, const json_t *options, uint64_t seed, GameResult *result) {
    (void)options, (void)seed;
    const SrpgState *state = opaque;
    if (state->status != SRPG_WON || !state->scenario)
        return false;
    name_scenario((int)(state->scenario - SRPG_SCENARIOS) + 1, result);
    result->score = state->turn;
    result->tie_break = srpg_losses(state);
    return true;
}

bool srpg_award(const void *state, GameAward *award) {
    GameResult result = {0};
    if (!result_of(state, NULL, 0, &result))
        return false;
    *award = (GameAward){.stars = 1, .score = (int)result.score};
    snprintf(award->level, sizeof award->level, "scenario/%.8s", result.board);
    return true;
}

const GameLeaderboards SRPG_LEADERBOARDS = {
    .parameter = "scenario",
    .is_less_better = true,
    .has_tie_break = true,
    .read_board = read_board,
    .result = result_of,
};
