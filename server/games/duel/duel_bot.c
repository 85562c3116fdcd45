// `easy` gives the order that looks best at first sight, and looks carelessly. `hard` takes a few orders of
// each unit that look good, plays on from each at first sight for both sides, and gives the one that leads to
// the best position. Each looks again after every order.
#include "games/duel/duel_bot.h"

#include "base/memory.h"
#include "games/duel/duel_tactics.h"

enum {
    TURNS_AHEAD = 2,
    CAUTION = 35,
    FOCUS = 60,
    REPLY_CAUTION = 25,
    BOLD = 0,
    WARY = 100,
    EASY_WHIM = 40,
    HARD_WHIM = 8,
    WAY_BY_CHANCE = 12,
    WORST_GAIN = 150,
};

enum { MAX_TRIED = 3 * (DUEL_ARMY_SIZE + 1) };

// The same for the same seed, side and turn.
static Random random_for(const DuelState *state, SrpgSide side) {
    return (Random){(uint64_t)state->setup.seed << 32 |
                    (uint64_t)(state->this_turn.number * 2 + (int)side + 1)};
}

static bool is_taken(const DuelArmy *army, Cell cell) {
    for (int i = 0; i < army->count; i++)
        if (srpg_is_same_cell(army->units[i].at, cell))
            return true;
    return false;
}

// A free cell from which the class soon reaches that flag.
static Cell choose_cell(const DuelState *state, const DuelChart *chart, const DuelZone *zone,
                        const DuelArmy *army, SrpgClassId class_id, Random *random) {
    int flag = random_below(random, state->ground.flag_count);
    Cell best = {0};
    int least = INT32_MAX;
    for (const Cell *cell = zone->cells; cell < zone->cells + zone->count; cell++) {
        int way = duel_ways_from(chart, class_id, *cell)[flag] + random_below(random, WAY_BY_CHANCE);
        if (way < least && srpg_can_enter(&state->field.map, class_id, *cell) && !is_taken(army, *cell)) {
            best = *cell;
            least = way;
        }
    }
    return best;
}

DuelArmy duel_bot_army(const DuelState *state, SrpgSide side, DuelStrength strength) {
    Random random = random_for(state, side);
    DuelChart chart;
    duel_draw_chart(&state->field.map, &state->ground, &chart);
    DuelArmy army = {0};
    int of_class[SRPG_CLASS_COUNT] = {0};
    int leader = 0;
    while (army.count < DUEL_ARMY_SIZE) {
        SrpgClassId class_id = (SrpgClassId)random_below(&random, SRPG_CLASS_COUNT);
        if (++of_class[class_id] > DUEL_MOST_OF_A_CLASS)
            continue;
        Cell at = choose_cell(state, &chart, &state->ground.zones[side], &army, class_id, &random);
        army.units[army.count] = (SrpgPlacement){class_id, .at = at};
        if (strength == DUEL_HARD &&
            SRPG_CLASSES[class_id].strength.hp > SRPG_CLASSES[army.units[leader].class_id].strength.hp)
            leader = army.count;
        army.count++;
    }
    army.units[leader].is_leader = true;
    return army;
}

// Plays the rest of that side's turn, if it is still on, at first sight. `survey` is NULL if out of date.
static void finish_turn(DuelState *state, SrpgSide side, const DuelChart *chart, const DuelSurvey *survey,
                        const DuelStyle *style) {
    DuelSurvey fresh;
    while (duel_to_move(state) == (int)side) {
        if (!survey) {
            duel_survey(state, chart, &fresh);
            survey = &fresh;
        }
        DuelEvents events = {0};
        SrpgOrder order;
        if (duel_best_order(state, survey, style, &order))
            duel_move(state, &order, &events);
        else
            duel_end_turn(state, &events);
        if (events.order.fallen)
            survey = NULL;
    }
}

// What an order leads to, or for NULL the end of the turn.
static int look_ahead(const DuelState *state, const DuelSurvey *survey, const SrpgOrder *order) {
    const DuelStyle own = {.caution = CAUTION, .focus = FOCUS};
    const DuelStyle reply = {.caution = REPLY_CAUTION, .focus = FOCUS};
    SrpgSide side = state->this_turn.side;
    DuelState future = *state;
    DuelEvents events = {0};
    if (order)
        duel_move(&future, order, &events);
    else
        duel_end_turn(&future, &events);
    finish_turn(&future, side, survey->chart, events.order.fallen ? NULL : survey, &own);
    int worth = 0;
    for (int turn = 1; turn <= TURNS_AHEAD; turn++) {
        finish_turn(&future, future.this_turn.side, survey->chart, NULL, &reply);
        worth += duel_weigh_position(&future, survey->chart, side);
    }
    return worth;
}

static bool is_same_order(const SrpgOrder *a, const SrpgOrder *b) {
    return srpg_is_same_cell(a->to, b->to) && a->has_target == b->has_target && a->target == b->target;
}

// The unit's best orders for a bold, a steady and a wary player. Gives their number.
static int list_orders(const DuelState *state, const DuelSurvey *survey, const SrpgUnit *unit, Random *random,
                       SrpgOrder orders[MAX_TRIED]) {
    const int cautions[] = {CAUTION, BOLD, WARY};
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(cautions); i++) {
        DuelChoices choices =
            duel_weigh_orders(state, survey, &(DuelStyle){cautions[i], FOCUS, HARD_WHIM, random}, unit);
        for (const DuelChoice *choice = choices.best; choice < choices.best + COUNT_OF(choices.best);
             choice++) {
            bool is_wanted = choice->gain > -WORST_GAIN;
            for (int known = 0; known < count && is_wanted; known++)
                is_wanted = !is_same_order(&orders[known], &choice->order);
            if (is_wanted)
                orders[count++] = choice->order;
        }
    }
    return count;
}

static bool think_ahead(const DuelState *state, const DuelSurvey *survey, Random *random, SrpgOrder *order) {
    int best = look_ahead(state, survey, NULL);
    bool has_order = false;
    for (int id = 0; id < DUEL_UNIT_COUNT; id++) {
        const SrpgUnit *unit = &state->field.units[id];
        SrpgOrder orders[MAX_TRIED];
        int count =
            srpg_is_ready(unit, state->this_turn.side) ? list_orders(state, survey, unit, random, orders) : 0;
        for (int i = 0; i < count; i++) {
            int worth = look_ahead(state, survey, &orders[i]);
            if (worth > best) {
                best = worth;
                *order = orders[i];
                has_order = true;
            }
        }
    }
    return has_order;
}

bool duel_bot_order(const DuelState *state, DuelStrength strength, SrpgOrder *order) {
    Random random = random_for(state, state->this_turn.side);
    DuelChart chart;
    DuelSurvey survey;
    duel_draw_chart(&state->field.map, &state->ground, &chart);
    duel_survey(state, &chart, &survey);
    if (strength == DUEL_HARD)
        return think_ahead(state, &survey, &random, order);
    return duel_best_order(state, &survey, &(DuelStyle){.whim = EASY_WHIM, .random = &random}, order);
}
