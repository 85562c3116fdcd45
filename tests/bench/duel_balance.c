// Prints each measure of Duel's balance, and fails if one misses its target. Takes the number of seeded games
// for each arena and pair of players, 400 by default.
#include <stdio.h>
#include <stdlib.h>

#include "../unit/duel_players.h"

enum { FAIR_LEAST = 40, FAIR_MOST = 60, HARDS_LEAST = 80, TURN_TARGET_MS = 200 };

static double percent(int count, const DuelRecord *record) {
    return 100.0 * count / record->games;
}

// False if an arena favours a side.
static bool print_arenas(int games, DuelRecord *timing) {
    bool is_fair = true;
    puts(
        "\n### Duel: `hard` against `hard`\n\n"
        "| arena | the side that begins wins | ends in turns 6 to 12 | `leader_fell` | `flag` | `turn_limit` "
        "| units that fall | the first to score loses |\n|---|---|---|---|---|---|---|---|");
    for (const DuelArena *arena = DUEL_ARENAS; arena < DUEL_ARENAS + DUEL_ARENA_COUNT; arena++) {
        DuelRecord record = {.slowest_turn_ms = timing->slowest_turn_ms};
        duel_measure(arena, DUEL_HARD_BOT, DUEL_HARD_BOT, games, &record);
        int first = duel_percent_for_the_first(&record);
        is_fair = is_fair && first >= FAIR_LEAST && first <= FAIR_MOST;
        printf("| `%s` | %d%% | %.0f%% |", arena->name, first,
               percent(duel_count_lengths(&record, 6, 12), &record));
        for (int cause = 0; cause < DUEL_CAUSE_COUNT; cause++)
            printf(" %.0f%% |", percent(record.by_cause[cause], &record));
        printf(" %.1f | %.0f%% |\n", (double)record.fallen / games, percent(record.comebacks, &record));
        timing->turns += record.turns;
        timing->turns_ms += record.turns_ms;
        timing->slowest_turn_ms = record.slowest_turn_ms;
    }
    printf("\n%d games on each arena. The target for the side that begins is %d–%d%% of those that are "
           "decided.\n",
           games, FAIR_LEAST, FAIR_MOST);
    return is_fair;
}

// One opening position says as much about the bot as about the arena, so this has no target.
static void print_suggested(int games) {
    printf(
        "\nBoth with the suggested army, %d games on each arena:\n\n"
        "| arena | the side that begins wins | ends in turns 6 to 12 | `turn_limit` |\n|---|---|---|---|\n",
        games);
    for (const DuelArena *arena = DUEL_ARENAS; arena < DUEL_ARENAS + DUEL_ARENA_COUNT; arena++) {
        DuelRecord record = {0};
        duel_measure(arena, DUEL_HARD_AS_SUGGESTED, DUEL_HARD_AS_SUGGESTED, games, &record);
        printf("| `%s` | %d%% | %.0f%% | %.0f%% |\n", arena->name, duel_percent_for_the_first(&record),
               percent(duel_count_lengths(&record, 6, 12), &record),
               percent(record.by_cause[DUEL_BY_TURN_LIMIT], &record));
    }
}

// False if it did not lose them all.
static bool print_home(const char *name, DuelPlayer player, int games) {
    DuelRecord record = duel_measure_everywhere(player, DUEL_EASY_BOT, games);
    printf("| %s, against `easy` | loses %d of %d | every game |\n", name, record.losses, record.games);
    return record.losses == record.games;
}

int main(int count, char **arguments) {
    int games = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 400;
    if (games < 1)
        return 2;
    DuelRecord timing = {0};
    bool is_met = print_arenas(games, &timing);
    print_suggested((games + 1) / 2);
    puts("\n| figure | measured | target |\n|---|---|---|");
    is_met &= print_home("a side that only ends its turns", DUEL_IDLER, games);
    is_met &= print_home("a side that fights from its zone", DUEL_HOMEBODY, games);
    DuelRecord hard = duel_measure_everywhere(DUEL_HARD_BOT, DUEL_EASY_BOT, games);
    printf("| `hard` against `easy` | wins %.0f%% of %d | at least %d%% |\n", percent(hard.wins, &hard),
           hard.games, HARDS_LEAST);
    double slowest =
        hard.slowest_turn_ms > timing.slowest_turn_ms ? hard.slowest_turn_ms : timing.slowest_turn_ms;
    int turns = hard.turns + timing.turns;
    printf("| the CPU time of `hard`'s whole turn | %.1f ms on average; %.0f ms for the slowest of %d | "
           "under %d ms |\n",
           (hard.turns_ms + timing.turns_ms) / turns, slowest, turns, TURN_TARGET_MS);
    return is_met && percent(hard.wins, &hard) >= HARDS_LEAST && slowest < TURN_TARGET_MS ? 0 : 1;
}
