#include "games/tank/tank_catalogue.h"

#include <assert.h>

#include "games/tank/tank_catalogue.inc"

enum { WEEK_DAYS = 7, DAYS_AFTER_MONDAY_IN_1970 = 3, HALF = TANK_BAND_SIZE / 2, THIRD = TANK_BAND_SIZE / 3 };

// A prime that divides no count of boards. Steps of this length visit them all, and not in their order.
enum { STRIDE = 53 };

// From Monday. Each day of the week goes round boards of its own.
static const struct {
    TankBand band;
    int first;
    int count;
} WEEK[WEEK_DAYS] = {
    {TANK_EASY, 0, HALF},        {TANK_EASY, HALF, HALF},         {TANK_MEDIUM, 0, THIRD},
    {TANK_MEDIUM, THIRD, THIRD}, {TANK_MEDIUM, 2 * THIRD, THIRD}, {TANK_HARD, 0, HALF},
    {TANK_HARD, HALF, HALF},
};
static_assert(THIRD * WEEK_DAYS > 366, "no daily board comes twice in a year");

static int64_t days_after_a_monday(uint32_t day) {
    return (int64_t)day + DAYS_AFTER_MONDAY_IN_1970;
}

TankLevel tank_daily_level(uint32_t day) {
    return (TankLevel){TANK_DAILY, WEEK[days_after_a_monday(day) % WEEK_DAYS].band, day};
}

static const TankBoard *pick(TankBand band, int first, int count, int64_t turn) {
    return &TANK_CATALOGUE_BOARDS[TANK_LADDER_STEPS + (int)band * TANK_BAND_SIZE + first +
                                  turn * STRIDE % count];
}

const TankBoard *tank_level_board(TankLevel level) {
    switch (level.kind) {
    case TANK_NAMED:
        return &TANK_BOARDS[level.number];
    case TANK_PUZZLE:
        return &TANK_CATALOGUE_BOARDS[level.number - 1];
    case TANK_ENDLESS:
        return pick(level.band, 0, TANK_BAND_SIZE, level.number);
    default: {
        int64_t days = days_after_a_monday(level.number);
        return pick(level.band, WEEK[days % WEEK_DAYS].first, WEEK[days % WEEK_DAYS].count, days / WEEK_DAYS);
    }
    }
}
