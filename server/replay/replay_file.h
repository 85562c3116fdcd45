// The replay file: writing one piece by piece, and playing one.
#pragma once

#include "replay/play.h"

typedef struct {
    const char *game;
    int rules;
    const char *options; // the room's, as JSON
    uint32_t seed;
    int64_t started_ms;
    const char *names; // as JSON
} ReplayHead;

void replay_file_begin(JsonOut *out, const ReplayHead *head);
void replay_file_add(JsonOut *out, int64_t ms, const char *seat, const char *action_json);
void replay_file_end(JsonOut *out);

// Plays a file to its end. After a success the caller frees `play`.
bool replay_file_play(const char *text, size_t length, Play *play, Fault *fault);
