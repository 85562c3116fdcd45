// The replay file: writing one piece by piece, and playing one.
#pragma once

#include "round/play.h"

typedef struct {
    const Game *game;
    int round;
    int rules;
    const char *options; // the room's, as JSON
    uint64_t seed;
    int64_t started_ms;
    const char *names; // as JSON
} ReplayHead;

void replay_file_begin(JsonOut *out, const ReplayHead *head);
void replay_file_add(JsonOut *out, const PlayEntry *entry);

// The ticks are GAME_NO_TICK in a game that has none.
void replay_file_end(JsonOut *out, int64_t ticks);

// Plays a file to its end. After a success the caller frees `play`.
bool replay_file_play(const char *text, size_t length, Play *play, Fault *fault);
