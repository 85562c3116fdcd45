// The server's own search on every board of the catalogue, and the cache of its tables.
#include <criterion/criterion.h>

#include "games/tank/tank_catalogue.h"
#include "games/tank/tank_rules.h"
#include "games/tank/tank_search.h"

Test(tank_tables, every_solution_solves_its_board_at_par_and_the_cache_keeps_its_size) {
    for (int i = 0; i < TANK_CATALOGUE_SIZE; i++) {
        TankPosition position = tank_opening(&TANK_CATALOGUE_BOARDS[i]);
        TankMove moves[TANK_MAX_PAR];
        cr_assert_leq(position.board->par, TANK_MAX_PAR);
        cr_assert_eq(tank_find_way(&position, moves, TANK_MAX_PAR), position.board->par, "board %d", i);
        for (int m = 0; m < position.board->par; m++) {
            TankPlaces safe = tank_reach(&position, moves[m].from) & ~tank_under_fire(&position);
            cr_assert(safe & tank_bit(moves[m].to), "board %d, move %d", i, m);
            position = tank_after(&position, moves[m]);
        }
        cr_assert(tank_is_solved(&position), "board %d", i);
        cr_assert_leq(tank_cached_positions(), TANK_CACHE_POSITIONS);
    }
    cr_expect_gt(tank_cached_positions(), TANK_CACHE_POSITIONS - TANK_MAX_POSITIONS);
}
