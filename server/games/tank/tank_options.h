// Tank Change's options, and the round that follows from them.
#pragma once

#include "games/game.h"

bool tank_check_options(const json_t *json, Fault *fault);
void tank_write_choices(JsonOut *out);
uint32_t tank_choose_seed(const json_t *json, int64_t date_ms, uint32_t drawn, const void *before);
void tank_start_round(void *state, const GameSetup *setup);
