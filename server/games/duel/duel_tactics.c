#include "games/duel/duel_tactics.h"

#include <assert.h>
#include <stddef.h>

// What things are worth. A flag and a way count differently for an order and for a position.
enum {
    FOR_WINNING = 100000,
    FOR_ENDING_SOONER = 2000,
    FOR_STANDING = 260,
    FOR_A_HIT_POINT = 8,
    FOR_LEADER_AT_RISK = 1000,
    FOR_LEADERS_WOUNDS = 10, // for each hit point below LEADERS_SAFE_HP
    FOR_TAKING_A_FLAG = 70,
    FOR_A_HELD_FLAG = 65,
    FOR_CLEARING_A_FLAG = 80,
    FOR_A_TURN_AWAY = 64,
    FOR_A_TURN_BEHIND = 26,
    FOR_A_POINT = 100,
    FOR_POINTS_SQUARED = 15, // each point is worth more than the last
};

// A flag that the unit cannot simply step on counts as so much farther away.
enum { WAY_PAST_A_FOE = 14, WAY_PAST_A_FRIEND = 32 };

enum { LEADERS_SAFE_HP = 12 };

static int first_id(SrpgSide side) {
    return (int)side * DUEL_ARMY_SIZE;
}

static int worth_of_unit(const SrpgUnit *unit, int hp) {
    if (hp <= 0)
        return -FOR_WINNING * unit->is_leader;
    int wounds = unit->is_leader && hp < LEADERS_SAFE_HP ? LEADERS_SAFE_HP - hp : 0;
    return FOR_STANDING + FOR_A_HIT_POINT * hp - FOR_LEADERS_WOUNDS * wounds;
}

static DuelPost post_at(const SrpgField *field, const SrpgThreats *threats, const SrpgUnit *unit,
                        SrpgSpot at) {
    DuelPost post = {.at = at};
    int foes = first_id(duel_other(unit->side));
    for (const SrpgUnit *foe = &field->units[foes]; foe < &field->units[foes + DUEL_ARMY_SIZE]; foe++) {
        if (threats->by[at.row][at.col] >> foe->id & 1U)
            post.danger += (uint8_t)srpg_strike(field, foe, unit, srpg_cell_of(at)).damage;
        if (foe->hp > 0 && srpg_is_in_reach(unit, srpg_cell_of(at), foe->at))
            post.targets |= (uint16_t)(1U << foe->id);
    }
    return post;
}

void duel_survey(const DuelState *state, const DuelChart *chart, DuelSurvey *survey) {
    const SrpgField *field = &state->field;
    SrpgSide side = state->this_turn.side;
    SrpgThreats threats;
    srpg_find_threats(field, duel_other(side), &threats);
    survey->chart = chart;
    for (int i = 0; i < DUEL_ARMY_SIZE; i++) {
        const SrpgUnit *unit = &field->units[first_id(side) + i];
        SrpgRange range;
        range.count = 0;
        if (srpg_is_ready(unit, side))
            srpg_unit_range(field, unit, unit->speed, &range);
        assert(range.count <= DUEL_MAX_RANGE);
        DuelPosts *posts = &survey->of[i];
        posts->targets = 0;
        for (posts->count = 0; posts->count < range.count; posts->count++) {
            posts->posts[posts->count] = post_at(field, &threats, unit, range.reached[posts->count]);
            posts->targets |= posts->posts[posts->count].targets;
        }
    }
}

// Where a unit wants to be.
typedef struct {
    const DuelChart *chart;
    SrpgClassId class_id;
    int flag_count;
    int extra_way[DUEL_MAX_FLAGS];
} Aims;

