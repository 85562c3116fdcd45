// Each rule and refusal of Duel, on a small arena where every unit is soon anywhere.
#include <criterion/criterion.h>
#include <string.h>

#include "games/duel/duel_rules.h"

// clang-format off
static const char *const ROWS[] = {
    "400000",
    "000000",
    "000000",
    "000000",
    "000004",
    NULL,
};
// clang-format on

enum { SOLDIER, KNIGHT, RIDER, ARCHER, FLIER, RED = DUEL_ARMY_SIZE, NO_TARGET = -1 };

static const DuelArena YARD = {
    "yard",
    ROWS,
    .zone_corners = {{4, 0}, {4, 5}},
    .flag_count = 3,
    .flags = {{2, 0}, {2, 2}, {2, 5}},
    .suggested = {{SRPG_SOLDIER, {4, 0}, .is_leader = true},
                  {SRPG_KNIGHT, {4, 1}},
                  {SRPG_RIDER, {4, 2}},
                  {SRPG_ARCHER, {4, 3}},
                  {SRPG_FLIER, {4, 4}}},
};

static DuelEvents deploy(DuelState *state, SrpgSide side) {
    DuelEvents events = {0};
    cr_assert_eq(duel_deploy(state, side, &state->ground.suggested[side], &events), DUEL_SOUND_ARMY);
    return events;
}

static DuelState deploying(void) {
    return duel_start(&(DuelSetup){&YARD, .first = DUEL_BLUE});
}

static DuelState playing(SrpgSide first) {
    DuelState state = duel_start(&(DuelSetup){&YARD, .first = first});
    deploy(&state, DUEL_BLUE);
    deploy(&state, DUEL_RED);
    return state;
}

static DuelEvents move(DuelState *state, int unit, Cell to, int target) {
    DuelEvents events = {0};
    cr_assert_eq(duel_move(state, &(SrpgOrder){unit, to, target != NO_TARGET, target}, &events),
                 SRPG_ACCEPTED);
    return events;
}

static DuelEvents end_turns(DuelState *state, int count) {
    DuelEvents events = {0};
    for (int i = 0; i < count; i++) {
        cr_assert_eq(state->status, DUEL_PLAYING);
        events = (DuelEvents){0};
        duel_end_turn(state, &events);
    }
    return events;
}

static void expect_end(const DuelState *state, DuelEvents events, int winner, DuelCause cause) {
    cr_expect(events.has_ended && state->status == DUEL_OVER && duel_to_move(state) == DUEL_NOBODY);
    cr_expect_eq(state->winner, winner);
    cr_expect_eq(state->cause, cause);
}

static void expect_refusal(const DuelArmy *army, DuelArmyVerdict verdict) {
    DuelState state = deploying();
    cr_expect_eq(duel_deploy(&state, DUEL_BLUE, army, &(DuelEvents){0}), verdict);
    cr_expect(!state.has_deployed[DUEL_BLUE] && srpg_count_standing(&state.field, DUEL_BLUE) == 0);
}

// Each step adds a fault that comes before those that the army has.
Test(duel_rules, an_army_is_refused_for_the_first_of_its_faults) {
    DuelArmy army = deploying().ground.suggested[DUEL_BLUE];
    army.units[KNIGHT].at = (Cell){4, 5};
    expect_refusal(&army, DUEL_BAD_TERRAIN);
    army.units[FLIER].at = army.units[ARCHER].at;
    expect_refusal(&army, DUEL_SHARED_CELL);
    for (int row = -1; row <= 5; row += row == 3 ? 2 : 1) {
        army.units[RIDER].at = (Cell){row, 2};
        expect_refusal(&army, DUEL_OUTSIDE_ZONE);
    }
    army.units[FLIER].is_leader = true;
    expect_refusal(&army, DUEL_LEADER_COUNT);
    army.units[FLIER].is_leader = army.units[SOLDIER].is_leader = false;
    expect_refusal(&army, DUEL_LEADER_COUNT);
    army.units[FLIER].class_id = army.units[ARCHER].class_id = SRPG_RIDER;
    expect_refusal(&army, DUEL_TOO_MANY_OF_CLASS);
    army.count = DUEL_ARMY_SIZE - 1;
    expect_refusal(&army, DUEL_WRONG_SIZE);
    army.count = DUEL_ARMY_SIZE + 1;
    expect_refusal(&army, DUEL_WRONG_SIZE);
}

