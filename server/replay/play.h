// One round being played. Live rooms, loading a room and replay files all act through here.
#pragma once

#include "games/game.h"

typedef struct {
    const Game *game;
    void *state; // owned
    int actions;
} Play;

// The options must have passed game_check_options.
Play play_start(const Game *game, const json_t *options, uint32_t seed, int rules);
Play play_copy(const Play *play);

// Takes all zeroes too.
void play_free(Play *play);

bool play_is_full(const Play *play);

// Any action but `restart`. `events` is an open array, or NULL. A refusal changes nothing.
bool play_apply(Play *play, const GameAction *action, int seat, JsonOut *events, Fault *fault);

// An entry of a log, from the store or from a file.
bool play_logged(Play *play, const char *seat, const json_t *action, Fault *fault);