static Aims aims_of(const DuelState *state, const DuelChart *chart, const SrpgUnit *unit) {
    Aims aims = {chart, unit->class_id, .flag_count = state->ground.flag_count};
    for (int flag = 0; flag < aims.flag_count; flag++) {
        Cell at = state->ground.flags[flag];
        int holder = srpg_is_same_cell(at, unit->at) ? DUEL_NOBODY : duel_holder(&state->field, at);
        if (holder != DUEL_NOBODY)
            aims.extra_way[flag] = holder == (int)unit->side ? WAY_PAST_A_FRIEND : WAY_PAST_A_FOE;
        else if (!srpg_can_enter(&state->field.map, unit->class_id, at))
            aims.extra_way[flag] = WAY_PAST_A_FRIEND;
    }
    return aims;
}

// 0 on a flag.
static int way_from(const Aims *aims, Cell cell) {
    int least = INT32_MAX;
    for (int flag = 0; flag < aims->flag_count; flag++) {
        int way = duel_way(aims->chart, aims->class_id, cell, flag) + aims->extra_way[flag];
        least = way < least ? way : least;
    }
    return least;
}

static int worth_of_cell(const Aims *aims, Cell cell) {
    int way = way_from(aims, cell);
    return way == 0 ? FOR_TAKING_A_FLAG : -FOR_A_TURN_AWAY * way / DUEL_WAY_OF_A_TURN;
}

// With that many hit points, and that much damage perhaps to come.
static int worth_at_risk(const SrpgUnit *unit, int hp, int danger, const DuelStyle *style) {
    int worth = worth_of_unit(unit, hp);
    if (danger == 0 || hp == 0)
        return worth;
    if (unit->is_leader && danger >= hp)
        return worth - FOR_LEADER_AT_RISK - FOR_A_HIT_POINT * danger;
    return worth - (worth - worth_of_unit(unit, hp - danger)) * style->caution / 100;
}

// The most damage that the unit's ready friends could do to the target.
static int help_against(const SrpgField *field, const DuelSurvey *survey, const SrpgUnit *unit,
                        const SrpgUnit *target) {
    SrpgSide side = duel_other(target->side);
    int damage = 0;
    for (int i = 0; i < DUEL_ARMY_SIZE; i++) {
        const SrpgUnit *friend = &field->units[first_id(side) + i];
        if (friend != unit && srpg_is_ready(friend, side) && survey->of[i].targets >> target->id & 1U)
            damage += srpg_strike(field, friend, target, target->at).damage;
    }
    return damage;
}

// Of the blow alone, which is the same from every cell.
static int worth_of_strike(const DuelState *state, const DuelSurvey *survey, const DuelStyle *style,
                           const SrpgUnit *unit, const SrpgUnit *target) {
    int left = srpg_strike(&state->field, unit, target, target->at).hp_left;
    int worth = worth_of_unit(target, target->hp) - worth_of_unit(target, left);
    int for_its_flag = 0;
    for (int flag = 0; flag < state->ground.flag_count; flag++)
        for_its_flag += FOR_CLEARING_A_FLAG * srpg_is_same_cell(state->ground.flags[flag], target->at);
    if (left == 0)
        return worth + for_its_flag;
    if (left > help_against(&state->field, survey, unit, target))
        return worth;
    return worth +
           ((target->is_leader ? FOR_LEADER_AT_RISK : FOR_STANDING) + for_its_flag) * style->focus / 100;
}

static void offer(DuelChoice *best, const DuelStyle *style, SrpgOrder order, int gain) {
    if (style->whim)
        gain += random_below(style->random, style->whim);
    if (gain > best->gain)
        *best = (DuelChoice){order, gain};
}

