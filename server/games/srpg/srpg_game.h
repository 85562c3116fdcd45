// SRPG, as the core sees it.
#pragma once

#include "games/game.h"

extern const Game SRPG_GAME;
