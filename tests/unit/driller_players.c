#include "driller_players.h"

#include "driller_route.h"

enum { QUARTER_SECOND = DRILLER_TICKS_A_SECOND / 4, MEMORY = QUARTER_SECOND + 1 };

const DrillerTester DRILLER_DIGGER = {"digger", .only_digs = true};
const DrillerTester DRILLER_SPRINTER = {"sprinter", .minds_falls = true};
const DrillerTester DRILLER_PLANNER = {"planner", .seeks_capsules = true, .minds_falls = true,
                                       .view_lag = QUARTER_SECOND, .turn_ticks = QUARTER_SECOND};
const DrillerTester DRILLER_DAREDEVIL = {"daredevil", .seeks_capsules = true, .view_lag = QUARTER_SECOND,
                                         .turn_ticks = QUARTER_SECOND};

typedef struct {
    const DrillerTester *tester;
    DrillerState state;
    DrillerState view;                // the same game, `view_lag` ticks behind
    DrillerDirection pressed[MEMORY]; // by tick
    DrillerDirection heading;
    int32_t still_until;
    Cell came_from;
} Round;

static DrillerDirection decide(Round *round) {
    const DrillerState *state = &round->state;
    if (round->tester->only_digs)
        return state->player.tap_count == 0 ? DRILLER_DOWN : DRILLER_NO_DIRECTION;
    if (state->player.out || state->tick + 1 < state->player.busy_until || state->tick < round->still_until)
        return DRILLER_NO_DIRECTION;
    const DrillerState *view = round->tester->view_lag ? &round->view : state;
    DrillerDirection wanted = driller_route(&(DrillerOutlook){
        round->tester, view, state->tick, state->player.at, round->came_from, round->heading});
    if (wanted == round->heading || round->tester->turn_ticks == 0)
        return round->heading = wanted;
    round->heading = wanted;
    round->still_until = state->tick + round->tester->turn_ticks;
    return DRILLER_NO_DIRECTION;
}

static void tap_and_run(DrillerState *state, DrillerDirection direction, DrillerTick *happened) {
    if (direction != DRILLER_NO_DIRECTION) {
        driller_steer(state, direction);
        driller_steer(state, DRILLER_NO_DIRECTION);
    }
    driller_run_tick(state, happened);
}

static void play(const DrillerTester *tester, uint32_t seed, DrillerRecord *record) {
    Round round = {.tester = tester, .state = driller_start(seed), .heading = DRILLER_DOWN};
    DrillerState *state = &round.state;
    driller_resume(state);
    round.view = *state;
    int lives = state->lives;
    DrillerTick happened;
    while (!driller_is_over(state)) {
        if (tester->view_lag && state->tick > tester->view_lag)
            tap_and_run(&round.view, round.pressed[round.view.tick % MEMORY], &happened);
        DrillerDirection direction = decide(&round);
        round.pressed[state->tick % MEMORY] = direction;
        tap_and_run(state, direction, &happened);
        if (happened.deed == DRILLER_STEPS)
            round.came_from = happened.from;
        record->clean_first_stages +=
            happened.deed == DRILLER_CLEARS && state->stage == 2 && state->lives == lives;
        record->crushed += happened.died == DRILLER_CRUSHED;
        record->suffocated += happened.died == DRILLER_SUFFOCATED;
    }
    record->ticks += state->tick;
    record->wins += state->status == DRILLER_WON;
    record->ended_in_stage[state->stage] += state->status == DRILLER_LOST;
}

DrillerRecord driller_measure(const DrillerTester *tester, int games) {
    DrillerRecord record = {.games = games};
    for (int seed = 0; seed < games; seed++)
        play(tester, (uint32_t)seed, &record);
    return record;
}
