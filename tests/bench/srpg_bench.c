// Prints the CPU time of SRPG's largest range and of its slowest enemy turn, and fails if either misses its
// target. Each is the mean of repeated runs.
#include <stdio.h>
#include <time.h>

#include "base/random.h"
#include "games/srpg/srpg_rules.h"

enum { RANGE_TARGET_US = 100, TURN_TARGET_US = 5000 };
enum { RANGE_RUNS = 20000, TURN_RUNS = 10, BATTLES_A_SCENARIO = 30, TURNS = 30 };

static double cpu_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

// On a map of nothing but road, where the range has the most cells. The view also sorts them.
static double time_largest_range(bool sorts, int *cells) {
    SrpgMap roads = {.rows = SRPG_MAX_SIZE, .cols = SRPG_MAX_SIZE};
    SrpgState state =
        srpg_start_exploring(&roads, (Cell){SRPG_MAX_SIZE / 2, SRPG_MAX_SIZE / 2}, SRPG_MAX_SPEED);
    SrpgRange range;
    double start = cpu_us();
    for (int run = 0; run < RANGE_RUNS; run++) {
        srpg_unit_range(&state.field, &state.field.units[0], SRPG_MAX_SPEED, &range);
        if (sorts)
            srpg_range_sort(&range);
    }
    *cells = range.count;
    return (cpu_us() - start) / RANGE_RUNS;
}

static void end_turn(SrpgState *state) {
    SrpgEvents events;
    srpg_apply(state, &(SrpgAction){.kind = SRPG_END_TURN}, &events);
}

static double time_enemy_turn(const SrpgState *state) {
    double start = cpu_us();
    for (int run = 0; run < TURN_RUNS; run++) {
        SrpgState copy = *state;
        end_turn(&copy);
    }
    return (cpu_us() - start) / TURN_RUNS;
}

// The player never attacks, which keeps the enemy at its full number.
static void scatter_player(SrpgField *field, Random *random) {
    for (int id = 0; id < field->unit_count; id++) {
        SrpgUnit *unit = &field->units[id];
        if (unit->side != SRPG_PLAYER || unit->hp == 0)
            continue;
        SrpgRange range;
        srpg_unit_range(field, unit, unit->speed, &range);
        Cell cell = srpg_cell_of(range.reached[random_below(random, range.count)]);
        if (srpg_is_free_for(field, unit, cell))
            unit->at = cell;
    }
}

// Every other battle begins late, when all who wait have set out: the most work that a turn can be.
static double time_slowest_turn(const SrpgScenario *scenario, int *turns) {
    double slowest = 0;
    for (int battle = 0; battle < BATTLES_A_SCENARIO; battle++) {
        Random random = {(uint64_t)battle};
        SrpgState state = srpg_start_battle(scenario);
        state.turn += battle % 2 * TURNS / 2;
        for (; state.status == SRPG_PLAYING && state.turn <= TURNS; end_turn(&state), ++*turns) {
            scatter_player(&state.field, &random);
            double us = time_enemy_turn(&state);
            slowest = us > slowest ? us : slowest;
        }
    }
    return slowest;
}

int main(void) {
    int cells = 0;
    double search_us = time_largest_range(false, &cells);
    double range_us = time_largest_range(true, &cells);
    double turn_us = 0;
    int turns = 0;
    for (int i = 0; i < SRPG_SCENARIO_COUNT; i++) {
        double us = time_slowest_turn(&SRPG_SCENARIOS[i], &turns);
        turn_us = us > turn_us ? us : turn_us;
    }
    puts("\n### SRPG\n\n| figure | measured | target |\n|---|---|---|");
    printf("| the largest range (64 × 64, speed 20, %d cells) | %.0f µs; %.0f µs sorted for the view | under "
           "%d µs |\n",
           cells, search_us, range_us, RANGE_TARGET_US);
    printf("| the slowest enemy turn, of %d in all five scenarios | %.2f ms | under %d ms |\n", turns,
           turn_us / 1000, TURN_TARGET_US / 1000);
    return range_us < RANGE_TARGET_US && turn_us < TURN_TARGET_US ? 0 : 1;
}
