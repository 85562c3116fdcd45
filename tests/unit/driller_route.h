// How a test player picks its way: the quickest one through the rows on screen, as it last saw them.
// It sees which blocks shake or fall, but does not work out what its own drilling will set loose.
#pragma once

#include "driller_players.h"

typedef struct {
    const DrillerTester *tester;
    const DrillerState *view;
    // What it knows of itself is not old.
    int32_t tick;
    Cell at;
    Cell came_from;
    DrillerDirection heading;
} DrillerOutlook;

DrillerDirection driller_route(const DrillerOutlook *outlook);
