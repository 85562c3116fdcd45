// The balance that docs/duel.md states, over the first of the seeds that `make bench` plays.
#include <criterion/criterion.h>

#include "duel_players.h"
#include "games/duel/duel_bot.h"

enum { FAIRNESS_GAMES = 40, GAMES = 12 };

static void expect_neither_side_favoured(const DuelRecord *record) {
    int percent = duel_percent_for_the_first(record);
    cr_expect(percent >= 40 && percent <= 60, "the side that begins wins %d%%", percent);
}

static void expect_fair(int arena) {
    DuelRecord record = {0};
    duel_measure(&DUEL_ARENAS[arena - 1], DUEL_HARD_BOT, DUEL_HARD_BOT, FAIRNESS_GAMES, &record);
    expect_neither_side_favoured(&record);
    cr_expect_gt(duel_count_lengths(&record, 6, 12), FAIRNESS_GAMES / 2, "most end in turns 6 to 12");
    cr_expect_geq(record.fallen, 3 * FAIRNESS_GAMES, "it is decided by fighting");
    cr_expect(record.by_cause[DUEL_BY_LEADER] && record.by_cause[DUEL_BY_FLAG]);
}

// A test each, so that they run side by side.
#define FAIR(arena)                                                                                          \
    Test(duel_balance, arena_##arena##_favours_neither_side) {                                               \
        expect_fair(arena);                                                                                  \
    }

FAIR(1)
FAIR(2)
FAIR(3)
FAIR(4)
FAIR(5)

static void expect_fair_as_suggested(int arena) {
    DuelRecord record = {0};
    duel_measure(&DUEL_ARENAS[arena - 1], DUEL_HARD_AS_SUGGESTED, DUEL_HARD_AS_SUGGESTED, FAIRNESS_GAMES,
                 &record);
    expect_neither_side_favoured(&record);
}

// On these two, moving a suggested unit by one cell can give the side that begins two games in three.
Test(duel_balance, the_suggested_armies_favour_neither_side_in_the_meadow_or_the_forest) {
    expect_fair_as_suggested(1);
    expect_fair_as_suggested(3);
}

Test(duel_balance, a_side_that_never_leaves_home_loses_to_easy) {
    DuelRecord idle = duel_measure_everywhere(DUEL_IDLER, DUEL_EASY_BOT, GAMES);
    DuelRecord fighting = duel_measure_everywhere(DUEL_HOMEBODY, DUEL_EASY_BOT, GAMES);
    cr_expect(idle.losses == idle.games && fighting.losses == fighting.games);
}

Test(duel_balance, hard_beats_easy) {
    DuelRecord record = duel_measure_everywhere(DUEL_HARD_BOT, DUEL_EASY_BOT, GAMES);
    cr_expect_geq(100 * record.wins, 80 * record.games);
}

static unsigned classes_of(const DuelArmy *army) {
    unsigned counts = 0;
    for (int i = 0; i < army->count; i++)
        counts += 1U << (2 * army->units[i].class_id);
    return counts;
}

Test(duel_balance, the_bots_army_varies_with_the_seed) {
    for (int i = 0; i < DUEL_ARENA_COUNT * DUEL_STRENGTH_COUNT; i++) {
        bool is_seen[1 << (2 * SRPG_CLASS_COUNT)] = {0};
        int kinds = 0;
        for (uint32_t seed = 0; seed < 40; seed++) {
            DuelState state = duel_start(&(DuelSetup){&DUEL_ARENAS[i / DUEL_STRENGTH_COUNT], .seed = seed});
            DuelArmy army = duel_bot_army(&state, DUEL_RED, i % DUEL_STRENGTH_COUNT);
            kinds += !is_seen[classes_of(&army)];
            is_seen[classes_of(&army)] = true;
        }
        cr_expect_geq(kinds, 10);
    }
}

Test(duel_balance, easy_leaves_alone_an_army_that_stays_at_home) {
    DuelRecord record = duel_measure_everywhere(DUEL_IDLER, DUEL_EASY_BOT, GAMES);
    cr_expect(record.fallen == 0 && record.by_cause[DUEL_BY_FLAG] == record.games);
}
