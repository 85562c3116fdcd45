// What a death costs in Race, and how strong its bots are.
#include <criterion/criterion.h>

#include "race_players.h"

Test(race_balance, looking_ahead_beats_holding_down) {
    for (int stages = 1; stages <= RACE_USUAL_STAGES; stages++)
        cr_expect_geq(race_count_wins(&DRILLER_PLANNER, &DRILLER_DIGGER, 0, stages, 100), 90, "%d stages",
                      stages);
}

Test(race_balance, the_weakest_bot_loses_to_an_attentive_newcomer) {
    cr_expect_geq(race_count_wins(&DRILLER_NEWCOMER, NULL, 1, RACE_USUAL_STAGES, 20), 18);
}

Test(race_balance, the_strongest_bot_beats_a_practised_person_but_not_perfect_hands) {
    cr_expect_leq(race_count_wins(&DRILLER_PLANNER, NULL, 3, RACE_USUAL_STAGES, 20), 1);
    cr_expect_geq(race_count_wins(&DRILLER_SPRINTER, NULL, 3, RACE_USUAL_STAGES, 20), 18);
}

Test(race_balance, the_bots_rank_by_strength_and_the_strongest_always_finishes) {
    int in_order = 0;
    for (uint32_t seed = 0; seed < 20; seed++) {
        RaceState race = race_play((const DrillerTester *[]){&DRILLER_DIGGER, NULL}, seed, RACE_USUAL_STAGES,
                                   RACE_MOST_BOTS);
        cr_expect_eq(race.racers[1].shaft.status, DRILLER_WON, "seed %u", seed);
        in_order += race_rank(&race, 1) < race_rank(&race, 2) && race_rank(&race, 2) < race_rank(&race, 3);
    }
    cr_expect_geq(in_order, 18);
}
