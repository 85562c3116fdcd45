// How a round has ended: its stars, who won a contest, and the score of a run of them.
#pragma once

#include "round/play.h"

// False unless it is a contest, and over.
bool outcome_find(const Play *play, GameOutcome *outcome);

void outcome_write_found(const GameOutcome *outcome, const Game *game, JsonOut *out, const char *key);

// False unless the round is over, and has earned one.
bool award_find(const Play *play, GameAward *award);

// Adds `over`, and any `award` and `outcome`, to an open object. True if there is an outcome.
bool outcome_write(const Play *play, JsonOut *out);

// The rounds that each seat has won alone.
typedef struct {
    int wins[GAME_MAX_SEATS];
} Score;

// Counts a round. False if it has no one winner.
bool score_add(Score *score, const Play *play);
bool score_is_blank(const Score *score);

void score_write(const Score *score, const Game *game, JsonOut *out, const char *key);

// From what that wrote. Any other text is a blank score.
Score score_read(const Game *game, const char *text);
