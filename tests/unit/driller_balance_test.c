// The balance that docs/driller.md states, over 100 seeds.
#include <criterion/criterion.h>

#include "driller_players.h"

enum { GAMES = 100 };

Test(driller_balance, holding_down_never_wins_and_usually_ends_within_four_stages) {
    DrillerRecord record = driller_measure(&DRILLER_DIGGER, GAMES);
    const int *ended = record.ended_in_stage;
    cr_expect_eq(record.wins, 0);
    cr_expect_geq(ended[1] + ended[2] + ended[3] + ended[4], 90);
}

Test(driller_balance, avoiding_hard_blocks_does_not_win_without_capsules) {
    DrillerRecord record = driller_measure(&DRILLER_SPRINTER, GAMES);
    cr_expect_eq(record.wins, 0);
    cr_expect_geq(record.clean_first_stages, 90, "it must lose for want of air, not of skill");
}

Test(driller_balance, looking_ahead_at_a_persons_pace_wins_some) {
    DrillerRecord record = driller_measure(&DRILLER_PLANNER, GAMES);
    cr_expect_geq(record.clean_first_stages, 80);
    cr_expect(record.wins >= 20 && record.wins <= 60, "%d wins", record.wins);
}

Test(driller_balance, ignoring_falls_is_punished) {
    DrillerRecord record = driller_measure(&DRILLER_DAREDEVIL, GAMES);
    cr_expect_eq(record.wins, 0);
    cr_expect_geq(record.crushed, 4 * GAMES);
}
