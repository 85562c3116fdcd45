// Seeded random battles. The events of each action are played on a copy, and checked one by one.
#include <criterion/criterion.h>
#include <stdlib.h>

#include "srpg_players.h"

enum { BATTLES_A_SCENARIO = 40, TURNS = 25 };

typedef struct {
    SrpgField field;
    SrpgSide side;
    bool has_moved[SRPG_MAX_UNITS];
    SrpgForecast forecast; // of the attack in hand
    bool owes_counter;
    int attacks;
    int counters;
    int falls;
} Witness;

static bool is_legal_walk(const SrpgField *field, const SrpgUnit *unit, const SrpgPath *path) {
    int spent = 0;
    Cell at = unit->at;
    for (int i = 1; i < path->length; i++) {
        Cell next = srpg_cell_of(path->cells[i]);
        int price = srpg_class_of(unit)->costs[srpg_terrain_at(&field->map, next)];
        if (srpg_distance(at, next) != 1 || price == SRPG_IMPASSABLE)
            return false;
        for (int id = 0; id < field->unit_count; id++)
            if (srpg_is_foe(unit, &field->units[id]) && srpg_is_same_cell(field->units[id].at, next))
                return false;
        spent += price;
        at = next;
    }
    return srpg_is_same_cell(srpg_cell_of(path->cells[0]), unit->at) && spent <= unit->speed &&
           srpg_is_free_for(field, unit, at);
}

static bool witness_move(Witness *witness, const SrpgEvent *event) {
    SrpgUnit *unit = &witness->field.units[event->unit];
    bool is_legal = unit->hp > 0 && unit->side == witness->side && !witness->has_moved[unit->id] &&
                    is_legal_walk(&witness->field, unit, &event->path);
    witness->has_moved[unit->id] = true;
    unit->at = srpg_cell_of(event->path.cells[event->path.length - 1]);
    return is_legal;
}

// By the words of the rules.
static int plain_damage(const SrpgField *field, const SrpgUnit *unit, const SrpgUnit *target) {
    static const int COVER[] = {0, 0, 2, 0, 3, -2};
    int cover = target->class_id == SRPG_FLIER ? 0 : COVER[srpg_terrain_at(&field->map, target->at)];
    int damage = unit->strength.attack - target->strength.defence - cover;
    return damage < 1 ? 1 : damage;
}

static bool plainly_reaches(const SrpgUnit *unit, const SrpgUnit *target) {
    int distance = abs(unit->at.row - target->at.row) + abs(unit->at.col - target->at.col);
    return unit->hp > 0 && (unit->class_id == SRPG_ARCHER ? distance == 2 || distance == 3 : distance == 1);
}

static bool witness_strike(Witness *witness, const SrpgEvent *event) {
    SrpgUnit *unit = &witness->field.units[event->unit];
    SrpgUnit *target = &witness->field.units[event->struck.target];
    bool is_counter = event->struck.is_counter;
    SrpgStrike foreseen = is_counter ? witness->forecast.counter : witness->forecast.strike;
    int damage = plain_damage(&witness->field, unit, target);
    bool is_legal =
        srpg_is_foe(unit, target) && plainly_reaches(unit, target) && is_counter == witness->owes_counter;
    target->hp = target->hp > damage ? target->hp - damage : 0;
    witness->owes_counter = !is_counter && plainly_reaches(target, unit);
    witness->attacks += !is_counter;
    witness->counters += is_counter;
    return is_legal && event->struck.strike.damage == damage && event->struck.strike.hp_left == target->hp &&
           foreseen.damage == damage && foreseen.hp_left == target->hp &&
           (is_counter || witness->forecast.has_counter == witness->owes_counter);
}

// A forecast is made before the unit moves, as a player would ask for it.
static void foresee(Witness *witness, const SrpgEvent *move, const SrpgEvent *strike) {
    const SrpgField *field = &witness->field;
    Cell to = srpg_cell_of(move->path.cells[move->path.length - 1]);
    witness->forecast =
        srpg_forecast(field, &field->units[move->unit], to, &field->units[strike->struck.target]);
}

