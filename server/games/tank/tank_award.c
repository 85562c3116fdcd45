#include "games/tank/tank_award.h"

#include <stdio.h>

#include "games/tank/tank_rules.h"
#include "games/tank/tank_view.h"

// Three at par, and two with up to half as many moves again.
static int count_stars(int moves, int par) {
    return 1 + (2 * moves <= 3 * par) + (moves <= par);
}

bool tank_award(const void *opaque, GameAward *award) {
    const TankState *state = opaque;
    bool is_bots_alone = state->moves == 1 && state->bot == (int)state->start.turn;
    if (state->status != TANK_SOLVED || is_bots_alone)
        return false;
    TankPosition opening = tank_opening(state->start.board);
    if (tank_key(&state->start) == tank_key(&opening))
        snprintf(award->level, sizeof award->level, "%s", TANK_BOARD_NAMES[state->start.board - TANK_BOARDS]);
    award->stars = count_stars(state->moves, state->par);
    award->score = state->moves;
    return true;
}
