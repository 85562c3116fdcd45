// One round being played, with no members, store or timers. Live rooms, loading a room, frames and replay
// files all act through here, which is why a log always gives the state that its players saw.
#pragma once

#include "round/turns.h"

typedef struct {
    const Game *game;
    void *state;  // owned
    Turns *turns; // owned; only in a contest of turns
    int64_t actions;
    int32_t actions_of[GAME_MAX_SEATS]; // of the game's own kinds
    SeatSet acted;                      // the seats that have taken one of the game's own actions
} Play;

// An entry of a log. Its texts are JSON, but for the seat's name.
typedef struct {
    int64_t ms;
    int64_t tick; // GAME_NO_TICK in a game that has none
    const char *seat;
    const char *action;
    const char *clock; // after the action; NULL in a round that has none
} PlayEntry;

// The options must have passed game_check_options.
Play play_start(const Game *game, const GameSetup *setup);

// The same from what the store holds, with the options as text. False if this server cannot play it.
bool play_start_stored(Play *play, const char *game, const char *options, GameSetup setup);
Play play_copy(const Play *play);

// Takes all zeroes too.
void play_free(Play *play);

// At the limit on actions. A real-time contest never is: there each seat has its share, and may use that up.
bool play_is_full(const Play *play);
SeatSet play_spent_seats(const Play *play);

bool play_is_over(const Play *play);
const char *play_status(const Play *play);
SeatSet play_bot_seats(const Play *play);

// Whether it is a contest that has begun and is not over; and one with clocks.
bool play_is_on(const Play *play);
bool play_has_clock(const Play *play);

// The seats that the game waits for. None in a real-time game, or in one that does not take turns.
SeatSet play_waited_seats(const Play *play);

// The one of a key's seats that is to move or still playing, or else its first.
int play_acting_seat(const Play *play, SeatSet seats);

// In a game without ticks: never, and GAME_NO_TICK.
bool play_is_running(const Play *play);
int64_t play_tick(const Play *play);
bool play_is_stopped_by(const Play *play, const GameAction *action);

// A round that is running does one or the other.
bool play_is_counting_down(const Play *play);
bool play_is_ticking(const Play *play);

// Any action but `restart`. `events` is an open array, or NULL.
GameEffect play_apply(Play *play, const GameAction *action, int seat, JsonOut *events, Fault *fault);

// Any action may leave the state unfinished (GameSlowSteps). To finish it is slow, and does nothing
// otherwise.
bool play_is_unfinished(const Play *play);
void play_finish(Play *play, JsonOut *events);

// Runs the ticks up to `tick`, without events, or until they stop. True if that tick is reached.
bool play_run_until(Play *play, int64_t tick);

// The next tick that may make an update: something is due then, or a second has passed since `shown`.
int64_t play_next_stop(const Play *play, int64_t shown);

// Runs to that tick, and says whether it makes an update. `events` is an open array, or NULL.
bool play_run_to_stop(Play *play, int64_t shown, JsonOut *events);

// An entry of a replay file.
bool play_logged(Play *play, int64_t tick, const char *seat, const json_t *action, Fault *fault);

// An entry of the store. The limit on actions does not count: it may have been higher then.
GameEffect play_stored(Play *play, const PlayEntry *entry, JsonOut *events);
