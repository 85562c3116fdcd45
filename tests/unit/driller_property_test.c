// Seeded random shafts and steering, with what must hold after every tick.
#include <criterion/criterion.h>
#include <string.h>

#include "base/random.h"
#include "games/driller/driller_rules.h"

enum { GAMES = 300, TICKS = 1200, MOST_ROWS = 16 };

static DrillerState random_start(Random *random) {
    static const char *const MIXES[] = {"rgbyxo..", "rg.", "rrggbx...o", "rgbyrgbyx.", "ox.r"};
    const char *mix = MIXES[random_below(random, 5)];
    DrillerShaft shaft = {.rows = 2 + random_below(random, MOST_ROWS - 1)};
    for (int i = 0; i < shaft.rows * DRILLER_COLS; i++) {
        char letter = mix[random_below(random, (int)strlen(mix))];
        if (letter != '.')
            shaft.blocks[driller_spot((Cell){i / DRILLER_COLS, i % DRILLER_COLS})].letter = letter;
    }
    Cell at = {random_below(random, shaft.rows), random_below(random, DRILLER_COLS)};
    shaft.blocks[driller_spot(at)].letter = DRILLER_EMPTY;
    DrillerState state = driller_start_in(&shaft, at);
    driller_resume(&state);
    return state;
}

// Seldom down, so that the player stays among the falling blocks.
static DrillerDirection random_direction(Random *random) {
    DrillerDirection direction = random_below(random, DRILLER_NO_DIRECTION + 1);
    return direction == DRILLER_DOWN && random_below(random, 2) ? DRILLER_NO_DIRECTION : direction;
}

static void strike_out(DrillerShaft *shaft, const DrillerBlocks *blocks) {
    for (int i = 0; i < blocks->count; i++) {
        cr_assert_eq(shaft->blocks[blocks->spots[i]].letter, blocks->letters[i]);
        shaft->blocks[blocks->spots[i]] = (DrillerBlock){0};
    }
}

// Follows each block from one tick to the next: it is removed by an event, or stays, or moves one
// row into a cell that is free. So none shares a cell, appears, or passes another.
static void check_blocks(DrillerShaft before, const DrillerState *after, const DrillerTick *happened) {
    strike_out(&before, &happened->cleared);
    strike_out(&before, &happened->drilled);
    DrillerBlock *at_player = &before.blocks[driller_spot(after->player.at)];
    bool took_one = happened->deed == DRILLER_STEPS && at_player->letter == DRILLER_CAPSULE;
    if (took_one)
        *at_player = (DrillerBlock){0};
    for (DrillerSpot spot = driller_spot((Cell){before.rows, 0}) - 1; spot >= 0; spot--) {
        DrillerBlock *block = &before.blocks[spot];
        if (block->motion != DRILLER_FALLING || block->tick + 24 != after->tick)
            continue;
        cr_assert_lt(driller_cell(spot).row + 1, before.rows, "a block fell through the floor");
        cr_assert_eq(block[DRILLER_STRIDE].letter, DRILLER_EMPTY, "two blocks in one cell");
        block[DRILLER_STRIDE].letter = block->letter;
        *block = (DrillerBlock){0};
    }
    if (happened->capsules.count > took_one)
        *at_player = (DrillerBlock){0};
    strike_out(&before, &happened->settling.vanished);
    bool is_same = true;
    for (DrillerSpot spot = 0; spot < (MOST_ROWS + 2) * DRILLER_STRIDE; spot++)
        is_same = is_same && before.blocks[spot].letter == after->shaft.blocks[spot].letter;
    cr_assert(is_same, "tick %d", after->tick);
    cr_assert(after->player.out ||
              after->shaft.blocks[driller_spot(after->player.at)].letter == DRILLER_EMPTY);
}

Test(driller_properties, no_two_blocks_share_a_cell_and_nothing_overtakes) {
    int chains = 0;
    int deaths = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Random random = {seed};
        DrillerState state = random_start(&random);
        while (state.tick < TICKS && !driller_is_over(&state)) {
            if (random_below(&random, 25) == 0)
                driller_steer(&state, random_direction(&random));
            DrillerShaft before = state.shaft;
            DrillerTick happened;
            driller_run_tick(&state, &happened);
            if (state.status != DRILLER_WON)
                check_blocks(before, &state, &happened);
            chains += happened.settling.chain > 1;
            deaths += happened.died == DRILLER_CRUSHED;
        }
    }
    cr_expect(chains > 50 && deaths > 50, "only %d chains and %d deaths were met", chains, deaths);
}

