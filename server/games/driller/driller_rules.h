// A round of Driller: the player in the shaft, tick by tick. Pure.
#pragma once

#include "games/driller/driller_shaft.h"

enum {
    DRILLER_TICKS_A_SECOND = 60,
    DRILLER_STAGES = 10,
    DRILLER_STEP_TICKS = 12,
    DRILLER_OUT_TICKS = 120,
    DRILLER_FULL_AIR = 30000,
    DRILLER_LOW_AIR = 6000,
    DRILLER_CAPSULE_AIR = 6000,
    DRILLER_HARD_BLOCK_AIR = 6000,
    DRILLER_HARD_HITS = 5,
    DRILLER_MAX_TAPS = 2,
    DRILLER_STAGE_BONUS = 5000,
    DRILLER_LIFE_BONUS = 5000,
};

typedef enum { DRILLER_PAUSED, DRILLER_PLAYING, DRILLER_WON, DRILLER_LOST } DrillerStatus;
typedef enum { DRILLER_LEFT, DRILLER_RIGHT, DRILLER_UP, DRILLER_DOWN, DRILLER_NO_DIRECTION } DrillerDirection;

// Why the player is out, if so.
typedef enum { DRILLER_IN, DRILLER_CRUSHED, DRILLER_SUFFOCATED, DRILLER_BETWEEN_STAGES } DrillerOut;

// What going in a direction does. The last hit on a hard block is a step.
typedef enum { DRILLER_DOES_NOTHING, DRILLER_STEPS, DRILLER_HITS, DRILLER_CLEARS } DrillerDeed;

typedef struct {
    Cell at;
    int climbs;
    DrillerDirection held;
    DrillerDirection taps[DRILLER_MAX_TAPS];
    int tap_count;
    DrillerDeed deed; // the last step or hit,
    DrillerDirection facing;
    int32_t busy_until; // and when it ends
    DrillerOut out;
    int32_t out_until;
} DrillerPlayer;

typedef struct {
    DrillerStatus status;
    uint32_t seed;
    int32_t tick;
    int stage;
    int stages;
    int score;
    int lives;
    bool keeps_lives;                          // so that no death ends it
    int out_ticks[DRILLER_BETWEEN_STAGES + 1]; // by the cause
    int air;
    DrillerPlayer player;
    DrillerShaft shaft;
} DrillerState;

// What happened in one tick, in this order.
typedef struct {
    DrillerOut came_back; // from what
    DrillerBlocks cleared;
    DrillerDeed deed;
    Cell from;
    Cell target;
    int hits; // on the hard block that was hit, its last one included
    DrillerBlocks drilled;
    DrillerBlocks capsules;
    DrillerBlocks landed; // arrived, and neither vanished nor fell on
    DrillerOut died;
    DrillerSettling settling;
    bool air_ran_low;
} DrillerTick;

DrillerState driller_start(uint32_t seed);

// A single stage of one's own. Of its blocks, only the letters count.
DrillerState driller_start_in(const DrillerShaft *shaft, Cell at);

// These three return false if they change nothing. They are not for a round that is over.
bool driller_resume(DrillerState *state);
bool driller_pause(DrillerState *state);
bool driller_steer(DrillerState *state, DrillerDirection direction);

// Runs the next tick of a round that is playing. True if anything happened but the loss of air.
bool driller_run_tick(DrillerState *state, DrillerTick *happened);

// The next tick that has to be run, unless an action comes first.
int32_t driller_next_due(const DrillerState *state);

// Runs up to `until` or to that tick, whichever comes first. `happened` is set only if it returns true.
bool driller_advance(DrillerState *state, int32_t until, DrillerTick *happened);

// Passes the ticks up to and including `tick`, which is before the next that is due.
void driller_sleep_until(DrillerState *state, int32_t tick);

// What the direction would do when the player is next free, if the shaft stayed as it is.
DrillerDeed driller_foresee(const DrillerState *state, DrillerDirection direction);

Cell driller_neighbour(Cell cell, DrillerDirection direction);
int driller_air_rate(const DrillerState *state);
int driller_depth(const DrillerState *state);
bool driller_is_over(const DrillerState *state);
