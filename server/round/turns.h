// What the core adds to the rules of a contest of turns: its beginning, the ends that all such games share,
// and the sums of its clocks. It is told how much time has passed, and reads no clock.
#pragma once

#include "games/game.h"

typedef struct {
    GameClock clock;
    bool has_begun;
    SeatSet waited;      // empty unless the round is on
    GameOutcome stopped; // has a cause once the core has ended the round
    int64_t left_ms[GAME_MAX_SEATS];

    // These count from the round's start.
    int64_t now_ms;
    int64_t waited_since_ms[GAME_MAX_SEATS]; // or since the seat's last action, if that is later
} Turns;

Turns turns_start(const Game *game, const json_t *options);

// Before an action: the round has got to `now_ms`, and its clocks have run for `spent_ms` since the last one.
void turns_pass_time(Turns *turns, int64_t now_ms, int64_t spent_ms);

// An action in a round that is not over.
typedef struct {
    const Game *game;
    void *state;
    const GameAction *action;
    int seat;
    SeatSet acted; // before it
    JsonOut *events;
} TurnsAction;

// Any action begins a round that has not begun.
GameEffect turns_apply(Turns *turns, const TurnsAction *act, Fault *fault);

// How long the clocks can run until the first is at 0, or NEVER; and whose those are.
int64_t turns_least_left_ms(const Turns *turns);
SeatSet turns_first_out(const Turns *turns);

// The clocks after they have run for `spent_ms`. Only for a round that has them.
void turns_write_clock(const Turns *turns, const Game *game, int64_t spent_ms, bool do_run, JsonOut *out,
                       const char *key);

// Takes the figures from what that wrote.
void turns_read_clock(Turns *turns, const Game *game, const char *text);
