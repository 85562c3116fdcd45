// Plays SRPG's battles and duels as a client would, through the table that the core uses. What these give
// is the caller's to release.
#pragma once

#include "base/random.h"
#include "games/game.h"

// Takes the text out of `out`.
json_t *fight_parse(JsonOut *out);

// Releases both.
void fight_assert_same(json_t *a, json_t *b);

json_t *fight_state(const Game *game, const void *state);

// Releases `json`.
GameAction fight_action(const Game *game, json_t *json);
GameAction fight_as_logged(const Game *game, const GameAction *action);

// The events of an action that must be accepted.
json_t *fight_apply(const Game *game, void *state, const GameAction *action, int seat);

// The result, or the words of the refusal. Releases `query`.
json_t *fight_ask(const Game *game, const void *state, json_t *query);

// Takes one of the moves that the state offers that seat, or ends its turn, and asserts that an attack goes
// as it was forecast. Gives the action, and counts the strikes back.
GameAction fight_at_random(const Game *game, void *state, int seat, Random *random, int *counters);
