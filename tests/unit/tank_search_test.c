// The known facts of both boards, from the server's own search.
#include <criterion/criterion.h>
#include <stdlib.h>

#include "games/tank/tank_search.h"

typedef struct {
    int par;
    int positions;
    int stuck;
    int farthest;
    long solutions;
} Facts;

// Counts the shortest ways from each position, nearest to the goal first.
static long count_shortest_solutions(const TankTable *table) {
    long *ways = calloc(table->count, sizeof *ways);
    for (int distance = 0; distance <= table->board->par; distance++) {
        for (int i = 0; i < table->count; i++) {
            if (table->distances[i] != distance)
                continue;
            TankPosition position = tank_position_of(table->board, table->keys[i]);
            TankMove moves[TANK_MAX_MOVES];
            ways[i] = distance == 0;
            for (int m = distance ? tank_safe_moves(&position, moves) : 0; m-- > 0;) {
                TankPosition next = tank_after(&position, moves[m]);
                if (tank_distance(table, &next) == distance - 1)
                    ways[i] += ways[tank_table_find(table, &next)];
            }
        }
    }
    TankPosition opening = tank_opening(table->board);
    long solutions = ways[tank_table_find(table, &opening)];
    free(ways);
    return solutions;
}

static void check_facts(TankBoardId board, Facts expected) {
    const TankTable *table = tank_named_table(board);
    int stuck = 0;
    int farthest = 0;
    for (int i = 0; i < table->count; i++) {
        TankPosition position = tank_position_of(table->board, table->keys[i]);
        TankMove moves[TANK_MAX_MOVES];
        bool is_stuck = !tank_is_solved(&position) && tank_safe_moves(&position, moves) == 0;
        cr_assert_eq(table->distances[i] == TANK_NO_WAY, is_stuck, "only a stuck position has no way");
        stuck += is_stuck;
        if (!is_stuck && table->distances[i] > farthest)
            farthest = table->distances[i];
    }
    TankPosition opening = tank_opening(table->board);
    cr_expect_eq(tank_distance(table, &opening), expected.par);
    cr_expect_eq(table->board->par, expected.par);
    cr_expect_eq(table->count, expected.positions);
    cr_expect_eq(stuck, expected.stuck);
    cr_expect_eq(farthest, expected.farthest);
    cr_expect_eq(count_shortest_solutions(table), expected.solutions);
}

Test(tank_search, finds_the_facts_of_the_classic_board) {
    check_facts(TANK_CLASSIC,
                (Facts){.par = 18, .positions = 16240, .stuck = 312, .farthest = 20, .solutions = 66});
}

Test(tank_search, finds_the_facts_of_dudeneys_board) {
    check_facts(TANK_DUDENEY,
                (Facts){.par = 36, .positions = 19600, .stuck = 384, .farthest = 38, .solutions = 307570});
}

// The search runs backwards; this checks it forwards.
Test(tank_search, the_best_move_is_the_lowest_of_those_that_lead_nearest) {
    for (TankBoardId board = 0; board < TANK_BOARD_COUNT; board++) {
        const TankTable *table = tank_named_table(board);
        for (int i = 0; i < table->count; i++) {
            if (table->distances[i] == 0 || table->distances[i] == TANK_NO_WAY)
                continue;
            TankPosition position = tank_position_of(table->board, table->keys[i]);
            TankMove moves[TANK_MAX_MOVES];
            long best = INT32_MAX;
            for (int m = tank_safe_moves(&position, moves); m-- > 0;) {
                TankPosition next = tank_after(&position, moves[m]);
                long rank = tank_distance(table, &next) * 10000L + moves[m].from * 100 + moves[m].to;
                best = rank < best ? rank : best;
            }
            TankMove chosen = tank_best_move(table, &position);
            cr_assert_eq((table->distances[i] - 1) * 10000L + chosen.from * 100 + chosen.to, best);
        }
    }
}

Test(tank_search, a_practice_start_is_at_its_distance_and_varies_with_the_seed) {
    for (TankBoardId board = 0; board < TANK_BOARD_COUNT; board++) {
        const TankTable *table = tank_named_table(board);
        bool side_starts[TANK_SIDE_COUNT] = {false};
        for (int distance = 1; distance <= table->board->par; distance++) {
            TankPosition first = tank_pick_position(table, distance, UINT32_MAX);
            bool varies = false;
            for (uint32_t seed = 0; seed < 20; seed++) {
                TankPosition position = tank_pick_position(table, distance, seed);
                cr_assert_eq(tank_distance(table, &position), distance);
                varies = varies || tank_key(&position) != tank_key(&first);
                side_starts[position.turn] = true;
            }
            cr_assert(varies, "distance %d", distance);
        }
        cr_assert(side_starts[TANK_BLUE] && side_starts[TANK_RED]);
    }
}

// Stored rounds and replay files hold only the seed. A change here needs a new version of the rules.
Test(tank_search, a_seed_gives_the_same_practice_start_in_every_release) {
    TankPosition classic = tank_pick_position(tank_named_table(TANK_CLASSIC), 7, 2026);
    TankPosition dudeney = tank_pick_position(tank_named_table(TANK_DUDENEY), 25, UINT32_MAX);
    // In octal, a place's two digits are its row and column.
    cr_expect_arr_eq(classic.tanks, ((TankPlace[]){033, 044, 060, 002, 013, 040}), 6);
    cr_expect_eq(classic.turn, TANK_RED);
    cr_expect_arr_eq(dudeney.tanks, ((TankPlace[]){010, 033, 042, 043, 002, 013, 023, 041}), 8);
    cr_expect_eq(dudeney.turn, TANK_BLUE);
}
