#include "driller_players.h"

#include "driller_route.h"

enum { QUARTER_SECOND = DRILLER_TICKS_A_SECOND / 4, MEMORY = DRILLER_LONGEST_LAG + 1 };

const DrillerTester DRILLER_DIGGER = {"digger", .only_digs = true};
const DrillerTester DRILLER_SPRINTER = {"sprinter", .minds_falls = true};
const DrillerTester DRILLER_PLANNER = {"planner", .seeks_capsules = true, .minds_falls = true,
                                       .view_lag = QUARTER_SECOND, .turn_ticks = QUARTER_SECOND};
const DrillerTester DRILLER_DAREDEVIL = {"daredevil", .seeks_capsules = true, .view_lag = QUARTER_SECOND,
                                         .turn_ticks = QUARTER_SECOND};

// Pays attention, but reacts late and presses a key for each step.
const DrillerTester DRILLER_NEWCOMER = {"newcomer",     .seeks_capsules = true, .minds_falls = true,
                                        .view_lag = 24, .turn_ticks = 30,       .rest_ticks = 6};

static DrillerDirection decide(DrillerHand *hand, const DrillerState *state) {
    if (hand->tester->only_digs)
        return state->player.tap_count == 0 ? DRILLER_DOWN : DRILLER_NO_DIRECTION;
    if (state->player.out || state->tick < hand->still_until ||
        (state->player.deed && state->tick + 1 < state->player.busy_until + hand->tester->rest_ticks))
        return DRILLER_NO_DIRECTION;
    const DrillerState *view = hand->tester->view_lag ? &hand->view : state;
    DrillerDirection wanted = driller_route(
        &(DrillerOutlook){hand->tester, view, state->tick, state->player.at, hand->came_from, hand->heading});
    if (wanted == hand->heading || hand->tester->turn_ticks == 0)
        return hand->heading = wanted;
    hand->heading = wanted;
    hand->still_until = state->tick + hand->tester->turn_ticks;
    return DRILLER_NO_DIRECTION;
}

static void tap_and_run(DrillerState *state, DrillerDirection direction, DrillerTick *happened) {
    if (direction != DRILLER_NO_DIRECTION) {
        driller_steer(state, direction);
        driller_steer(state, DRILLER_NO_DIRECTION);
    }
    driller_run_tick(state, happened);
}

DrillerHand driller_hand(const DrillerTester *tester, const DrillerState *state) {
    return (DrillerHand){.tester = tester, .view = *state, .heading = DRILLER_DOWN, .at = state->player.at};
}

DrillerDirection driller_hand_tap(DrillerHand *hand, const DrillerState *state) {
    if (state->player.deed == DRILLER_STEPS && state->player.busy_until == state->tick + DRILLER_STEP_TICKS)
        hand->came_from = hand->at;
    hand->at = state->player.at;
    DrillerTick happened;
    if (hand->tester->view_lag && state->tick > hand->tester->view_lag)
        tap_and_run(&hand->view, hand->pressed[hand->view.tick % MEMORY], &happened);
    return hand->pressed[state->tick % MEMORY] = decide(hand, state);
}

static void play(const DrillerTester *tester, uint32_t seed, DrillerRecord *record) {
    DrillerState game = driller_start(seed);
    DrillerState *state = &game;
    driller_resume(state);
    DrillerHand hand = driller_hand(tester, state);
    int lives = state->lives;
    DrillerTick happened;
    while (!driller_is_over(state)) {
        tap_and_run(state, driller_hand_tap(&hand, state), &happened);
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
