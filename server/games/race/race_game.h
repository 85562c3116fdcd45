// Race, as the core sees it.
#pragma once

#include "games/game.h"

extern const Game RACE_GAME;
