#include "srpg_players.h"

#include <limits.h>
#include <stdlib.h>

typedef enum { LOWEST_ID, HIGHEST_ID, FRONT_FIRST, REAR_FIRST, SEQUENCES } Sequence;
typedef enum { STEPS, KING_MOVES, STRAIGHT_LINE, PATH_COST, MEASURES } Measure;
typedef enum { TOP_LEFT, BOTTOM_RIGHT, CHEAPEST, BY_LOT, TIE_BREAKS } TieBreak;

typedef enum {
    RUNS_UP,         // as close as it gets, even an archer, and then strikes if it can
    STOPS_IN_REACH,  // of the nearest enemy
    STRIKES_ANY,     // the nearest of those that it can attack
    STRIKES_WEAKEST, // of those that it can attack
    MANNERS,
} Manner;

typedef struct {
    Sequence sequence;
    Measure measure;
    TieBreak tie_break;
    Manner manner;
    bool spares_leader; // who then stays behind for as long as others stand
    Random random;
} Charger;

int srpg_charger_count(void) {
    return SEQUENCES * MEASURES * TIE_BREAKS * MANNERS * 2;
}

static bool is_ready(const SrpgUnit *unit) {
    return unit->side == SRPG_PLAYER && unit->hp > 0 && !unit->has_acted;
}

static int distance_by(Measure measure, Cell a, Cell b) {
    int rows = abs(a.row - b.row);
    int cols = abs(a.col - b.col);
    if (measure == KING_MOVES)
        return rows > cols ? rows : cols;
    return measure == STRAIGHT_LINE ? rows * rows + cols * cols : rows + cols;
}

// `ways` spreads from `origin`.
static int gap(const Charger *charger, const SrpgRange *ways, Cell origin, Cell cell) {
    if (charger->measure == PATH_COST && srpg_range_has(ways, cell))
        return srpg_range_cost(ways, cell) - srpg_range_step_cost(ways, cell);
    return (charger->measure == PATH_COST ? SRPG_ANY_COST : 0) + distance_by(charger->measure, origin, cell);
}

static void find_ways(const Charger *charger, const SrpgField *field, const SrpgUnit *unit, Cell origin,
                      SrpgRange *ways) {
    if (charger->measure != PATH_COST)
        return;
    srpg_range_begin(ways, &field->map, srpg_class_of(unit)->costs);
    srpg_range_add_origin(ways, origin, 0);
    srpg_range_spread(ways, SRPG_ANY_COST);
}

static bool can_attack(const SrpgField *field, const SrpgUnit *unit, const SrpgRange *range, Cell target) {
    for (int i = 0; i < range->count; i++) {
        Cell cell = srpg_cell_of(range->reached[i]);
        if (srpg_is_in_reach(unit, cell, target) && srpg_is_free_for(field, unit, cell))
            return true;
    }
    return false;
}

static int steps_to_enemy(const SrpgField *field, const SrpgUnit *unit) {
    int least = INT_MAX;
    for (int id = 0; id < field->unit_count; id++)
        if (srpg_is_foe(unit, &field->units[id]) && srpg_distance(unit->at, field->units[id].at) < least)
            least = srpg_distance(unit->at, field->units[id].at);
    return least;
}

static const SrpgUnit *next_unit(const Charger *charger, const SrpgField *field) {
    const SrpgUnit *next = field->units;
    int least = INT_MAX;
    for (int id = 0; id < field->unit_count; id++) {
        int steps = steps_to_enemy(field, &field->units[id]);
        const int ranks[] = {
            [LOWEST_ID] = id, [HIGHEST_ID] = -id, [FRONT_FIRST] = steps, [REAR_FIRST] = -steps};
        if (is_ready(&field->units[id]) && ranks[charger->sequence] < least) {
            least = ranks[charger->sequence];
            next = &field->units[id];
        }
    }
    return next;
}

static const SrpgUnit *choose_prey(const Charger *charger, const SrpgField *field, const SrpgUnit *unit,
                                   const SrpgRange *range) {
    enum { AHEAD_OF_ALL = -4 * SRPG_ANY_COST };
    SrpgRange ways;
    find_ways(charger, field, unit, unit->at, &ways);
    const SrpgUnit *prey = field->units;
    int least = INT_MAX;
    for (int id = 0; id < field->unit_count; id++) {
        const SrpgUnit *enemy = &field->units[id];
        if (!srpg_is_foe(unit, enemy))
            continue;
        int rank = gap(charger, &ways, unit->at, enemy->at);
        if (charger->manner >= STRIKES_ANY && can_attack(field, unit, range, enemy->at))
            rank = AHEAD_OF_ALL + (charger->manner == STRIKES_WEAKEST ? enemy->hp : rank);
        if (rank < least || (rank == least && charger->tie_break == BOTTOM_RIGHT)) {
            least = rank;
            prey = enemy;
        }
    }
    return prey;
}

