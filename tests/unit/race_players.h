// Races of Driller's test players against the bots and each other, by which Race's balance is measured.
#pragma once

#include "driller_players.h"
#include "games/race/race_rules.h"

// The testers, which end with NULL, take the first seats, and bots the rest. Gives the race when it is over.
RaceState race_play(const DrillerTester *const *testers, uint32_t seed, int stages, int bots);

// Over the seeds from 0 to `races` - 1: how often the tester ranks above the other tester,
// or with none, above the bot of that strength.
int race_count_wins(const DrillerTester *tester, const DrillerTester *other, int strength, int stages,
                    int races);
