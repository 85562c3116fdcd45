// A round of Tank Change: its state and its actions. Pure.
#pragma once

#include "games/tank/tank_catalogue.h"

enum { TANK_UNDO_DEPTH = 100, TANK_MAX_PAR = 100, TANK_MAX_EVENTS = 3, TANK_NO_BOT = -1 };

typedef enum { TANK_PLAYING, TANK_STUCK, TANK_SOLVED, TANK_GAVE_UP } TankStatus;
typedef enum { TANK_MOVE, TANK_HINT, TANK_UNDO, TANK_GIVE_UP, TANK_ACTION_COUNT } TankActionKind;

typedef struct {
    TankActionKind kind;
    Cell from; // of a move, as the player gave them: on the board or not
    Cell to;
} TankAction;

typedef enum {
    TANK_ACCEPTED,
    TANK_WRONG_STATUS,
    TANK_WRONG_TURN,
    TANK_OFF_BOARD,
    TANK_NO_TANK,
    TANK_ENEMY_TANK,
    TANK_NOT_DIAGONAL,
    TANK_BLOCKED,
    TANK_NOTHING_TO_UNDO,
} TankVerdict;

typedef enum {
    TANK_EVENT_MOVED,
    TANK_EVENT_SHOT,
    TANK_EVENT_RETURNED,
    TANK_EVENT_SOLVED,
    TANK_EVENT_STUCK,
    TANK_EVENT_HINT,
    TANK_EVENT_UNDONE,
    TANK_EVENT_GAVE_UP,
} TankEventKind;

typedef struct {
    TankEventKind kind;
    TankSide side;
    TankMove move; // a shot hits at `move.to`
    TankPlaces shooters;
} TankEvent;

typedef struct {
    int count;
    TankEvent list[TANK_MAX_EVENTS];
} TankEvents;

typedef struct {
    TankMove move;
    int moves_left;
} TankHint;

typedef struct {
    TankLevel level;
    TankPosition start;
    TankPosition position;
    TankStatus status;
    int bot;            // a side, or TANK_NO_BOT
    bool is_hinted;     // a hint was given for this position
    bool is_unfinished; // the hint or the solution is still to be looked up
    TankHint hint;
    int par;
    int moves;
    int undoable; // how many of the last moves are still in `history`
    union {
        TankMove history[TANK_UNDO_DEPTH]; // a ring: move n, from 0, is at n % TANK_UNDO_DEPTH
        TankMove solution[TANK_MAX_PAR];   // after giving up
    };
} TankState;

// `distance` is that of a practice start on a named board, or 0 for the opening.
TankState tank_start(TankLevel level, int bot, int distance, uint32_t seed);

// The first seed from `seed` on whose start at distance 1 leaves the person the move: the bot would make it
// alone.
uint32_t tank_seed_with_a_move(TankBoardId board, int bot, uint32_t seed);

// Unless the action is accepted, the state is as it was. It never searches: a hint and giving up leave the
// state unfinished, and have no event yet.
TankVerdict tank_apply(TankState *state, const TankAction *action, TankSide side, TankEvents *events);

// Looks up what an unfinished state lacks, and adds that event. Slow on a board of the catalogue.
void tank_finish(TankState *state, TankEvents *events);

// How many moves `undo` would take back; 0 if it would be refused.
int tank_undo_length(const TankState *state);

bool tank_is_over(const TankState *state);