// From 0 to SRPG_MAX_CELLS - 1.
static int tie_rank(Charger *charger, const SrpgRange *range, Cell cell) {
    int place = cell.row * SRPG_MAX_SIZE + cell.col;
    if (charger->tie_break == BY_LOT)
        return random_below(&charger->random, SRPG_MAX_CELLS);
    if (charger->tie_break == CHEAPEST)
        return srpg_range_cost(range, cell);
    return charger->tie_break == TOP_LEFT ? place : SRPG_MAX_CELLS - 1 - place;
}

static SrpgOrder charge(Charger *charger, const SrpgField *field) {
    const SrpgUnit *unit = next_unit(charger, field);
    SrpgRange range;
    SrpgRange ways;
    bool stays = charger->spares_leader && unit->is_leader && srpg_count_standing(field, SRPG_PLAYER) > 1;
    srpg_unit_range(field, unit, stays ? 0 : unit->speed, &range);
    const SrpgUnit *prey = choose_prey(charger, field, unit, &range);
    find_ways(charger, field, unit, prey->at, &ways);
    SrpgOrder order = {.unit = unit->id, .to = unit->at, .target = prey->id};
    int least = INT_MAX;
    for (int i = 0; i < range.count; i++) {
        Cell cell = srpg_cell_of(range.reached[i]);
        bool stops = charger->manner != RUNS_UP && srpg_is_in_reach(unit, cell, prey->at);
        int rank = (stops ? -1 : gap(charger, &ways, prey->at, cell)) * SRPG_MAX_CELLS +
                   tie_rank(charger, &range, cell);
        if (rank < least && srpg_is_free_for(field, unit, cell)) {
            least = rank;
            order.to = cell;
        }
    }
    for (int id = 0;
         id < field->unit_count && srpg_check_attack(field, unit, order.to, order.target) != SRPG_ACCEPTED;
         id++)
        order.target = id;
    order.has_target = srpg_check_attack(field, unit, order.to, order.target) == SRPG_ACCEPTED;
    return order;
}

static bool goes_on(const SrpgState *state) {
    return state->status == SRPG_PLAYING && state->turn <= SRPG_TURN_LIMIT;
}

static void play(SrpgState *state, SrpgAction action) {
    SrpgEvents events;
    if (srpg_apply(state, &action, &events) != SRPG_ACCEPTED)
        abort();
}

SrpgState srpg_charge(const SrpgScenario *scenario, int charger) {
    Charger habits = {
        .sequence = (Sequence)(charger % SEQUENCES),
        .measure = (Measure)(charger / SEQUENCES % MEASURES),
        .tie_break = (TieBreak)(charger / SEQUENCES / MEASURES % TIE_BREAKS),
        .manner = (Manner)(charger / SEQUENCES / MEASURES / TIE_BREAKS % MANNERS),
        .spares_leader = charger / SEQUENCES / MEASURES / TIE_BREAKS / MANNERS % 2,
        .random = {(uint64_t)charger},
    };
    SrpgState state = srpg_start_battle(scenario);
    while (goes_on(&state))
        play(&state, (SrpgAction){SRPG_MOVE, charge(&habits, &state.field)});
    return state;
}

SrpgState srpg_only_end_turns(const SrpgScenario *scenario) {
    SrpgState state = srpg_start_battle(scenario);
    while (goes_on(&state))
        play(&state, (SrpgAction){.kind = SRPG_END_TURN});
    return state;
}

SrpgAction srpg_random_action(const SrpgState *state, Random *random) {
    enum { ACTIONS_TO_AN_END_TURN = 20, TRIES_TO_ATTACK = 30 };
    const SrpgField *field = &state->field;
    if (random_below(random, ACTIONS_TO_AN_END_TURN) == 0)
        return (SrpgAction){.kind = SRPG_END_TURN};
    const SrpgUnit *unit = &field->units[random_below(random, field->unit_count)];
    while (!is_ready(unit))
        unit = &field->units[random_below(random, field->unit_count)];
    SrpgRange range;
    srpg_unit_range(field, unit, unit->speed, &range);
    SrpgOrder order = {.unit = unit->id, .to = unit->at};
    for (int i = 0; i < TRIES_TO_ATTACK && !order.has_target; i++) {
        Cell cell = srpg_cell_of(range.reached[random_below(random, range.count)]);
        if (srpg_is_free_for(field, unit, cell))
            order.to = cell;
        order.target = random_below(random, field->unit_count);
        order.has_target = srpg_check_attack(field, unit, order.to, order.target) == SRPG_ACCEPTED;
    }
    return (SrpgAction){SRPG_MOVE, order};
}
