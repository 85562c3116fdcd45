// How hard a board is, and which ideas it takes. All in integers, so every machine gets the same.
//
// A model player sees what a person sees at a glance: how many drives the tanks would need if each had the
// board to itself. It takes the move that looks nearest to the goal, and remembers where that led nowhere. So
// it pays for every dead end, and for each move of the solution that leads away from the goal. A board's
// *effort* is the mean of its moves, over many tries that break ties differently.
#pragma once

#include "games/tank/tank_position.h"

// A board needs an idea if each of its shortest solutions has a move like this.
typedef enum {
    IDEA_FIRE,     // a drive that would bring a tank nearer is under fire, and must be passed over
    IDEA_WAIT,     // it brings the side no nearer to its goal
    IDEA_HOLE,     // it ends on a place that only a missing place shelters
    IDEA_BLOCK,    // it brings the side no nearer, and clears a friend's way
    IDEA_BACK,     // it takes the side further from its goal
    IDEA_DEAD_END, // beside it is one that looks at least as good, and gets the other side stuck
    IDEA_LEAVE,    // it takes a tank off its goal
    IDEA_COUNT,
} Idea;

typedef struct {
    TankBoard board; // with its par
    uint64_t ground; // its fingerprint without the tanks
    uint64_t way;    // that of the places which its shortest solutions stop on
    int positions;
    int effort;
    unsigned ideas; // bit n for idea n
} Measured;

// False for a board that is unfit: it is too large or has no solution, a place is of no use, or play can go
// on after the goal is lost, where there would be no hint to give.
bool measure(const TankBoard *board, Measured *measured);
