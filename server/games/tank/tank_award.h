// The stars for a solved board.
#pragma once

#include "games/game.h"

bool tank_award(const void *state, GameAward *award);
