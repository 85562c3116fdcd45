// The list of games.
#include <string.h>

#include "base/memory.h"
#include "games/driller/driller_game.h"
#include "games/duel/duel_game.h"
#include "games/game.h"
#include "games/race/race_game.h"
#include "games/srpg/srpg_game.h"
#include "games/tank/tank_game.h"

static const Game *const GAMES[] = {
    &TANK_GAME, &DRILLER_GAME, &SRPG_GAME, &DUEL_GAME, &RACE_GAME,
};

const Game *game_find(const char *name) {
    for (size_t i = 0; name && i < COUNT_OF(GAMES); i++)
        if (strcmp(name, GAMES[i]->name) == 0)
            return GAMES[i];
    return NULL;
}

const Game *game_at(int index) {
    return (size_t)index < COUNT_OF(GAMES) ? GAMES[index] : NULL;
}

const Game *game_require(const char *name, Fault *fault) {
    const Game *game = game_find(name);
    if (!game)
        fault_expected(fault, FAULT_UNKNOWN_GAME, "game", "a game that this server has");
    return game;
}
