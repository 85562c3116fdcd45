// A round of Duel: its state and its actions. Pure.
#pragma once

#include "games/duel/duel_arenas.h"

// Changing one of these changes the rules.
enum { DUEL_POINTS_TO_WIN = 5, DUEL_TURN_LIMIT = 15 };

enum { DUEL_NOBODY = -1 }; // in place of a side

typedef enum { DUEL_DEPLOYING, DUEL_PLAYING, DUEL_OVER } DuelStatus;
typedef enum { DUEL_BY_LEADER, DUEL_BY_FLAG, DUEL_BY_TURN_LIMIT, DUEL_CAUSE_COUNT } DuelCause;
typedef enum { DUEL_EASY, DUEL_HARD, DUEL_STRENGTH_COUNT } DuelStrength;

typedef struct {
    const DuelArena *arena; // NULL on a map of one's own
    SrpgSide first;
    uint32_t seed; // for the bot alone
    int bot;       // its side, or DUEL_NOBODY
    DuelStrength strength;
} DuelSetup;

// What a side has done in one turn.
typedef struct {
    SrpgSide side;
    int number; // 0 if there has been no such turn
    int event_count;
    SrpgEvent events[DUEL_ARMY_SIZE * SRPG_EVENTS_OF_AN_ORDER];
} DuelTurn;

typedef struct {
    DuelSetup setup;
    DuelStatus status;
    DuelCause cause; // these two, once the rules have ended it
    int winner;
    int viewer; // the side for which duel_hide made this copy, or DUEL_NOBODY
    bool has_deployed[DUEL_SIDE_COUNT];
    int points[DUEL_SIDE_COUNT];
    DuelTurn this_turn;
    DuelTurn last_turn;
    SrpgTitle title;
    DuelGround ground;
    SrpgField field; // blue's units and then red's, with no hit points until they are deployed
} DuelState;

// What an accepted action led to, in this order. The state that follows has the details.
typedef struct {
    bool has_deployed;
    bool has_revealed;
    SrpgReport order;
    bool has_begun_turn;
    bool has_scored;
    bool has_ended;
} DuelEvents;

// Without an arena, the caller lays out the map and the ground.
DuelState duel_start(const DuelSetup *setup);

// Unless it is accepted, an action leaves the state as it was. `events` is all zeroes before.
DuelArmyVerdict duel_deploy(DuelState *state, SrpgSide side, const DuelArmy *army, DuelEvents *events);

// These two are for the side to move.
SrpgVerdict duel_move(DuelState *state, const SrpgOrder *order, DuelEvents *events);
void duel_end_turn(DuelState *state, DuelEvents *events);

// DUEL_NOBODY unless the status is DUEL_PLAYING.
int duel_to_move(const DuelState *state);

// The side whose unit stands there, or DUEL_NOBODY.
int duel_holder(const SrpgField *field, Cell cell);

// How many more flags the side holds than the other; negative if fewer.
int duel_flag_lead(const DuelGround *ground, const SrpgField *field, SrpgSide side);

// Who would win if the turn limit came now, or DUEL_NOBODY.
int duel_winner_at_the_limit(const DuelState *state);

// Leaves in a copy of the state only what that side, or DUEL_NOBODY, may know.
void duel_hide(DuelState *copy, int viewer);
