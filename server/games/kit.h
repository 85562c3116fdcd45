// The one header that a game of one's own includes: game.h, and shorthands for what most games write.
// The build defines GAME_NAME as the name of its folder, and GAME_TABLE as the name that its table must have.
#pragma once

#include "base/memory.h"
#include "base/random.h"
#include "games/game.h"

// For the table's lists: an array, and how many it holds.
#define GAME_ALL(array)                                                                                      \
    { (array), (int)COUNT_OF(array) }

// A field of an event: a text, or failing that a number.
typedef struct {
    const char *key;
    const char *text;
    int64_t number;
} GameValue;

#define GAME_TEXT(name, value) ((GameValue){.key = (name), .text = (value)})
#define GAME_INT(name, value) ((GameValue){.key = (name), .number = (value)})

// GAME_EVENT(events, "kind", any number of GAME_TEXT and GAME_INT). It does nothing if `events` is NULL.
#define GAME_EVENT(events, ...) GAME_EVENT_WITH(events, __VA_ARGS__, (GameValue){0})
#define GAME_EVENT_WITH(events, kind, ...) game_add_event(events, kind, (const GameValue[]){__VA_ARGS__})

// The values end with one that has no key.
void game_add_event(JsonOut *events, const char *kind, const GameValue *values);

// For `apply` to return: `illegal_move`, with a constant word for programs and a sentence for people.
GameEffect game_refuse(Fault *fault, const char *reason, const char *message);

// The value in this round of one of the table's `ranges`.
int game_option(const GameSetup *setup, const GameRange *range);

// Ranks the first `count` seats by their points. More is better, and equal points tie.
void game_rank(GameOutcome *outcome, const int *points, int count);

void game_write_ints(JsonOut *out, const char *key, const int *items, int count);
