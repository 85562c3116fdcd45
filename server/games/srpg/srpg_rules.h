// A round of SRPG: its state and its actions. Pure.
#pragma once

#include "games/srpg/srpg_scenarios.h"

enum { SRPG_MAX_EVENTS = SRPG_EVENTS_OF_AN_ORDER * SRPG_MAX_UNITS + 2 };

typedef enum { SRPG_PLAYING, SRPG_WON, SRPG_LOST } SrpgStatus;
typedef enum { SRPG_MOVE, SRPG_END_TURN, SRPG_ACTION_COUNT } SrpgActionKind;

typedef struct {
    SrpgActionKind kind;
    SrpgOrder order; // of a move
} SrpgAction;

typedef struct {
    int count;
    SrpgEvent list[SRPG_MAX_EVENTS];
} SrpgEvents;

// Between actions it is always the player's turn.
typedef struct {
    bool is_battle;
    const SrpgScenario *scenario; // NULL when exploring, and in a battle of one's own
    SrpgTitle title;
    SrpgObjective objective;
    Cell goal; // the cell to seize
    SrpgStatus status;
    int turn;
    SrpgField field;
} SrpgState;

SrpgState srpg_start_exploring(const SrpgMap *map, Cell start, int speed);
SrpgState srpg_start_battle(const SrpgScenario *scenario);

// Unless the action is accepted, the state is as it was.
SrpgVerdict srpg_apply(SrpgState *state, const SrpgAction *action, SrpgEvents *events);

// How many of the player's units have fallen in a battle.
int srpg_losses(const SrpgState *state);
