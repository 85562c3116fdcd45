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
} DrillerTester;

extern const DrillerTester DRILLER_DIGGER;
extern const DrillerTester DRILLER_SPRINTER;
extern const DrillerTester DRILLER_PLANNER;
extern const DrillerTester DRILLER_DAREDEVIL;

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
