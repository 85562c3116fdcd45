// Finds a win for a scenario of SRPG, and prints it as a replay file. It made those in tests/replays/.
// From the project's root:
//
//     rules=$(echo server/games/srpg/srpg_{classes,enemy,field,map,range,rules,scenarios}.c)
//     cc -O2 -Iserver -o build/srpg-search tests/support/srpg-search.c $rules
//     build/srpg-search SCENARIO [WIDTH [SEED]]
//
// It is a beam search over whole turns. Each line is continued by turns that are sensible but partly
// random, and the best are kept after the enemy's answer.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "games/srpg/srpg_rules.h"

enum { MAX_WIDTH = 200, TRIES_A_LINE = 60, MAX_TURNS = 30, MAX_ACTIONS = MAX_TURNS * SRPG_MAX_UNITS / 2 };
enum { FOR_A_WIN = 100000, FOR_A_UNIT = 150, FOR_A_HIT_POINT = 10 };

typedef struct {
    int worth;
    SrpgState state;
    int length;
    SrpgOrder orders[MAX_ACTIONS];
} Line;

// The best lines of one length, in no order.
typedef struct {
    int count;
    Line lines[MAX_WIDTH];
} Beam;

// How one turn is played.
typedef struct {
    int caution;
    int haste;
    int noise;
} Mood;

// Spreads from the cell to seize and from every enemy.
static void find_ways(const SrpgState *state, const SrpgUnit *unit, SrpgRange *ways) {
    srpg_range_begin(ways, &state->field.map, srpg_class_of(unit)->costs);
    if (state->scenario->objective == SRPG_SEIZE)
        srpg_range_add_origin(ways, state->scenario->goal, 0);
    for (int id = 0; id < state->field.unit_count; id++)
        if (srpg_is_foe(unit, &state->field.units[id]))
            srpg_range_add_origin(ways, state->field.units[id].at, 0);
    srpg_range_spread(ways, SRPG_ANY_COST);
}

static int way_from(const SrpgRange *ways, Cell cell) {
    return srpg_range_has(ways, cell) ? srpg_range_cost(ways, cell) - srpg_range_step_cost(ways, cell) : 0;
}

static int worth_of_state(const SrpgState *state) {
    if (state->status == SRPG_WON)
        return FOR_A_WIN - srpg_losses(state);
    int worth = 0;
    for (int id = 0; id < state->field.unit_count; id++) {
        const SrpgUnit *unit = srpg_find_unit(&state->field, id);
        if (!unit)
            continue;
        int value = FOR_A_UNIT + FOR_A_HIT_POINT * unit->hp * (unit->is_leader ? 2 : 1);
        // Impatience grows, or the search would shun every fight that costs something.
        if (unit->side == SRPG_ENEMY) {
            worth -= value + value * state->turn / 10;
            continue;
        }
        SrpgRange ways;
        find_ways(state, unit, &ways);
        worth += value - way_from(&ways, unit->at) * state->turn / 3;
    }
    return worth;
}

static int worth_of_attack(const SrpgField *field, const SrpgUnit *unit, Cell from, int target) {
    SrpgForecast forecast = srpg_forecast(field, unit, from, &field->units[target]);
    int worth = FOR_A_HIT_POINT * forecast.strike.damage - 2 * forecast.strike.hp_left;
    if (forecast.has_counter)
        worth -= FOR_A_HIT_POINT / 2 * forecast.counter.damage + (forecast.counter.hp_left ? 0 : FOR_A_UNIT);
    return worth + (forecast.strike.hp_left ? 0 : FOR_A_UNIT) + FOR_A_HIT_POINT * 3;
}

static int worth_of_cell(const SrpgState *state, const SrpgUnit *unit, Cell cell, const SrpgThreats *threats,
                         Mood mood) {
    if (state->scenario->objective == SRPG_SEIZE && srpg_is_same_cell(cell, state->scenario->goal))
        return FOR_A_WIN;
    int blow = FOR_A_HIT_POINT - unit->strength.defence - srpg_cover_for(&state->field, unit, cell);
    int danger =
        __builtin_popcount(threats->by[cell.row][cell.col]) * blow * FOR_A_HIT_POINT / (unit->hp + 4);
    return -mood.caution * danger;
}

