// Programs that play Duel against each other, to measure its balance.
#pragma once

#include "games/duel/duel_rules.h"

typedef enum {
    DUEL_EASY_BOT = DUEL_EASY,
    DUEL_HARD_BOT = DUEL_HARD,
    DUEL_HARD_AS_SUGGESTED, // plays like `hard`, with the suggested army
    DUEL_IDLER,             // takes the suggested army, and only ends its turns
    DUEL_HOMEBODY,          // the same, but strikes whatever it can without leaving its zone
} DuelPlayer;

// Of games between a player and its opponent.
typedef struct {
    int games;
    int wins;
    int losses;
    int wins_of_the_first; // of whichever began
    int by_cause[DUEL_CAUSE_COUNT];
    int by_length[DUEL_TURN_LIMIT + 1];
    int fallen;
    int comebacks; // wins of the side that did not score first
    int turns;     // the player's own, and the CPU time that they took
    double turns_ms;
    double slowest_turn_ms;
} DuelRecord;

// Adds games to the record. Each seed from 0 up gives a pair of armies, which meet twice, so that each side
// begins once. The player changes sides with each seed.
void duel_measure(const DuelArena *arena, DuelPlayer player, DuelPlayer opponent, int games,
                  DuelRecord *record);

// The same, with that many games on each arena.
DuelRecord duel_measure_everywhere(DuelPlayer player, DuelPlayer opponent, int games);

// Of the games that were decided, the share that the side which began has won.
int duel_percent_for_the_first(const DuelRecord *record);

// How many of the games ended in those turns.
int duel_count_lengths(const DuelRecord *record, int least, int most);
