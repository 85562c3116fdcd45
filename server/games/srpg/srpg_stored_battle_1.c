#include "games/srpg/srpg_stored_battle_1.h"

#include "games/srpg/srpg_view.h"

static const char UNITS[] = "units";
static const char OBJECTIVE[] = "objective";

static const char *const UNIT_FIELDS[] = {"side", "class", "at", "leader", "stance", "advances_on", NULL};
static const char *const OBJECTIVE_FIELDS[] = {"kind", "at", NULL};

static bool refuse_unit(Fault *fault, const char *reason, const SrpgPlacement *unit, const char *cause) {
    return srpg_refuse_at(fault, UNITS, reason, "The unit", unit->at, cause);
}

static bool read_stance(const json_t *json, SrpgSide side, SrpgPlacement *unit, Fault *fault) {
    const json_t *name = in_field(json, "stance");
    const json_t *turn = in_field(json, "advances_on");
    if (side == SRPG_PLAYER && (name || turn))
        return refuse_unit(fault, "enemy_only", unit, "is the player's, and only an enemy has a stance");
    int stance = name ? in_choice(name, SRPG_STANCE_NAMES, SRPG_STANCE_COUNT) : SRPG_ADVANCE;
    if (stance < 0)
        return refuse_unit(fault, "bad_value", unit, "needs a `stance` of `advance`, `wait` or `hold`");
    int64_t advances_on = SRPG_NEVER;
    if (turn && stance != SRPG_WAIT)
        return refuse_unit(fault, "not_waiting", unit, "has `advances_on`, but not the stance `wait`");
    if (turn && !in_integer_within(turn, 1, SRPG_LATEST_ADVANCE, &advances_on))
        return refuse_unit(fault, "bad_value", unit, "needs an `advances_on` from 1 to 999");
    unit->stance = (SrpgStance)stance;
    unit->advances_on = (int)advances_on;
    return true;
}

static bool read_unit(json_t *json, const SrpgMap *map, SrpgSide *side, SrpgPlacement *unit, Fault *fault) {
    if (!json_is_object(json))
        return fault_expected(fault, FAULT_BAD_OPTIONS, UNITS, "a list of objects");
    if (!srpg_check_fields(json, UNIT_FIELDS, UNITS, fault) ||
        !srpg_read_level_cell(in_field(json, "at"), map, UNITS, "A unit", &unit->at, fault))
        return false;
    int side_index = in_choice(in_field(json, "side"), SRPG_SIDE_NAMES, SRPG_SIDE_COUNT);
    const json_t *leader = in_field(json, "leader");
    if (side_index < 0)
        return refuse_unit(fault, "bad_value", unit, "needs a `side` of `player` or `enemy`");
    if (!srpg_read_class(in_field(json, "class"), &unit->class_id))
        return refuse_unit(fault, "unknown_class", unit, "needs a `class` that the game has");
    if (leader && !json_is_boolean(leader))
        return refuse_unit(fault, "bad_value", unit, "needs a `leader` of true or false");
    *side = (SrpgSide)side_index;
    unit->is_leader = json_is_true(leader);
    return read_stance(json, *side, unit, fault);
}

static bool place_unit(SrpgField *field, SrpgSide side, const SrpgPlacement *unit, Fault *fault) {
    if (!srpg_can_enter(&field->map, unit->class_id, unit->at))
        return refuse_unit(fault, "impassable", unit, "stands on terrain that its class cannot enter");
    if (!srpg_is_free_for(field, srpg_add_unit(field, side, unit), unit->at))
        return refuse_unit(fault, "occupied", unit, "shares its cell with another");
    if (unit->is_leader && srpg_find_leader(field, side) != &field->units[field->unit_count - 1])
        return refuse_unit(fault, "too_many_leaders", unit, "is its side's second leader");
    return true;
}

static bool read_side(const json_t *list, SrpgSide wanted, SrpgField *field, Fault *fault) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        SrpgSide side = wanted;
        SrpgPlacement unit = {0};
        if (!read_unit(json_array_get(list, i), &field->map, &side, &unit, fault) ||
            (side == wanted && !place_unit(field, side, &unit, fault)))
            return false;
    }
    return true;
}

static bool read_units(const json_t *options, SrpgField *field, Fault *fault) {
    const json_t *list = srpg_require_part(options, UNITS, fault);
    if (!list)
        return false;
    if (!json_is_array(list))
        return fault_expected(fault, FAULT_BAD_OPTIONS, UNITS, "a list of objects");
    if (json_array_size(list) > SRPG_MAX_UNITS)
        return srpg_refuse(fault, UNITS, "too_many_units", "A battle has at most %d units.", SRPG_MAX_UNITS);
    if (!read_side(list, SRPG_PLAYER, field, fault) || !read_side(list, SRPG_ENEMY, field, fault))
        return false;
    if (field->unit_count < SRPG_LEAST_UNITS)
        return srpg_refuse(fault, UNITS, "too_few_units", "A battle needs a unit on each side.");
    if (srpg_count_standing(field, SRPG_PLAYER) == 0)
        return srpg_refuse(fault, UNITS, "no_player", "The player has no unit.");
    return srpg_count_standing(field, SRPG_ENEMY) > 0 ||
           srpg_refuse(fault, UNITS, "no_enemy", "The enemy has no unit.");
}

static bool read_objective(json_t *json, SrpgState *state, Fault *fault) {
    int kind =
        json ? in_choice(in_field(json, "kind"), SRPG_OBJECTIVE_NAMES, SRPG_OBJECTIVE_COUNT) : SRPG_ROUT;
    if (kind < 0)
        return fault_expected(fault, FAULT_BAD_OPTIONS, OBJECTIVE,
                              "an object with a `kind` of `rout`, `defeat_leader` or `seize`");
    state->objective = (SrpgObjective)kind;
    if (!srpg_check_fields(json, OBJECTIVE_FIELDS, OBJECTIVE, fault))
        return false;
    if (kind == SRPG_SEIZE)
        return srpg_read_level_cell(in_field(json, "at"), &state->field.map, OBJECTIVE, "The goal",
                                    &state->goal, fault);
    if (in_field(json, "at"))
        return srpg_refuse(fault, OBJECTIVE, "unknown_field",
                           "Only the objective `seize` has the field `at`.");
    return kind == SRPG_ROUT || srpg_find_leader(&state->field, SRPG_ENEMY) ||
           srpg_refuse(fault, OBJECTIVE, "no_leader", "The enemy has no leader to defeat.");
}

bool srpg_read_stored_battle_1(const json_t *options, SrpgState *start, Fault *fault) {
    *start = (SrpgState){.is_battle = true, .turn = 1};
    return srpg_read_level_map(in_field(options, "map"), &start->field.map, fault) &&
           srpg_check_room(&start->field.map, SRPG_LEAST_UNITS, fault) &&
           read_units(options, &start->field, fault) &&
           read_objective(in_field(options, OBJECTIVE), start, fault);
}
