// `easy` gives the order that looks best at first sight, and looks carelessly. `hard` takes a few orders of
// each unit that look good, plays on from each at first sight for both sides, and gives the one that leads to
// the best position. Each looks again after every order.
#include "games/duel/duel_bot.h"

#include "base/memory.h"
#include "games/duel/duel_tactics.h"

// Styles, as in DuelStyle. These numbers and those of duel_tactics.c were tuned by games of the bot against
// itself.
enum {
    BOLD = 0,
    STEADY = 55,
    WARY = 125,
    REPLY_CAUTION = 30,
    FOCUS = 60,
    EASY_WHIM = 40,
    HARD_WHIM = 8,
};

// Looking ahead.
enum {
    WORST_LOSS = 150, // an order that looks worse at first sight is not tried
    NOW_SHARE = 15,   // in percent: how much the position counts after this turn, the reply and the next turn
    REPLY_SHARE = 65,
    LATER_SHARE = 20,
    FOR_RISKING_THE_LEADER = 1200, // in case the reply at first sight misses its fall
    PATIENT_TURNS = 4,
    IMPATIENCE = 5, // percent for each turn after those
};

enum { MAX_TRIED = 3 * (DUEL_ARMY_SIZE + 1) };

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

// A side that waiting would not make the winner counts its own losses less with each turn.
static int thrift_of(const DuelState *state) {
    int turns = state->this_turn.number - PATIENT_TURNS;
    if (turns <= 0 || duel_winner_at_the_limit(state) == (int)state->this_turn.side)
        return 100;
    return 100 - IMPATIENCE * turns;
}

// What an order leads to, if its friends follow it or if they stay. Without one, the turn ends.
static int look_ahead(const DuelState *state, const DuelSurvey *survey, const SrpgOrder *order,
                      bool is_followed) {
    const DuelStyle own = {.caution = STEADY, .focus = FOCUS};
    const DuelStyle reply = {.caution = REPLY_CAUTION, .focus = FOCUS};
    const DuelChart *chart = survey->chart;
    SrpgSide side = state->this_turn.side;
    int thrift = thrift_of(state);
    DuelState future = *state;
    DuelEvents events = {0};
    if (order)
        duel_move(&future, order, &events);
    if (is_followed)
        finish_turn(&future, side, chart, events.order.fallen ? NULL : survey, &own);
    if (duel_to_move(&future) == (int)side)
        duel_end_turn(&future, &events);
    int worth = NOW_SHARE * duel_weigh_position(&future, chart, side, thrift);

    DuelSurvey others;
    duel_survey(&future, chart, &others);
    bool is_risky = future.status == DUEL_PLAYING && duel_threatens_leader(&future, &others);
    finish_turn(&future, duel_other(side), chart, &others, &reply);
    worth += REPLY_SHARE * duel_weigh_position(&future, chart, side, thrift);
    finish_turn(&future, side, chart, NULL, &own);
    worth += LATER_SHARE * duel_weigh_position(&future, chart, side, thrift);
    return worth / 100 - FOR_RISKING_THE_LEADER * is_risky;
}

static bool is_same_order(const SrpgOrder *a, const SrpgOrder *b) {
    return srpg_is_same_cell(a->to, b->to) && a->has_target == b->has_target && a->target == b->target;
}

// The unit's best orders for a bold, a steady and a wary player. Gives their number.
static int list_orders(const DuelState *state, const DuelSurvey *survey, const SrpgUnit *unit, Random *random,
                       SrpgOrder orders[MAX_TRIED]) {
    const int cautions[] = {STEADY, BOLD, WARY};
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(cautions); i++) {
        DuelChoices choices =
            duel_weigh_orders(state, survey, &(DuelStyle){cautions[i], FOCUS, HARD_WHIM, random}, unit);
        for (const DuelChoice *choice = choices.best; choice < choices.best + COUNT_OF(choices.best);
             choice++) {
            bool is_wanted = choice->gain > -WORST_LOSS;
            for (int known = 0; known < count && is_wanted; known++)
                is_wanted = !is_same_order(&orders[known], &choice->order);
            if (is_wanted)
                orders[count++] = choice->order;
        }
    }
    return count;
}

// False if it is better to end the turn.
static bool think_ahead(const DuelState *state, const DuelSurvey *survey, bool is_followed, Random *random,
                        SrpgOrder *order) {
    int best = look_ahead(state, survey, NULL, false);
    bool has_order = false;
    for (int id = 0; id < DUEL_UNIT_COUNT; id++) {
        const SrpgUnit *unit = &state->field.units[id];
        SrpgOrder orders[MAX_TRIED];
        int count =
            srpg_is_ready(unit, state->this_turn.side) ? list_orders(state, survey, unit, random, orders) : 0;
        for (int i = 0; i < count; i++) {
            int worth = look_ahead(state, survey, &orders[i], is_followed);
            if (worth > best) {
                best = worth;
                *order = orders[i];
                has_order = true;
            }
        }
    }
    return has_order;
}

static bool is_at_home(const DuelState *state, SrpgSide side) {
    for (const SrpgUnit *unit = state->field.units; unit < state->field.units + DUEL_UNIT_COUNT; unit++)
        if (unit->side == side && unit->hp > 0 && !srpg_area_has(&state->ground.zones[side], unit->at))
            return false;
    return true;
}

static void forget_targets(DuelSurvey *survey) {
    for (DuelPosts *posts = survey->of; posts < survey->of + DUEL_ARMY_SIZE; posts++)
        for (int i = 0; i < posts->count; i++)
            posts->posts[i].targets = 0;
}

bool duel_bot_order(const DuelState *state, DuelStrength strength, SrpgOrder *order) {
    Random random = duel_bot_random(state, state->this_turn.side);
    DuelChart chart;
    DuelSurvey survey;
    duel_draw_chart(&state->field.map, &state->ground, &chart);
    duel_survey(state, &chart, &survey);
    // Before it ends the turn, `hard` looks for an order that pays so long as no friend follows.
    if (strength == DUEL_HARD)
        return think_ahead(state, &survey, true, &random, order) ||
               think_ahead(state, &survey, false, &random, order);
    // The flags beat an army that stays at home, and a careless raid on it could only lose.
    if (is_at_home(state, duel_other(state->this_turn.side)))
        forget_targets(&survey);
    return duel_best_order(state, &survey, &(DuelStyle){.whim = EASY_WHIM, .random = &random}, order);
}
