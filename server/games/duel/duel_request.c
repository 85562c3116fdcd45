#include "games/duel/duel_request.h"

#include "base/random.h"
#include "games/duel/duel_stored_ground_1.h"
#include "games/duel/duel_view.h"
#include "games/srpg/srpg_field_view.h"
#include "games/srpg/srpg_new_map.h"
#include "games/srpg/srpg_options.h"
#include "games/srpg/srpg_query.h"

// From round to round. It is large, so that rooms with nearby seeds do not repeat each other.
enum { SEED_STEP = 1000003 };

static const char A_SIDE[] = "`blue` or `red`";
static const char *const LEVEL_PARTS[] = {"zones", "flags", "title", NULL};

static const struct {
    const char *reason;
    const char *message;
} REFUSALS[] = {
    [DUEL_ALREADY_DEPLOYED] = {"already_deployed", "This side has chosen its army."},
    [DUEL_WRONG_SIZE] = {"army_size", "An army has exactly `army_size` units."},
    [DUEL_TOO_MANY_OF_CLASS] = {"too_many_of_class", "The army has too many units of one class."},
    [DUEL_LEADER_COUNT] = {"leader_count", "An army has exactly one leader."},
    [DUEL_OUTSIDE_ZONE] = {"outside_zone", "A unit stands outside this side's zone."},
    [DUEL_SHARED_CELL] = {"occupied", "Two units stand on the same cell."},
    [DUEL_BAD_TERRAIN] = {"impassable", "A unit stands on terrain that it cannot enter."},
};

bool duel_is_accepted(DuelArmyVerdict verdict, Fault *fault) {
    return verdict == DUEL_SOUND_ARMY ||
           fault_set(fault, FAULT_ILLEGAL_MOVE, REFUSALS[verdict].reason, "%s", REFUSALS[verdict].message);
}

// Leaves the choice as it is if the field is absent.
static bool read_choice(const json_t *json, const char *field, const char *const *names, int count,
                        int *choice) {
    const json_t *name = in_field(json, field);
    if (name)
        *choice = in_choice(name, names, count);
    return !name || *choice >= 0;
}

bool duel_read_options(const GameSetup *given, DuelState *start, Fault *fault) {
    const json_t *options = given->options;
    bool has_map = in_field(options, "map") != NULL;
    int64_t arena = 1 + random_below(&(Random){given->seed}, DUEL_ARENA_COUNT);
    int bot = DUEL_NOBODY;
    int strength = DUEL_EASY;
    if (!(has_map ? srpg_check_replaced(options, "arena", fault)
                  : srpg_check_no_level(options, LEVEL_PARTS, fault)) ||
        !srpg_read_number(options, "arena", 1, DUEL_ARENA_COUNT, &arena, fault))
        return false;
    if (!read_choice(options, "bot", DUEL_SIDE_NAMES, DUEL_SIDE_COUNT, &bot))
        return fault_expected(fault, FAULT_BAD_OPTIONS, "bot", A_SIDE);
    if (!read_choice(options, "strength", DUEL_STRENGTH_NAMES, DUEL_STRENGTH_COUNT, &strength))
        return fault_expected(fault, FAULT_BAD_OPTIONS, "strength", "`easy` or `hard`");
    *start = duel_start(&(DuelSetup){
        .arena = has_map ? NULL : &DUEL_ARENAS[arena - 1],
        .first = (SrpgSide)game_first_seat(given, DUEL_SIDE_COUNT),
        // A room's own seed is the same in every round, and one round must not give away the bot's next army.
        .seed = (uint32_t)given->seed + (uint32_t)(given->round - 1) * SEED_STEP,
        .bot = bot,
        .strength = (DuelStrength)strength,
    });
    return !has_map || (duel_read_stored_ground_1(options, &start->field.map, &start->ground, fault) &&
                        srpg_read_title(options, &start->title, fault));
}

static json_t *read_level(const json_t *options, Fault *fault) {
    return srpg_read_new_map(in_field(options, "map"), true, fault);
}

const GameLevels DUEL_LEVELS = {.option = "map", .read = read_level};

static bool read_class(const json_t *json, SrpgClassId *class_id, Fault *fault) {
    return srpg_read_class(in_field(json, "class"), class_id) ||
           fault_expected(fault, FAULT_BAD_ACTION, "class", "the name of a class");
}

static bool read_placement(const json_t *json, SrpgPlacement *unit, Fault *fault) {
    const json_t *leader = in_field(json, "leader");
    if (!json_is_object(json))
        return fault_expected(fault, FAULT_BAD_ACTION, "units", "a list of objects");
    if (leader && !json_is_boolean(leader))
        return fault_expected(fault, FAULT_BAD_ACTION, "leader", "true or false");
    unit->is_leader = json_is_true(leader);
    return read_class(json, &unit->class_id, fault) && srpg_read_cell(json, "at", &unit->at, fault);
}

bool duel_read_army(const json_t *action, DuelArmy *army, Fault *fault) {
    const json_t *units = in_field(action, "units");
    if (!json_is_array(units))
        return fault_expected(fault, FAULT_BAD_ACTION, "units", "a list of objects");
    *army = (DuelArmy){0};
    for (; (size_t)army->count < json_array_size(units); army->count++) {
        SrpgPlacement surplus;
        SrpgPlacement *unit = army->count < DUEL_ARMY_SIZE ? &army->units[army->count] : &surplus;
        if (!read_placement(json_array_get(units, (size_t)army->count), unit, fault))
            return false;
    }
    return true;
}

static bool answer_range(const SrpgMap *map, const json_t *query, JsonOut *out, Fault *fault) {
    SrpgPlacement placement = {0};
    if (!read_class(query, &placement.class_id, fault) ||
        !srpg_read_cell(query, "from", &placement.at, fault))
        return false;
    if (!srpg_is_on_map(map, placement.at))
        return srpg_is_accepted(SRPG_OFF_BOARD, fault);
    if (!srpg_can_enter(map, placement.class_id, placement.at))
        return srpg_is_accepted(SRPG_BAD_TERRAIN, fault);
    SrpgField alone = {*map, 1, {srpg_new_unit(0, DUEL_BLUE, &placement)}};
    SrpgRange range;
    srpg_shown_range(&alone, &alone.units[0], true, &range);
    srpg_write_range(&alone, &alone.units[0], &range, out);
    return true;
}

static bool is_kind(const json_t *query, const char *kind) {
    return in_choice(in_field(query, "kind"), &kind, 1) == 0;
}

bool duel_answer(const DuelState *state, const json_t *query, JsonOut *out, Fault *fault) {
    if (is_kind(query, "range"))
        return answer_range(&state->field.map, query, out, fault);
    int side = duel_to_move(state) == DUEL_RED ? DUEL_BLUE : DUEL_RED;
    if (is_kind(query, "threats") && !read_choice(query, "side", DUEL_SIDE_NAMES, DUEL_SIDE_COUNT, &side))
        return fault_expected(fault, FAULT_BAD_ACTION, "side", A_SIDE);
    return srpg_answer(&state->field, (SrpgSide)side, query, out, fault);
}
