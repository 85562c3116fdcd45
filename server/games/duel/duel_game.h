// Duel, as the core sees it.
#pragma once

#include "games/game.h"

extern const Game DUEL_GAME;