static SrpgOrder choose(const SrpgState *state, const SrpgUnit *unit, Mood mood, Random *random) {
    const SrpgField *field = &state->field;
    SrpgThreats threats;
    SrpgRange range;
    SrpgRange ways;
    find_ways(state, unit, &ways);
    srpg_find_threats(field, SRPG_ENEMY, &threats);
    srpg_unit_range(field, unit, unit->speed, &range);
    SrpgOrder best = {0};
    int most = INT_MIN;
    for (int i = 0; i < range.count; i++) {
        Cell cell = srpg_cell_of(range.reached[i]);
        if (!srpg_is_free_for(field, unit, cell))
            continue;
        int base = worth_of_cell(state, unit, cell, &threats, mood) - mood.haste * way_from(&ways, cell);
        for (int target = -1; target < field->unit_count; target++) {
            if (target >= 0 && srpg_check_attack(field, unit, cell, target) != SRPG_ACCEPTED)
                continue;
            int worth = base + random_below(random, mood.noise) +
                        (target >= 0 ? worth_of_attack(field, unit, cell, target) : 0);
            if (worth > most) {
                most = worth;
                best = (SrpgOrder){unit->id, cell, target >= 0, target};
            }
        }
    }
    return best;
}

static void play_turn(Line *line, Random *random) {
    Mood mood = {random_below(random, 12), random_below(random, 6), 1 + random_below(random, 40)};
    for (int turn = line->state.turn; line->state.turn == turn && line->state.status == SRPG_PLAYING;) {
        int id = random_below(random, line->state.scenario->player.count);
        const SrpgUnit *unit = srpg_find_unit(&line->state.field, id);
        if (!unit || unit->has_acted)
            continue;
        SrpgAction action = {SRPG_MOVE, choose(&line->state, unit, mood, random)};
        SrpgEvents events;
        srpg_apply(&line->state, &action, &events);
        line->orders[line->length++] = action.order;
    }
    line->worth = worth_of_state(&line->state);
}

// Lines of equal worth count as one, which keeps the beam varied.
static void keep_if_good(Beam *beam, int width, const Line *line) {
    Line *worst = beam->lines;
    for (int i = 0; i < beam->count; i++) {
        if (beam->lines[i].worth == line->worth)
            return;
        if (beam->lines[i].worth < worst->worth)
            worst = &beam->lines[i];
    }
    if (beam->count < width)
        beam->lines[beam->count++] = *line;
    else if (line->worth > worst->worth)
        *worst = *line;
}

static void widen(const Beam *beam, Beam *next, int width, Random *random) {
    next->count = 0;
    for (int i = 0; i < beam->count * TRIES_A_LINE; i++) {
        Line line = beam->lines[i / TRIES_A_LINE];
        play_turn(&line, random);
        if (line.state.status != SRPG_LOST)
            keep_if_good(next, width, &line);
    }
}

static const Line *best_win(const Beam *beam) {
    const Line *best = NULL;
    for (int i = 0; i < beam->count; i++)
        if (beam->lines[i].state.status == SRPG_WON && (!best || beam->lines[i].worth > best->worth))
            best = &beam->lines[i];
    return best;
}

static void print_replay(int scenario, const Line *line) {
    printf("{\n\"format\": \"gridhall-replay\", \"version\": 1, \"game\": \"srpg\", \"rules\": 1,\n"
           "\"options\": {\"mode\": \"battle\", \"scenario\": %d, \"seed\": 0},\n\"log\": [",
           scenario);
    for (int i = 0; i < line->length; i++) {
        SrpgOrder order = line->orders[i];
        printf("%s\n{\"seat\": \"player\", \"action\": {\"kind\": \"move\", \"unit\": %d, \"to\": [%d, %d]",
               i ? "," : "", order.unit, order.to.row, order.to.col);
        if (order.has_target)
            printf(", \"target\": %d", order.target);
        printf("}}");
    }
    puts("]}");
    fprintf(stderr, "won in turn %d, with %d lost\n", line->state.turn, srpg_losses(&line->state));
}

int main(int count, char **arguments) {
    static Beam beams[2];
    int scenario = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 0;
    int width = count > 2 ? (int)strtol(arguments[2], NULL, 10) : 30;
    Random random = {count > 3 ? strtoull(arguments[3], NULL, 10) : 0};
    if (scenario < 1 || scenario > SRPG_SCENARIO_COUNT || width < 1 || width > MAX_WIDTH) {
        fprintf(stderr, "usage: srpg-search SCENARIO [WIDTH [SEED]], with a width of 1 to %d\n", MAX_WIDTH);
        return 2;
    }
    beams[0].lines[beams[0].count++].state = srpg_start_battle(&SRPG_SCENARIOS[scenario - 1]);
    for (int turn = 1; turn <= MAX_TURNS; turn++) {
        widen(&beams[(turn - 1) % 2], &beams[turn % 2], width, &random);
        const Line *win = best_win(&beams[turn % 2]);
        if (win) {
            print_replay(scenario, win);
            return 0;
        }
    }
    fputs("no win found\n", stderr);
    return 1;
}