Test(duel_rules, two_of_a_class_and_a_flier_on_a_mountain_are_sound_and_any_unit_may_lead) {
    DuelState state = deploying();
    DuelArmy army = state.ground.suggested[DUEL_BLUE];
    army.units[SOLDIER] = (SrpgPlacement){SRPG_FLIER, .at = {4, 5}};
    army.units[ARCHER].is_leader = true;
    cr_assert_eq(duel_deploy(&state, DUEL_BLUE, &army, &(DuelEvents){0}), DUEL_SOUND_ARMY);
    const SrpgUnit *leader = &state.field.units[ARCHER];
    cr_expect(leader->hp == 20 && leader->strength.attack == 11 && leader->strength.defence == 2);
    cr_expect_eq(state.field.units[SOLDIER].hp, 16);
}

Test(duel_rules, each_side_deploys_once_in_either_order_and_then_the_first_begins) {
    DuelState state = deploying();
    DuelEvents events = deploy(&state, DUEL_RED);
    cr_expect(events.has_deployed && !events.has_revealed && !events.has_begun_turn);
    cr_expect(state.status == DUEL_DEPLOYING && duel_to_move(&state) == DUEL_NOBODY);
    cr_expect_eq(duel_deploy(&state, DUEL_RED, &(DuelArmy){0}, &events), DUEL_ALREADY_DEPLOYED);
    events = deploy(&state, DUEL_BLUE);
    cr_expect(events.has_revealed && events.has_begun_turn && !events.has_scored);
    cr_expect(duel_to_move(&state) == DUEL_BLUE && state.this_turn.number == 1);
    for (int id = 0; id < DUEL_UNIT_COUNT; id++)
        cr_expect(state.field.units[id].id == id &&
                  state.field.units[id].side == (id < RED ? DUEL_BLUE : DUEL_RED));
    cr_expect_eq(duel_deploy(&state, DUEL_BLUE, &state.ground.suggested[DUEL_BLUE], &events),
                 DUEL_ALREADY_DEPLOYED);
}

Test(duel_rules, the_turn_counts_up_when_the_first_side_moves_again) {
    for (SrpgSide first = DUEL_BLUE; first <= DUEL_RED; first++) {
        DuelState state = playing(first);
        cr_expect(duel_to_move(&state) == (int)first && state.last_turn.number == 0);
        end_turns(&state, 1);
        cr_expect(duel_to_move(&state) == (int)duel_other(first) && state.this_turn.number == 1);
        end_turns(&state, 1);
        cr_expect(duel_to_move(&state) == (int)first && state.this_turn.number == 2);
    }
}

Test(duel_rules, either_side_moves_only_its_own_units_and_each_once) {
    DuelState state = playing(DUEL_RED);
    cr_expect_eq(duel_move(&state, &(SrpgOrder){RIDER, .to = {3, 2}}, &(DuelEvents){0}), SRPG_ENEMY_UNIT);
    cr_expect_eq(duel_move(&state, &(SrpgOrder){RED + RIDER, {1, 2}, true, RED + ARCHER}, &(DuelEvents){0}),
                 SRPG_FRIENDLY_TARGET);
    move(&state, RED + RIDER, (Cell){1, 3}, NO_TARGET);
    cr_expect_eq(duel_move(&state, &(SrpgOrder){RED + RIDER, .to = {1, 2}}, &(DuelEvents){0}),
                 SRPG_ALREADY_ACTED);
    end_turns(&state, 2);
    move(&state, RED + RIDER, (Cell){1, 2}, NO_TARGET);
}

Test(duel_rules, the_last_unit_that_stands_ends_the_turn_which_is_kept) {
    DuelState state = playing(DUEL_BLUE);
    state.field.units[FLIER].hp = 0;
    for (int id = SOLDIER; id <= ARCHER; id++)
        cr_expect_eq(move(&state, id, (Cell){3, id}, NO_TARGET).has_begun_turn, id == ARCHER);
    const DuelTurn *last = &state.last_turn;
    cr_expect(last->side == DUEL_BLUE && last->number == 1 && last->event_count == 4);
    cr_expect(last->events[3].kind == SRPG_EVENT_MOVED && last->events[3].unit == ARCHER);
    cr_expect(duel_to_move(&state) == DUEL_RED && state.this_turn.event_count == 0);
}

