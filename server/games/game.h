// The border between the core and a game: one table for each, asked whatever differs between games.
//
// A state is a plain struct of `state_size` bytes that can be copied. Every function is
// deterministic and may run on any thread. The core keeps `restart` and the option `seed` to itself.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "protocol/fault.h"
#include "protocol/json_in.h"
#include "protocol/json_out.h"

enum { GAME_MAX_SEATS = 2, GAME_RESTART = -1 };

// Bit n stands for seat n.
typedef unsigned SeatSet;

static inline SeatSet seat_bit(int seat) {
    return 1U << (unsigned)seat;
}

typedef struct {
    int kind;                 // an index into `action_kinds`, or GAME_RESTART
    unsigned char detail[32]; // the game's own
} GameAction;

// An action that the server takes by itself, such as the bot's move.
typedef struct {
    GameAction action;
    int seat;
    int delay_ms;
} GamePlan;

typedef struct {
    const char *const *names;
    int count;
} GameNames;

typedef struct {
    const char *name;
    int rules; // the newest version; all from 1 on still play
    size_t state_size;
    GameNames seats;
    GameNames options;
    GameNames action_kinds;

    bool (*check_options)(const json_t *options, Fault *fault);
    void (*start)(void *state, const json_t *options, uint32_t seed, int rules);

    // An action's fields other than `kind`. What is written must read back the same: it is the log.
    bool (*read_action)(const json_t *json, GameAction *action, Fault *fault);
    void (*write_action)(const GameAction *action, JsonOut *out);

    // Adds the events to an open array, unless `events` is NULL. A refusal changes nothing.
    bool (*apply)(void *state, const GameAction *action, int seat, JsonOut *events, Fault *fault);

    // Both add their fields to an open object.
    void (*write_state)(const void *state, JsonOut *out);
    bool (*answer)(const void *state, const json_t *query, JsonOut *out, Fault *fault);

    int (*seat_to_move)(const void *state);
    SeatSet (*bot_seats)(const void *state);
    bool (*is_over)(const void *state);
    bool (*has_cell)(const void *state, Cell cell);

    // Whether two people must both ask for this kind of action now.
    bool (*needs_consent)(const void *state, int kind);

    // False if the server has nothing to do in this state.
    bool (*plan)(const void *state, GamePlan *plan);
} Game;

// NULL for a name that no game has, and for NULL.
const Game *game_find(const char *name);

// The index of a seat's name, or -1.
int game_find_seat(const Game *game, const char *name);

// `options` may be NULL.
bool game_check_options(const Game *game, json_t *options, Fault *fault);

// False if checked options name no seed.
bool game_read_seed(const json_t *options, uint32_t *seed);

bool game_read_action(const Game *game, const json_t *json, GameAction *action, Fault *fault);
void game_write_action(const Game *game, const GameAction *action, JsonOut *out);
const char *game_action_name(const Game *game, int kind);
void game_write_state(const Game *game, const void *state, JsonOut *out, const char *key);
