// Holds a game's table to the rules and limits of game.h, without calling any of its functions.
#pragma once

#include "games/game.h"

// `folder` is the name of the game's folder. The fault's message names the first mistake.
bool table_check(const Game *game, const char *folder, Fault *fault);
