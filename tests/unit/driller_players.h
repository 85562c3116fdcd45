// Programs that play Driller, by which its balance is measured.
#pragma once

#include "games/driller/driller_rules.h"

typedef struct {
    const char *name;
    bool only_digs; // holds "down", and nothing else
    bool seeks_capsules;
    bool minds_falls;
    int view_lag;   // ticks by which what it sees is old
    int turn_ticks; // that it stands still at each change of direction
    int rest_ticks; // and after each step or hit
} DrillerTester;

extern const DrillerTester DRILLER_DIGGER;
extern const DrillerTester DRILLER_SPRINTER;
extern const DrillerTester DRILLER_PLANNER;
extern const DrillerTester DRILLER_DAREDEVIL;
extern const DrillerTester DRILLER_NEWCOMER;

enum { DRILLER_LONGEST_LAG = DRILLER_TICKS_A_SECOND / 2 };

// A tester at the controls.
typedef struct {
    const DrillerTester *tester;
    DrillerState view;                                 // the same game, `view_lag` ticks behind
    DrillerDirection pressed[DRILLER_LONGEST_LAG + 1]; // by tick
    DrillerDirection heading;
    int32_t still_until;
    Cell at;
    Cell came_from;
} DrillerHand;

// For a game that is playing, at tick 0.
DrillerHand driller_hand(const DrillerTester *tester, const DrillerState *state);

// Before each tick: the direction to tap, or none.
DrillerDirection driller_hand_tap(DrillerHand *hand, const DrillerState *state);

// Over the seeds from 0 to `games` - 1.
typedef struct {
    int games;
    int wins;
    int ended_in_stage[DRILLER_STAGES + 1]; // those that were lost
    int clean_first_stages;
    int crushed;
    int suffocated;
    long ticks;
} DrillerRecord;

DrillerRecord driller_measure(const DrillerTester *tester, int games);
