// The scenarios are well formed, and as hard as they are meant to be.
#include <criterion/criterion.h>
#include <string.h>

#include "srpg_players.h"

static void assert_is_rectangle(const char *const *rows) {
    for (int row = 0; rows[row]; row++) {
        cr_assert_eq(strlen(rows[row]), strlen(rows[0]), "%s", rows[row]);
        cr_assert_eq(strspn(rows[row], "012345"), strlen(rows[0]), "%s", rows[row]);
    }
}

Test(srpg_scenarios, every_unit_has_a_cell_of_its_own_that_it_could_enter) {
    for (int i = 0; i < SRPG_SCENARIO_COUNT; i++) {
        const SrpgScenario *scenario = &SRPG_SCENARIOS[i];
        assert_is_rectangle(scenario->rows);
        SrpgField field = srpg_start_battle(scenario).field;
        int enemy_leaders = 0;
        for (const SrpgUnit *unit = field.units; unit < field.units + field.unit_count; unit++) {
            cr_assert(srpg_is_on_map(&field.map, unit->at) && srpg_is_free_for(&field, unit, unit->at) &&
                          srpg_class_of(unit)->costs[srpg_terrain_at(&field.map, unit->at)] !=
                              SRPG_IMPASSABLE,
                      "%s, unit %d", scenario->name, unit->id);
            enemy_leaders += unit->side == SRPG_ENEMY && unit->is_leader;
        }
        cr_assert_eq(enemy_leaders, scenario->objective == SRPG_DEFEAT_LEADER);
    }
}

Test(srpg_scenarios, the_classes_keep_within_what_the_search_allows_for) {
    for (int id = 0; id < SRPG_CLASS_COUNT; id++) {
        cr_assert_leq(SRPG_CLASSES[id].speed, SRPG_MAX_SPEED);
        for (int terrain = 0; terrain < SRPG_TERRAIN_COUNT; terrain++)
            cr_assert_leq(SRPG_CLASSES[id].costs[terrain], SRPG_MAX_STEP_COST);
    }
}

Test(srpg_scenarios, only_ending_turns_loses_each_within_100_turns) {
    for (int i = 0; i < SRPG_SCENARIO_COUNT; i++)
        cr_assert_eq(srpg_only_end_turns(&SRPG_SCENARIOS[i]).status, SRPG_LOST, "scenario %d", i + 1);
}

static void assert_every_charger_ends(int number, SrpgStatus status) {
    for (int charger = 0; charger < srpg_charger_count(); charger++)
        cr_assert_eq(srpg_charge(&SRPG_SCENARIOS[number - 1], charger).status, status, "charger %d", charger);
}

Test(srpg_scenarios, every_way_of_charging_wins_scenario_1) {
    assert_every_charger_ends(1, SRPG_WON);
}

Test(srpg_scenarios, every_way_of_charging_loses_scenario_4) {
    assert_every_charger_ends(4, SRPG_LOST);
}

Test(srpg_scenarios, every_way_of_charging_loses_scenario_5) {
    assert_every_charger_ends(5, SRPG_LOST);
}