static bool witness_event(Witness *witness, const SrpgEvents *events, int index) {
    const SrpgEvent *event = &events->list[index];
    const SrpgEvent *next = index + 1 < events->count ? event + 1 : NULL;
    if (event->kind == SRPG_EVENT_STRUCK)
        return witness_strike(witness, event) &&
               (event->struck.strike.hp_left == 0) == (next && next->kind == SRPG_EVENT_FELL);
    if (witness->owes_counter)
        return false;
    switch (event->kind) {
    case SRPG_EVENT_MOVED:
        if (next && next->kind == SRPG_EVENT_STRUCK)
            foresee(witness, event, next);
        return witness_move(witness, event);
    case SRPG_EVENT_FELL:
        witness->falls++;
        return witness->field.units[event->unit].hp == 0;
    case SRPG_EVENT_TURN_BEGAN:
        for (int id = 0; id < SRPG_MAX_UNITS; id++)
            witness->has_moved[id] = false;
        witness->side = witness->side == SRPG_PLAYER ? SRPG_ENEMY : SRPG_PLAYER;
        return event->turn.side == witness->side;
    default:
        return !next;
    }
}

static bool agrees_with(const Witness *witness, const SrpgState *state) {
    for (int id = 0; id < state->field.unit_count; id++) {
        const SrpgUnit *unit = &state->field.units[id];
        if (unit->hp != witness->field.units[id].hp ||
            !srpg_is_same_cell(unit->at, witness->field.units[id].at))
            return false;
    }
    return !witness->owes_counter && (state->status != SRPG_PLAYING || witness->side == SRPG_PLAYER);
}

static void witness_battle(Witness *witness, const SrpgScenario *scenario, int seed) {
    Random random = {seed};
    SrpgState state = srpg_start_battle(scenario);
    *witness = (Witness){.field = state.field};
    while (state.status == SRPG_PLAYING && state.turn <= TURNS) {
        SrpgAction action = srpg_random_action(&state, &random);
        SrpgEvents events;
        bool is_right = srpg_apply(&state, &action, &events) == SRPG_ACCEPTED;
        for (int i = 0; i < events.count && is_right; i++)
            is_right = witness_event(witness, &events, i);
        cr_assert(is_right && agrees_with(witness, &state), "%s, seed %d, turn %d", scenario->name, seed,
                  state.turn);
    }
}

Test(srpg_battle, every_forecast_equals_the_outcome_and_both_sides_keep_the_rules) {
    for (int i = 0; i < SRPG_SCENARIO_COUNT; i++) {
        int attacks = 0;
        int counters = 0;
        int falls = 0;
        for (int seed = 0; seed < BATTLES_A_SCENARIO; seed++) {
            Witness witness;
            witness_battle(&witness, &SRPG_SCENARIOS[i], seed);
            attacks += witness.attacks;
            counters += witness.counters;
            falls += witness.falls;
        }
        cr_assert(attacks > counters && counters > BATTLES_A_SCENARIO && falls > BATTLES_A_SCENARIO);
    }
}

// A fall can open new ways, so only the strikes up to the first are looked at.
static int count_strikes_on_threatened_cells(SrpgState *state) {
    SrpgThreats threats;
    SrpgEvents events;
    srpg_find_threats(&state->field, SRPG_ENEMY, &threats);
    srpg_apply(state, &(SrpgAction){.kind = SRPG_END_TURN}, &events);
    int count = 0;
    for (const SrpgEvent *event = events.list;
         event < events.list + events.count && event->kind != SRPG_EVENT_FELL; event++) {
        if (event->kind != SRPG_EVENT_STRUCK || event->struck.is_counter)
            continue;
        Cell at = state->field.units[event->struck.target].at;
        cr_assert(threats.by[at.row][at.col] >> event->unit & 1U, "%s, turn %d", state->scenario->name,
                  state->turn);
        count++;
    }
    return count;
}

Test(srpg_battle, the_enemy_strikes_only_where_it_threatened) {
    int strikes = 0;
    for (int seed = 0; seed < SRPG_SCENARIO_COUNT * BATTLES_A_SCENARIO / 4; seed++) {
        Random random = {seed};
        SrpgState state = srpg_start_battle(&SRPG_SCENARIOS[seed % SRPG_SCENARIO_COUNT]);
        while (state.status == SRPG_PLAYING && state.turn <= TURNS) {
            SrpgState waiting = state;
            strikes += count_strikes_on_threatened_cells(&waiting);
            SrpgAction action = srpg_random_action(&state, &random);
            srpg_apply(&state, &action, &(SrpgEvents){0});
        }
    }
    cr_assert_gt(strikes, 500);
}
