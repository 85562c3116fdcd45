// Tank Change, as the core sees it.
#pragma once

#include "games/game.h"

extern const Game TANK_GAME;
