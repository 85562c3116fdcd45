// Prints how the test players and the bots fare in Race. Takes the number of seeds, 100 by default.
#include <stdio.h>
#include <stdlib.h>

#include "../unit/race_players.h"
#include "base/memory.h"

typedef struct {
    long ticks;
    int deaths[DRILLER_BETWEEN_STAGES];
} Tally;

// On its own, so that no faster racer ends its race.
static void add_run(Tally *tally, const DrillerTester *tester, int strength, uint32_t seed, int stages) {
    RaceState race;
    race_start(&race, seed, stages, RACE_MOST_BOTS);
    race_begin(&race, 1);
    race_go(&race);
    Racer *racer = &race.racers[tester ? 0 : RACE_SEATS - strength];
    DrillerState *shaft = &racer->shaft;
    DrillerHand hand = driller_hand(tester, shaft);
    while (!driller_is_over(shaft) && shaft->tick < RACE_MOST_TICKS) {
        if (tester) {
            driller_steer(shaft, driller_hand_tap(&hand, shaft));
            driller_steer(shaft, DRILLER_NO_DIRECTION);
        } else if (racer->bot.acts_at == shaft->tick + 1)
            race_bot_act(&racer->bot, shaft);
        DrillerTick happened;
        driller_run_tick(shaft, &happened);
        tally->deaths[happened.died]++;
    }
    tally->ticks += shaft->tick;
}

static void print_runs(const DrillerTester *tester, int strength, int races) {
    static const int STAGES[] = {1, RACE_USUAL_STAGES, RACE_MOST_STAGES};
    for (size_t i = 0; i < COUNT_OF(STAGES); i++) {
        Tally tally = {0};
        for (int seed = 0; seed < races; seed++)
            add_run(&tally, tester, strength, (uint32_t)seed, STAGES[i]);
        printf(" | %5.1f %4.1f %4.1f", (double)tally.ticks / races / DRILLER_TICKS_A_SECOND,
               (double)tally.deaths[DRILLER_CRUSHED] / races,
               (double)tally.deaths[DRILLER_SUFFOCATED] / races);
    }
}

int main(int count, char **arguments) {
    const DrillerTester *testers[] = {&DRILLER_DIGGER, &DRILLER_NEWCOMER, &DRILLER_PLANNER,
                                      &DRILLER_SPRINTER};
    int races = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 100;
    if (races < 1)
        return 2;
    puts("Seconds, times crushed and times out of air in 1, 2 and 5 stages; then wins over the digger in 1 "
         "and 2 stages, and over bots 1 to 3.");
    for (size_t i = 0; i < COUNT_OF(testers); i++) {
        printf("%-8s", testers[i]->name);
        print_runs(testers[i], 0, races);
        printf(" | %3d %3d |", race_count_wins(testers[i], &DRILLER_DIGGER, 0, 1, races),
               race_count_wins(testers[i], &DRILLER_DIGGER, 0, RACE_USUAL_STAGES, races));
        for (int strength = 1; strength <= RACE_MOST_BOTS; strength++)
            printf(" %3d", race_count_wins(testers[i], NULL, strength, RACE_USUAL_STAGES, races));
        putchar('\n');
    }
    for (int strength = 1; strength <= RACE_MOST_BOTS; strength++) {
        printf("bot %d   ", strength);
        print_runs(NULL, strength, races);
        putchar('\n');
    }
    return 0;
}
