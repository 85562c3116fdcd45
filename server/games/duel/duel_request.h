// Reads the options, armies and queries that clients send, and has the words for refusing them.
#pragma once

#include "games/duel/duel_rules.h"
#include "games/game.h"
#include "games/srpg/srpg_request.h"

extern const GameLevels DUEL_LEVELS;

bool duel_read_options(const GameSetup *given, DuelState *start, Fault *fault);

// The `units` of a `deploy`. Any number are read; whether they make an army is for the rules to say.
bool duel_read_army(const json_t *action, DuelArmy *army, Fault *fault);

// True for DUEL_SOUND_ARMY, and otherwise sets the fault.
bool duel_is_accepted(DuelArmyVerdict verdict, Fault *fault);

// Adds the fields of the result to an open object; after a fault it has added nothing.
bool duel_answer(const DuelState *state, const json_t *query, JsonOut *out, Fault *fault);
