// Finds actions and queries for a game that it does not know. It varies samples, with values of the same
// shape from what the seat sees. Where `read_action` blames a field, it tries numbers, cells and the words of
// that message, so a game with plain actions needs no sample.
#pragma once

#include "base/random.h"
#include "games/game.h"

typedef struct {
    const Game *game;
    Random *random;
    json_t *samples;    // owned; a list for each kind of action
    json_t *misses;     // owned; the latest guess that met each refusal
    const json_t *view; // of the seat that is to act
} Guesses;

// `samples` is a list of actions, or NULL.
Guesses guesses_start(const Game *game, Random *random, const json_t *samples);
void guesses_free(Guesses *guesses);

// The caller releases each result.
json_t *guess_action(Guesses *guesses, int kind);
json_t *guess_variation(Guesses *guesses, const json_t *sample);

// Gives the field that the fault blames another value. False if it blames none.
bool guess_repair(Guesses *guesses, json_t *action, const Fault *fault);

// A rare refusal often means that most of the guess was right, so the next ones begin there.
void guesses_note_miss(Guesses *guesses, json_t *action, const Fault *fault);

// Keeps a copy as a sample.
void guesses_learn(Guesses *guesses, int kind, const json_t *action);
