// One round, in which the game is held to its promises at every step. A broken one ends the process, through
// story_break. Beside the live state runs a twin, which gets only what a log holds.
#pragma once

#include "round/play.h"

typedef struct {
    Play play;
    Play before; // the state after the last change
    Play twin;
    JsonOut file;  // the replay file so far
    json_t *views; // of each seat and a spectator; or the one that all have
    int64_t shown_tick;
} Referee;

// What holds before any round.
void referee_check_choices(const Game *game);

void referee_start(Referee *referee, const Game *game, const GameSetup *setup);

// False if `read_action` refuses it.
bool referee_read(const Referee *referee, const json_t *json, int seat, GameAction *action, Fault *fault);

// Acts on what was read last.
GameEffect referee_act(Referee *referee, const GameAction *action, int seat, Fault *fault);

// An action that nobody has sent: the server's, or the bot's.
GameEffect referee_act_unread(Referee *referee, const GameAction *action, int seat);
void referee_let_bot_act(Referee *referee, int seat);

void referee_run_ticks(Referee *referee, int64_t count);
void referee_ask(const Referee *referee, const json_t *query, int viewer);

// Valid until the next change.
const json_t *referee_view(const Referee *referee, int seat);

// Plays the replay file, and frees all.
void referee_end(Referee *referee);