// Support by the words of the rules, worked out again and again until nothing is added.
static bool is_all_supported(const DrillerShaft *shaft) {
    bool has[DRILLER_SPOTS] = {false};
    DrillerSpot end = driller_spot((Cell){shaft->rows, 0});
    int lacking = 0;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        lacking = 0;
        for (DrillerSpot spot = DRILLER_STRIDE; spot < end; spot++) {
            char letter = shaft->blocks[spot].letter;
            if (!letter || has[spot])
                continue;
            has[spot] = spot + DRILLER_STRIDE >= end || has[spot + DRILLER_STRIDE];
            for (DrillerDirection side = 0; side < DRILLER_NO_DIRECTION && letter != DRILLER_CAPSULE;
                 side++) {
                DrillerSpot other = driller_spot(driller_neighbour(driller_cell(spot), side));
                has[spot] |= has[other] && shaft->blocks[other].letter == letter;
            }
            has_grown |= has[spot];
            lacking += !has[spot];
        }
    }
    return lacking == 0;
}

Test(driller_properties, nothing_hangs_for_ever) {
    for (uint64_t seed = 0; seed < (uint64_t)10 * GAMES; seed++) {
        DrillerShaft shaft = random_start(&(Random){seed}).shaft;
        for (int changes = 0; shaft.next_change != DRILLER_NEVER; changes++) {
            cr_assert_lt(changes, 1000, "seed %d never comes to rest", (int)seed);
            DrillerSettling settling = {0};
            int32_t tick = shaft.next_change;
            driller_arrive(&shaft, tick, &(DrillerBlocks){0});
            driller_settle(&shaft, tick, &settling);
        }
        cr_assert(is_all_supported(&shaft), "seed %d", (int)seed);
    }
}

static bool is_same(const DrillerState *one, const DrillerState *other) {
    const DrillerPlayer *a = &one->player;
    const DrillerPlayer *b = &other->player;
    bool same = one->status == other->status && one->tick == other->tick && one->stage == other->stage &&
                one->score == other->score && one->lives == other->lives && one->air == other->air &&
                driller_spot(a->at) == driller_spot(b->at) && a->climbs == b->climbs &&
                a->tap_count == b->tap_count && a->busy_until == b->busy_until && a->out == b->out;
    for (DrillerSpot spot = 0; spot < driller_spot((Cell){one->shaft.rows, 0}); spot++) {
        const DrillerBlock *x = &one->shaft.blocks[spot];
        const DrillerBlock *y = &other->shaft.blocks[spot];
        same = same && x->letter == y->letter && x->motion == y->motion && x->tick == y->tick &&
               x->hits == y->hits && x->has_fallen == y->has_fallen;
    }
    return same;
}

// Makes the tick settle the shaft, as the rules have it, although nothing asks for that.
static bool run_tick_in_full(DrillerState *state) {
    DrillerTick happened;
    state->shaft.next_change = state->tick + 1;
    return driller_run_tick(state, &happened);
}

static int sleep_until(DrillerState *state, int32_t until) {
    int eventful = 0;
    for (int32_t due = 0; !driller_is_over(state) && (due = driller_next_due(state)) <= until;) {
        DrillerTick happened;
        driller_sleep_until(state, due - 1);
        eventful += driller_run_tick(state, &happened);
    }
    if (!driller_is_over(state))
        driller_sleep_until(state, until);
    return eventful;
}

Test(driller_properties, sleeping_until_due_ends_as_running_every_tick) {
    int endings[DRILLER_LOST + 1] = {0};
    for (uint32_t seed = 0; seed < GAMES / 2; seed++) {
        Random random = {seed};
        DrillerState sleeper = seed % 50 == 0 ? driller_start(seed) : random_start(&random);
        driller_resume(&sleeper);
        DrillerState runner = sleeper;
        while (!driller_is_over(&runner)) {
            int32_t until = runner.tick + random_below(&random, random_below(&random, 20) ? 40 : 2000);
            int eventful = 0;
            while (runner.tick < until && !driller_is_over(&runner))
                eventful += run_tick_in_full(&runner);
            cr_assert_eq(sleep_until(&sleeper, until), eventful, "seed %u, tick %d", seed, until);
            cr_assert(is_same(&sleeper, &runner), "seed %u, tick %d", seed, until);
            DrillerDirection direction = random_direction(&random);
            driller_steer(&sleeper, direction);
            driller_steer(&runner, direction);
        }
        endings[runner.status]++;
    }
    cr_expect(endings[DRILLER_WON] > 10 && endings[DRILLER_LOST] > 10);
}
