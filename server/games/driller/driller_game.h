// Driller, as the core sees it.
#pragma once

#include "games/game.h"

extern const Game DRILLER_GAME;

// A steer's fields. Its direction is the first byte of the action's detail.
bool driller_read_steer(const json_t *json, GameAction *action, Fault *fault);
void driller_write_steer(const GameAction *action, JsonOut *out);
