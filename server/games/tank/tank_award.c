#include "games/tank/tank_award.h"

#include <stdio.h>

#include "games/tank/tank_table.h"
#include "games/tank/tank_view.h"

// Three at par, and two with up to half as many moves again.
static int count_stars(int moves, int par) {
    return 1 + (2 * moves <= 3 * par) + (moves <= par);
}

// A practice start has no name.
static void name_level(const TankState *state, char name[GAME_LEVEL_SIZE]) {
    TankLevel level = state->level;
    TankPosition opening = tank_opening(state->start.board);
    if (level.kind == TANK_PUZZLE)
        snprintf(name, GAME_LEVEL_SIZE, "puzzle/%u", (unsigned)level.number);
    else if (level.kind == TANK_DAILY)
        snprintf(name, GAME_LEVEL_SIZE, "daily/%.16s", tank_date(level).text);
    else if (level.kind == TANK_ENDLESS)
        snprintf(name, GAME_LEVEL_SIZE, "%s", TANK_BAND_NAMES[level.band]);
    else if (tank_key(&state->start) == tank_key(&opening))
        snprintf(name, GAME_LEVEL_SIZE, "%s", TANK_BOARD_NAMES[level.number]);
}

bool tank_award(const void *opaque, GameAward *award) {
    const TankState *state = opaque;
    bool is_bots_alone = state->moves == 1 && state->bot == (int)state->start.turn;
    if (state->status != TANK_SOLVED || is_bots_alone)
        return false;
    name_level(state, award->level);
    award->stars = count_stars(state->moves, state->par);
    award->score = state->moves;
    return true;
}
