// The names of those who played a round, as the text of a JSON object by seat. The caller frees each result.
#pragma once

#include "games/game.h"

#define BOT_NAME "Bot"

char *round_names_text(const Game *game, const char *const names[GAME_MAX_SEATS]);

// What the store has given, with a name for each seat whatever was there.
char *round_names_read(const Game *game, const char *text);

// Replaces the text by one with that name.
void round_names_set(const Game *game, char **text, int seat, const char *name);
