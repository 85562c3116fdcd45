#include "games/srpg/srpg_winnable.h"

#include <stdlib.h>

#include "games/srpg/srpg_level.h"

typedef struct {
    SrpgField left;      // without the enemies that have been found to be within reach
    SrpgArea walked;     // where any of the player's units can stand
    SrpgArea struck;     // and what they can strike from there
    bool has_struck_any; // of the enemies
} Survey;

static void add_cells(SrpgArea *area, const SrpgRange *range) {
    for (int i = 0; i < range->count; i++)
        srpg_area_add(area, srpg_cell_of(range->reached[i]));
}

static void add_targets(SrpgArea *area, const SrpgUnit *unit, const SrpgRange *range) {
    SrpgArea cells = {0};
    add_cells(&cells, range);
    int most = srpg_class_of(unit)->reach.most;
    for (Cell step = {.row = -most}; step.row <= most; step.row++) {
        for (step.col = -most; step.col <= most; step.col++) {
            if (!srpg_is_in_reach(unit, (Cell){0}, step))
                continue;
            for (int row = abs(step.row); row < SRPG_LEVEL_SIZE; row++) {
                uint32_t from = cells.rows[step.row > 0 ? row - step.row : row];
                area->rows[step.row > 0 ? row : row + step.row] |=
                    step.col > 0 ? from << step.col : from >> -step.col;
            }
        }
    }
}

static bool do_meet(const SrpgArea *a, const SrpgArea *b) {
    for (int row = 0; row < SRPG_LEVEL_SIZE; row++)
        if (a->rows[row] & b->rows[row])
            return true;
    return false;
}

// On the empty map, since the player's units may step aside.
static void find_range(const SrpgMap *map, const SrpgUnit *unit, int budget, SrpgRange *range) {
    srpg_range_begin(range, map, srpg_class_of(unit)->costs);
    srpg_range_add_origin(range, unit->at, 0);
    srpg_range_spread(range, budget);
}

// Only an enemy that holds its cell bars the way for good.
static void walk_player(Survey *survey, const SrpgUnit *unit) {
    const SrpgField *field = &survey->left;
    SrpgRange range;
    srpg_range_begin(&range, &field->map, srpg_class_of(unit)->costs);
    for (const SrpgUnit *other = field->units; other < field->units + field->unit_count; other++)
        if (srpg_is_foe(unit, other) && other->stance == SRPG_HOLD)
            srpg_range_bar(&range, other->at);
    srpg_range_add_origin(&range, unit->at, 0);
    srpg_range_spread(&range, SRPG_ANY_COST);
    add_cells(&survey->walked, &range);
    add_targets(&survey->struck, unit, &range);
}

static bool can_strike_player(const Survey *survey, const SrpgUnit *enemy, int budget) {
    SrpgRange range;
    SrpgArea targets = {0};
    find_range(&survey->left.map, enemy, budget, &range);
    add_targets(&targets, enemy, &range);
    return do_meet(&targets, &survey->walked);
}

// How far it will ever go.
static int budget_of(const Survey *survey, const SrpgUnit *enemy) {
    bool is_asleep = enemy->stance == SRPG_WAIT && enemy->advances_on == SRPG_NEVER &&
                     !can_strike_player(survey, enemy, enemy->speed);
    return enemy->stance == SRPG_HOLD || is_asleep ? 0 : SRPG_ANY_COST;
}

static bool can_be_struck(const Survey *survey, const SrpgUnit *enemy) {
    if (srpg_area_has(&survey->struck, enemy->at))
        return true;
    SrpgRange range;
    SrpgArea cells = {0};
    find_range(&survey->left.map, enemy, budget_of(survey, enemy), &range);
    add_cells(&cells, &range);
    return do_meet(&cells, &survey->struck);
}

// True if that has opened a way.
static bool fell_all_in_reach(Survey *survey) {
    SrpgField *field = &survey->left;
    bool has_opened = false;
    for (SrpgUnit *unit = field->units; unit < field->units + field->unit_count; unit++) {
        if (unit->hp == 0)
            continue;
        if (unit->side == SRPG_PLAYER) {
            walk_player(survey, unit);
        } else if (can_be_struck(survey, unit)) {
            unit->hp = 0;
            survey->has_struck_any = true;
            has_opened |= unit->stance == SRPG_HOLD;
        }
    }
    return has_opened;
}

static bool check_goal(const SrpgState *start, const Survey *survey, Fault *fault) {
    const SrpgField *field = &start->field;
    const char *reason = "goal_impassable";
    const char *cause = "is terrain that none of the player's units can enter";
    for (const SrpgUnit *unit = field->units; unit->side == SRPG_PLAYER; unit++) {
        if (srpg_is_same_cell(unit->at, start->goal))
            return srpg_refuse_at(fault, "objective", "goal_taken", "The goal", start->goal,
                                  "has one of the player's units on it from the start");
        if (srpg_can_enter(&field->map, unit->class_id, start->goal)) {
            reason = "goal_unreachable";
            cause = "is cut off from all of the player's units";
        }
    }
    return srpg_area_has(&survey->walked, start->goal) ||
           srpg_refuse_at(fault, "objective", reason, "The goal", start->goal, cause);
}

static bool has_contact(const Survey *survey) {
    const SrpgField *field = &survey->left;
    for (const SrpgUnit *unit = field->units; unit < field->units + field->unit_count; unit++)
        if (unit->side == SRPG_ENEMY && can_strike_player(survey, unit, budget_of(survey, unit)))
            return true;
    return survey->has_struck_any;
}

static Survey survey_of(const SrpgField *field) {
    Survey survey = {.left = *field};
    while (fell_all_in_reach(&survey))
        continue;
    return survey;
}

// A leader's fall also ends a rout.
static bool is_enemy_beaten(const Survey *survey) {
    const SrpgUnit *leader = srpg_find_leader(&survey->left, SRPG_ENEMY);
    return leader ? leader->hp == 0 : srpg_count_standing(&survey->left, SRPG_ENEMY) == 0;
}

// It could be won at its start, and only a loss takes a way or a reach from the player.
bool srpg_is_hopeless(const SrpgState *state) {
    if (state->scenario || state->status != SRPG_PLAYING || srpg_losses(state) == 0)
        return false;
    Survey survey = survey_of(&state->field);
    return !is_enemy_beaten(&survey) &&
           !(state->objective == SRPG_SEIZE && srpg_area_has(&survey.walked, state->goal));
}

bool srpg_check_winnable(const SrpgState *start, Fault *fault) {
    Survey survey = survey_of(&start->field);
    if (start->objective == SRPG_SEIZE)
        return check_goal(start, &survey, fault);
    if (is_enemy_beaten(&survey))
        return true;
    const SrpgUnit *leader = srpg_find_leader(&survey.left, SRPG_ENEMY);
    const SrpgUnit *safe = leader ? leader : survey.left.units;
    while (safe->side == SRPG_PLAYER || safe->hp == 0)
        safe++;
    if (!has_contact(&survey)) {
        srpg_refuse(fault, "units", "no_contact",
                    "The two sides can never strike each other, so the battle would never end.");
        return fault_point(fault, safe->at);
    }
    return srpg_refuse_at(fault, "units", leader ? "leader_unreachable" : "enemy_unreachable",
                          leader ? "The enemy's leader" : "The enemy", safe->at,
                          "can never be struck by any of the player's units");
}
