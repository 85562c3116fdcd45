// A racer that the rules play. It has a person's controls, sees no more of the shaft than a screen shows, and
// takes time to change its mind. Any change to what it does changes the rules.
#pragma once

#include "base/random.h"
#include "games/driller/driller_rules.h"

typedef struct {
    int strength; // 1 to 3
    Random random;
    int32_t acts_at;
    DrillerDirection heading;
} RaceBot;

RaceBot race_bot_start(uint32_t seed, int strength);

// For a shaft that stands just before `acts_at`: taps a direction or none, and moves that on.
void race_bot_act(RaceBot *bot, DrillerState *shaft);
