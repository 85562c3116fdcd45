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
bool play_is_over(const Play *play);
SeatSet play_bot_seats(const Play *play);

// In a game without ticks: never, and GAME_NO_TICK.
bool play_is_running(const Play *play);
int64_t play_tick(const Play *play);

// Any action but `restart`. `events` is an open array, or NULL.
GameEffect play_apply(Play *play, const GameAction *action, int seat, JsonOut *events, Fault *fault);

// Runs the ticks up to `tick`, without events, or until they stop. True if that tick is reached.
bool play_run_until(Play *play, int64_t tick);

// An entry of a log, from the store or from a file.
bool play_logged(Play *play, int64_t tick, const char *seat, const json_t *action, Fault *fault);
