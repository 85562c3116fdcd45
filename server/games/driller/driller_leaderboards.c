#include "games/driller/driller_leaderboards.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/date.h"
#include "games/driller/driller_rules.h"

static void name_day(int64_t date, GameResult *result) {
    snprintf(result->board, sizeof result->board, "%.*s", DATE_DAY_LENGTH, date_text(date).text);
}

// A day that does not exist, such as 02-30, does not read back the same.
static bool read_board(const char *value, GameResult *result, Fault *fault) {
    struct tm day = {0};
    if (!value)
        return true;
    if (strptime(value, "%Y-%m-%d", &day))
        name_day((int64_t)timegm(&day) * SECOND_MS, result);
    return (value[0] && strcmp(value, result->board) == 0) ||
           fault_expected(fault, FAULT_BAD_MESSAGE, "day", "a date, YYYY-MM-DD");
}

// A daily shaft's seed is its day. A round that begins just before midnight has an hour to end.
static bool result_of(const void *state, const json_t *options, uint64_t seed, GameResult *result) {
    result->score = ((const DrillerState *)state)->score;
    if (json_is_true(in_field(options, "daily"))) {
        name_day((int64_t)seed * DAY_MS, result);
        result->closes_ms = ((int64_t)seed + 1) * DAY_MS + HOUR_MS;
    }
    return !in_field(options, "seed") && !in_field(options, "field");
}

const GameLeaderboards DRILLER_LEADERBOARDS = {
    .parameter = "day", .read_board = read_board, .result = result_of};
