// When a race's news goes out. Every update goes to every racer, so with one for each tick in which anything
// happens in any shaft, four racers would each get four times the solo game's. What a person does or suffers
// is urgent and never waits. The rest goes out at once while there is credit, and else waits for company.
//
// It is kept in the state, so that frames fall where the updates did, and has no bearing on the race.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t paid_until; // the tick up to which the updates so far have spent the credit
    int32_t due;        // of news that waits, or 0
} RacePace;

typedef enum { RACE_NO_NEWS, RACE_NEWS, RACE_URGENT_NEWS } RaceNews;

// Whether that tick makes an update.
bool race_pace_tick(RacePace *pace, int32_t tick, RaceNews news);
