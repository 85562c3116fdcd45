#include "duel_players.h"

#include <stdlib.h>
#include <time.h>

#include "games/duel/duel_bot.h"

static double cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static bool is_bot(DuelPlayer player) {
    return player == DUEL_EASY_BOT || player == DUEL_HARD_BOT;
}

// The legal attack from within the zone that leaves its target weakest, with a leader before all others.
static bool attack_from_home(const DuelState *state, SrpgOrder *best) {
    const SrpgField *field = &state->field;
    Cell zone[DUEL_MAX_CELLS];
    int count = duel_list_zone(&state->ground.zones[state->this_turn.side], zone);
    int least = INT32_MAX;
    for (int pair = 0; pair < DUEL_UNIT_COUNT * DUEL_UNIT_COUNT; pair++) {
        const SrpgUnit *unit = &field->units[pair / DUEL_UNIT_COUNT];
        const SrpgUnit *target = &field->units[pair % DUEL_UNIT_COUNT];
        for (const Cell *to = zone; to < zone + count; to++) {
            SrpgOrder order = {unit->id, *to, true, target->id};
            SrpgRange range;
            if (srpg_check_attack(field, unit, *to, target->id) != SRPG_ACCEPTED ||
                srpg_check_order(field, state->this_turn.side, &order, &range) != SRPG_ACCEPTED)
                continue;
            int left = srpg_forecast(field, unit, *to, target).strike.hp_left - 100 * target->is_leader;
            if (left < least) {
                least = left;
                *best = order;
            }
        }
    }
    return least != INT32_MAX;
}

static bool choose_order(const DuelState *state, DuelPlayer player, SrpgOrder *order) {
    if (player == DUEL_IDLER || player == DUEL_HOMEBODY)
        return player == DUEL_HOMEBODY && attack_from_home(state, order);
    return duel_bot_order(state, player == DUEL_EASY_BOT ? DUEL_EASY : DUEL_HARD, order);
}

static void play_turn(DuelState *state, DuelPlayer player) {
    for (int side = duel_to_move(state); duel_to_move(state) == side;) {
        SrpgOrder order;
        if (!choose_order(state, player, &order))
            duel_end_turn(state, &(DuelEvents){0});
        else if (duel_move(state, &order, &(DuelEvents){0}) != SRPG_ACCEPTED)
            abort();
    }
}

static void deploy(DuelState *state, SrpgSide side, DuelPlayer player) {
    DuelArmy army =
        is_bot(player) ? duel_bot_army(state, side, (DuelStrength)player) : state->ground.suggested[side];
    if (duel_deploy(state, side, &army, &(DuelEvents){0}) != DUEL_SOUND_ARMY)
        abort();
}

static void time_turn(DuelState *state, DuelPlayer player, DuelRecord *record) {
    double start = cpu_ms();
    play_turn(state, player);
    double ms = cpu_ms() - start;
    record->turns++;
    record->turns_ms += ms;
    record->slowest_turn_ms = ms > record->slowest_turn_ms ? ms : record->slowest_turn_ms;
}

static void play_game(DuelState *state, SrpgSide side, DuelPlayer player, DuelPlayer opponent,
                      DuelRecord *record) {
    SrpgSide other = duel_other(side);
    int first_to_score = DUEL_NOBODY;
    deploy(state, side, player);
    deploy(state, other, opponent);
    while (state->status == DUEL_PLAYING) {
        if (first_to_score == DUEL_NOBODY && state->points[state->this_turn.side] > 0)
            first_to_score = duel_to_move(state);
        if (state->this_turn.side == side)
            time_turn(state, player, record);
        else
            play_turn(state, opponent);
    }
    record->games++;
    record->wins += state->winner == (int)side;
    record->losses += state->winner == (int)other;
    record->wins_of_the_first += state->winner == (int)state->setup.first;
    record->comebacks += first_to_score != DUEL_NOBODY && state->winner == (int)duel_other(first_to_score);
    record->by_cause[state->cause]++;
    record->by_length[state->this_turn.number]++;
    record->fallen += DUEL_UNIT_COUNT - srpg_count_standing(&state->field, side) -
                      srpg_count_standing(&state->field, other);
}

void duel_measure(const DuelArena *arena, DuelPlayer player, DuelPlayer opponent, int games,
                  DuelRecord *record) {
    for (int game = 0; game < games; game++) {
        DuelState state =
            duel_start(&(DuelSetup){arena, .first = (SrpgSide)(game % 2), .seed = (uint32_t)game / 2});
        play_game(&state, (SrpgSide)(game / 2 % 2), player, opponent, record);
    }
}

DuelRecord duel_measure_everywhere(DuelPlayer player, DuelPlayer opponent, int games) {
    DuelRecord record = {0};
    for (int i = 0; i < DUEL_ARENA_COUNT; i++)
        duel_measure(&DUEL_ARENAS[i], player, opponent, games, &record);
    return record;
}

int duel_percent_for_the_first(const DuelRecord *record) {
    int decided = record->wins + record->losses;
    return decided ? (200 * record->wins_of_the_first + decided) / (2 * decided) : 0;
}

int duel_count_lengths(const DuelRecord *record, int least, int most) {
    int count = 0;
    for (int turns = least; turns <= most; turns++)
        count += record->by_length[turns];
    return count;
}
