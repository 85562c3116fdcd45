#include "games/srpg/srpg_options.h"

#include <stdio.h>

#include "games/srpg/srpg_field_view.h"
#include "games/srpg/srpg_new_map.h"
#include "games/srpg/srpg_stored_battle_1.h"
#include "games/srpg/srpg_stored_map_1.h"
#include "games/srpg/srpg_view.h"
#include "games/srpg/srpg_winnable.h"

enum { DEFAULT_SPEED = 9, DEFAULT_SCENARIO = 1 };
static const Cell DEFAULT_START = {5, 5};

static const char *const LEVEL_PARTS[] = {"units", "objective", "title", NULL};

static bool check_absent(const json_t *options, const char *name, SrpgMode own_mode, Fault *fault) {
    if (!in_field(options, name))
        return true;
    fault_set(fault, FAULT_BAD_OPTIONS, "wrong_mode", "`%s` is only for the mode `%s`.", name,
              SRPG_MODE_NAMES[own_mode]);
    return fault_blame(fault, name);
}

bool srpg_read_number(const json_t *options, const char *name, int least, int most, int64_t *number,
                      Fault *fault) {
    const json_t *json = in_field(options, name);
    if (!json || in_integer_within(json, least, most, number))
        return true;
    char expected[64];
    snprintf(expected, sizeof expected, "an integer from %d to %d", least, most);
    return fault_expected(fault, FAULT_BAD_OPTIONS, name, expected);
}

static bool read_start(const json_t *json, const SrpgMap *map, Cell *start, Fault *fault) {
    if (!json) {
        *start = srpg_is_on_map(map, DEFAULT_START) ? DEFAULT_START : (Cell){0, 0};
        return true;
    }
    if (!in_cell(json, start))
        return fault_expected(fault, FAULT_BAD_OPTIONS, "start", "a cell, [row, col]");
    if (srpg_is_on_map(map, *start))
        return true;
    fault_set(fault, FAULT_BAD_OPTIONS, "off_board", "`start` is off the map, which ends at [%d,%d].",
              map->rows - 1, map->cols - 1);
    return fault_blame(fault, "start");
}

static bool read_exploring(const json_t *options, SrpgState *state, Fault *fault) {
    const json_t *given_map = in_field(options, "map");
    SrpgMap map = {0};
    Cell start = {0};
    int64_t speed = DEFAULT_SPEED;
    if (!given_map)
        srpg_map_fill(&map, SRPG_STANDARD_ROWS);
    if ((given_map && !srpg_read_stored_map_1(given_map, &map, fault)) ||
        !read_start(in_field(options, "start"), &map, &start, fault) ||
        !srpg_read_number(options, "speed", 0, SRPG_MAX_SPEED, &speed, fault))
        return false;
    *state = srpg_start_exploring(&map, start, (int)speed);
    return true;
}

static bool read_battle(const json_t *options, SrpgState *state, Fault *fault) {
    if (in_field(options, "map"))
        return srpg_read_stored_battle_1(options, state, fault);
    int64_t number = DEFAULT_SCENARIO;
    if (!srpg_read_number(options, "scenario", 1, SRPG_SCENARIO_COUNT, &number, fault))
        return false;
    *state = srpg_start_battle(&SRPG_SCENARIOS[number - 1]);
    return true;
}

// Also refuses the options of the other mode, and a scenario beside a level.
static bool read_mode(const json_t *options, int *mode, Fault *fault) {
    const json_t *name = in_field(options, "mode");
    *mode = name ? in_choice(name, SRPG_MODE_NAMES, SRPG_MODE_COUNT) : SRPG_EXPLORE;
    if (*mode < 0)
        return fault_expected(fault, FAULT_BAD_OPTIONS, "mode", "`explore` or `battle`");
    if (*mode == SRPG_EXPLORE)
        return check_absent(options, "scenario", SRPG_BATTLE, fault) &&
               check_absent(options, "units", SRPG_BATTLE, fault) &&
               check_absent(options, "objective", SRPG_BATTLE, fault);
    bool has_level = in_field(options, "map") || in_field(options, "units") || in_field(options, "objective");
    return check_absent(options, "start", SRPG_EXPLORE, fault) &&
           check_absent(options, "speed", SRPG_EXPLORE, fault) &&
           (!has_level || srpg_check_replaced(options, "scenario", fault));
}

bool srpg_read_options(const json_t *options, SrpgState *start, Fault *fault) {
    int mode = 0;
    return read_mode(options, &mode, fault) &&
           (in_field(options, "map") || srpg_check_no_level(options, LEVEL_PARTS, fault)) &&
           (mode == SRPG_BATTLE ? read_battle : read_exploring)(options, start, fault) &&
           srpg_read_title(options, &start->title, fault);
}

static void write_names(JsonOut *out, const char *key, const char *const *names, int count) {
    out_array(out, key);
    for (int i = 0; i < count; i++)
        out_string(out, NULL, names[i]);
    out_array_end(out);
}

void srpg_write_choices(JsonOut *out) {
    out_int(out, "scenarios", SRPG_SCENARIO_COUNT);
    out_object(out, "map");
    out_int(out, "most_rows", SRPG_MAX_SIZE);
    out_int(out, "most_cols", SRPG_MAX_SIZE);
    out_object_end(out);
    out_int(out, "most_speed", SRPG_MAX_SPEED);
    out_object(out, "level");
    srpg_write_level_limits(out);
    out_int(out, "least_units", SRPG_LEAST_UNITS);
    out_int(out, "most_units", SRPG_MAX_UNITS);
    out_int(out, "latest_advance", SRPG_LATEST_ADVANCE);
    write_names(out, "stances", SRPG_STANCE_NAMES, SRPG_STANCE_COUNT);
    write_names(out, "objectives", SRPG_OBJECTIVE_NAMES, SRPG_OBJECTIVE_COUNT);
    out_object_end(out);
    srpg_write_terrain(out);
    srpg_write_classes(out);
}

static json_t *read_level(const json_t *options, Fault *fault) {
    int mode = 0;
    return read_mode(options, &mode, fault)
               ? srpg_read_new_map(in_field(options, "map"), mode == SRPG_BATTLE, fault)
               : NULL;
}

static bool check_new_level(const json_t *options, Fault *fault) {
    SrpgState start = {0};
    return srpg_read_options(options, &start, fault) &&
           (!start.is_battle || srpg_check_winnable(&start, fault));
}

const GameLevels SRPG_LEVELS = {.option = "map", .read = read_level, .check_new = check_new_level};
