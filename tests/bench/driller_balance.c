// Prints how the test players fare in Driller. Takes the number of seeds, 100 by default.
#include <stdio.h>
#include <stdlib.h>

#include "../unit/driller_players.h"
#include "base/memory.h"

int main(int count, char **arguments) {
    const DrillerTester *testers[] = {&DRILLER_DIGGER, &DRILLER_SPRINTER, &DRILLER_PLANNER,
                                      &DRILLER_DAREDEVIL};
    int games = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 100;
    puts("player     games  won  stage 1 clean  crushed  out of air  seconds  lost in stage 1..10");
    for (size_t i = 0; i < COUNT_OF(testers) && games > 0; i++) {
        DrillerRecord record = driller_measure(testers[i], games);
        printf("%-10s %5d %4d %14d %8d %11d %8ld ", testers[i]->name, games, record.wins,
               record.clean_first_stages, record.crushed, record.suffocated,
               record.ticks / games / DRILLER_TICKS_A_SECOND);
        for (int stage = 1; stage <= DRILLER_STAGES; stage++)
            printf(" %d", record.ended_in_stage[stage]);
        putchar('\n');
    }
    return 0;
}