DuelChoices duel_weigh_orders(const DuelState *state, const DuelSurvey *survey, const DuelStyle *style,
                              const SrpgUnit *unit) {
    const SrpgField *field = &state->field;
    const DuelPosts *posts = &survey->of[unit->id % DUEL_ARMY_SIZE];
    const SrpgUnit *foes = &field->units[first_id(duel_other(unit->side))];
    Aims aims = aims_of(state, survey->chart, unit);
    int staying =
        worth_of_cell(&aims, unit->at) + worth_at_risk(unit, unit->hp, posts->posts[0].danger, style);
    DuelChoices choices;
    int strikes[DUEL_ARMY_SIZE] = {0};
    for (int i = 0; i <= DUEL_ARMY_SIZE; i++)
        choices.best[i].gain = DUEL_NO_CHOICE;
    for (int i = 0; i < DUEL_ARMY_SIZE; i++)
        if (foes[i].hp > 0 && posts->targets >> foes[i].id & 1U)
            strikes[i] = worth_of_strike(state, survey, style, unit, &foes[i]);

    for (const DuelPost *post = posts->posts; post < posts->posts + posts->count; post++) {
        Cell to = srpg_cell_of(post->at);
        if (!srpg_is_free_for(field, unit, to))
            continue;
        int gain = worth_of_cell(&aims, to) - staying;
        if (post > posts->posts)
            offer(&choices.best[DUEL_ARMY_SIZE], style, (SrpgOrder){unit->id, .to = to},
                  gain + worth_at_risk(unit, unit->hp, post->danger, style));
        for (int i = 0; post->targets && i < DUEL_ARMY_SIZE; i++) {
            if (!(post->targets >> foes[i].id & 1U))
                continue;
            SrpgForecast forecast = srpg_forecast(field, unit, to, &foes[i]);
            int hp = forecast.has_counter ? forecast.counter.hp_left : unit->hp;
            int averted = forecast.strike.hp_left ? 0 : srpg_strike(field, &foes[i], unit, to).damage;
            int danger = post->danger > averted ? post->danger - averted : 0;
            offer(&choices.best[i], style, (SrpgOrder){unit->id, to, true, foes[i].id},
                  gain + strikes[i] + worth_at_risk(unit, hp, danger, style));
        }
    }
    return choices;
}

bool duel_best_order(const DuelState *state, const DuelSurvey *survey, const DuelStyle *style,
                     SrpgOrder *order) {
    DuelChoice best = {.gain = style->whim};
    for (int id = 0; id < DUEL_UNIT_COUNT; id++) {
        if (!srpg_is_ready(&state->field.units[id], state->this_turn.side))
            continue;
        DuelChoices choices = duel_weigh_orders(state, survey, style, &state->field.units[id]);
        for (int i = 0; i <= DUEL_ARMY_SIZE; i++)
            if (choices.best[i].gain > best.gain)
                best = choices.best[i];
    }
    *order = best.order;
    return best.gain > style->whim;
}

bool duel_threatens_leader(const DuelState *state, const DuelSurvey *survey) {
    const SrpgUnit *leader = &state->field.units[first_id(duel_other(state->this_turn.side))];
    while (!leader->is_leader)
        leader++;
    return help_against(&state->field, survey, NULL, leader) >= leader->hp;
}

static int worth_of_side(const DuelState *state, const DuelChart *chart, SrpgSide side, int thrift) {
    int points = state->points[side];
    int worth = FOR_A_POINT * points + FOR_POINTS_SQUARED * points * points;
    for (int id = first_id(side); id < first_id(side) + DUEL_ARMY_SIZE; id++) {
        const SrpgUnit *unit = &state->field.units[id];
        if (unit->hp == 0)
            continue;
        Aims aims = aims_of(state, chart, unit);
        int way = way_from(&aims, unit->at);
        worth += worth_of_unit(unit, unit->hp) * thrift / 100 +
                 (way == 0 ? FOR_A_HELD_FLAG : -FOR_A_TURN_BEHIND * way / DUEL_WAY_OF_A_TURN);
    }
    return worth;
}

int duel_weigh_position(const DuelState *state, const DuelChart *chart, SrpgSide side, int thrift) {
    int worth =
        worth_of_side(state, chart, side, thrift) - worth_of_side(state, chart, duel_other(side), 100);
    if (state->status != DUEL_OVER || state->winner == DUEL_NOBODY)
        return worth;
    int for_the_end = FOR_WINNING - FOR_ENDING_SOONER * state->this_turn.number; // sooner is surer
    return worth + (state->winner == (int)side ? for_the_end : -for_the_end);
}