Test(duel_rules, only_more_flags_at_the_start_of_ones_own_turn_score) {
    DuelState state = playing(DUEL_BLUE);
    move(&state, SOLDIER, (Cell){2, 0}, NO_TARGET);
    cr_expect(!end_turns(&state, 1).has_scored, "it is red's turn that begins");
    cr_expect(end_turns(&state, 1).has_scored && state.points[DUEL_BLUE] == 1);
    end_turns(&state, 1);
    move(&state, RED + SOLDIER, (Cell){2, 5}, NO_TARGET);
    end_turns(&state, 2);
    cr_expect(state.points[DUEL_BLUE] == 1 && state.points[DUEL_RED] == 0, "one flag each");
    move(&state, RED + RIDER, (Cell){2, 2}, NO_TARGET);
    end_turns(&state, 1);
    move(&state, SOLDIER, (Cell){3, 0}, NO_TARGET);
    end_turns(&state, 1);
    cr_expect(state.points[DUEL_BLUE] == 1 && state.points[DUEL_RED] == 1, "two more flags are one point");
    cr_expect_eq(duel_holder(&state.field, (Cell){2, 0}), DUEL_NOBODY, "a flag is not kept once it is left");
}

Test(duel_rules, a_unit_that_falls_on_a_flag_holds_it_no_more) {
    DuelState state = playing(DUEL_BLUE);
    move(&state, RIDER, (Cell){2, 2}, NO_TARGET);
    end_turns(&state, 1);
    state.field.units[RIDER].hp = 1;
    cr_expect(!move(&state, RED + ARCHER, (Cell){0, 2}, RIDER).has_ended);
    cr_expect(!end_turns(&state, 1).has_scored);
}

Test(duel_rules, enough_points_win) {
    DuelState state = playing(DUEL_RED);
    move(&state, RED + RIDER, (Cell){2, 2}, NO_TARGET);
    expect_end(&state, end_turns(&state, 2 * DUEL_POINTS_TO_WIN), DUEL_RED, DUEL_BY_FLAG);
    cr_expect_eq(state.points[DUEL_RED], DUEL_POINTS_TO_WIN);
}

Test(duel_rules, a_side_loses_when_its_leader_is_struck_down_or_struck_back) {
    DuelState state = playing(DUEL_BLUE);
    state.field.units[RED + SOLDIER].hp = 1;
    expect_end(&state, move(&state, RIDER, (Cell){1, 5}, RED + SOLDIER), DUEL_BLUE, DUEL_BY_LEADER);

    state = playing(DUEL_BLUE);
    state.field.units[SOLDIER].hp = 1;
    for (int id = KNIGHT; id <= FLIER; id++)
        move(&state, id, (Cell){3, id}, NO_TARGET);
    DuelEvents events = move(&state, SOLDIER, (Cell){1, 1}, RED + FLIER);
    expect_end(&state, events, DUEL_RED, DUEL_BY_LEADER);
    cr_expect(!events.has_begun_turn, "though it was the last to act");
}

Test(duel_rules, at_the_limit_more_points_win_then_more_hit_points_and_else_nobody) {
    const struct {
        int red_points;
        int red_wounds;
        int winner;
    } cases[] = {{1, 5, DUEL_RED}, {0, 5, DUEL_BLUE}, {0, -1, DUEL_RED}, {0, 0, DUEL_NOBODY}};
    for (int i = 0; i < 8; i++) {
        DuelState state = playing((SrpgSide)(i % 2));
        state.points[DUEL_RED] = cases[i / 2].red_points;
        state.field.units[RED + KNIGHT].hp -= cases[i / 2].red_wounds;
        DuelEvents events = end_turns(&state, 2 * DUEL_TURN_LIMIT);
        expect_end(&state, events, cases[i / 2].winner, DUEL_BY_TURN_LIMIT);
        cr_expect(!events.has_begun_turn && state.this_turn.number == DUEL_TURN_LIMIT);
    }
}

Test(duel_rules, a_flag_taken_in_the_last_turn_scores_nothing) {
    DuelState state = playing(DUEL_BLUE);
    end_turns(&state, 2 * DUEL_TURN_LIMIT - 2);
    move(&state, RIDER, (Cell){2, 2}, NO_TARGET);
    expect_end(&state, end_turns(&state, 2), DUEL_NOBODY, DUEL_BY_TURN_LIMIT);
}
