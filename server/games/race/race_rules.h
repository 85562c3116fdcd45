// A race: up to four rounds of Driller on one seed and one tick, and how it begins and ends. Pure.
//
// The shafts never touch each other, so each is the solo game for as long as its racer lives.
#pragma once

#include "games/game.h"
#include "games/race/race_bot.h"
#include "games/race/race_pace.h"

enum {
    RACE_SEATS = 4,
    RACE_MOST_STAGES = 5,
    RACE_USUAL_STAGES = 2,
    RACE_MOST_BOTS = RACE_SEATS - 1,
    RACE_CRUSHED_TICKS = 3 * DRILLER_TICKS_A_SECOND,
    RACE_SUFFOCATED_TICKS = 15 * DRILLER_TICKS_A_SECOND, // or it would pay to drill straight down, and gasp
    RACE_LAST_CALL_TICKS = 30 * DRILLER_TICKS_A_SECOND,  // after the first finish
    RACE_MOST_TICKS = 10 * 60 * DRILLER_TICKS_A_SECOND,
};

typedef enum { RACE_WAITING, RACE_COUNTDOWN, RACE_PLAYING, RACE_PAUSED, RACE_OVER } RaceStatus;

// A shaft is won by finishing, lost by resigning, and then stands at that tick.
typedef struct {
    DrillerDirection held_in_countdown;
    RaceBot bot; // with no strength for a person
    DrillerState shaft;
} Racer;

typedef struct {
    RaceStatus status;
    uint32_t seed;
    int stages;
    int32_t tick;
    int32_t ends; // at the latest
    SeatSet bots;
    SeatSet ready;
    SeatSet entered; // all who take part
    SeatSet racing;  // those of them who have neither finished nor resigned
    SeatSet seated;  // those of them who are people, and have not left
    RacePace pace;
    Racer racers[RACE_SEATS];
} RaceState;

void race_start(RaceState *race, uint32_t seed, int stages, int bots);
bool race_is_on(const RaceState *race);

// `seated` and `present` are people.
bool race_can_begin(const RaceState *race, SeatSet seated, SeatSet present);

// These return false if they change nothing. They are not for a race that is over.
bool race_set_ready(RaceState *race, int seat, bool is_ready);
bool race_begin(RaceState *race, SeatSet seated);
bool race_go(RaceState *race);
bool race_pause(RaceState *race);
bool race_steer(RaceState *race, int seat, DrillerDirection direction);
bool race_let_go(RaceState *race, SeatSet seats);
bool race_resign(RaceState *race, SeatSet seats);
bool race_leave(RaceState *race, SeatSet seats);

// The next tick that has to be run, unless an action comes first.
int32_t race_next_due(const RaceState *race);

// Is told of each racer to whom something happens in a tick.
typedef void RaceWatcher(void *context, const RaceState *race, int seat, const DrillerTick *happened);

// Runs a race that is playing up to `until` or to that tick, whichever comes first.
void race_advance(RaceState *race, int32_t until, RaceWatcher *watch, void *context);

// For a tick that is no later than the next that is due.
bool race_may_end_by(const RaceState *race, int64_t tick);

// From 1, for a racer who takes part.
int race_rank(const RaceState *race, int seat);
