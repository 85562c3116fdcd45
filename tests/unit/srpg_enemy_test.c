// The enemy's choices and the ends of a battle, in small positions.
#include <criterion/criterion.h>

#include "base/memory.h"
#include "games/srpg/srpg_rules.h"

#define ROWS(...) .rows = ((const char *const[]){__VA_ARGS__, NULL})
#define ARMY(...)                                                                                            \
    { (const SrpgPlacement[]){__VA_ARGS__}, COUNT_OF(((const SrpgPlacement[]){__VA_ARGS__})) }

static SrpgEvents play(SrpgState *state, SrpgAction action) {
    SrpgEvents events;
    cr_assert_eq(srpg_apply(state, &action, &events), SRPG_ACCEPTED);
    return events;
}

static SrpgEvents end_turn(SrpgState *state) {
    return play(state, (SrpgAction){.kind = SRPG_END_TURN});
}

static SrpgEvents attack(SrpgState *state, int unit, Cell from, int target) {
    return play(state, (SrpgAction){SRPG_MOVE, {unit, from, true, target}});
}

static bool stands_on(const SrpgState *state, int id, int row, int col) {
    return srpg_is_same_cell(state->field.units[id].at, (Cell){row, col});
}

static bool is_hurt(const SrpgState *state, int id) {
    return state->field.units[id].hp < state->field.units[id].strength.hp;
}

static void assert_end(const SrpgState *state, const SrpgEvents *events, SrpgStatus status, SrpgCause cause) {
    const SrpgEvent *last = &events->list[events->count - 1];
    cr_assert_eq(state->status, status);
    cr_assert_eq(last->kind, status == SRPG_WON ? SRPG_EVENT_WON : SRPG_EVENT_LOST);
    cr_assert_eq(last->cause, cause);
}

static const SrpgScenario BETWEEN_TWO = {
    ROWS("0000000"),
    .player = ARMY({SRPG_KNIGHT, .at = {0, 0}}, {SRPG_ARCHER, .at = {0, 6}}),
    .enemy = ARMY({SRPG_SOLDIER, .at = {0, 2}}),
};

Test(srpg_enemy, picks_the_attack_that_does_most_and_costs_least) {
    SrpgState state = srpg_start_battle(&BETWEEN_TWO);
    end_turn(&state);
    cr_assert(!is_hurt(&state, 0) && is_hurt(&state, 1) && !is_hurt(&state, 2));
}

Test(srpg_enemy, finishes_off_a_weak_unit_rather_than_do_more_damage) {
    SrpgState state = srpg_start_battle(&BETWEEN_TWO);
    state.field.units[0].hp = 4;
    end_turn(&state);
    cr_assert(state.field.units[0].hp == 0 && !is_hurt(&state, 1));
}

Test(srpg_enemy, shoots_first_so_that_the_next_blow_fells_and_draws_no_counter) {
    SrpgScenario scenario = {
        ROWS("00000", "00000"),
        .player = ARMY({SRPG_RIDER, .at = {0, 0}}),
        .enemy = ARMY({SRPG_RIDER, .at = {0, 4}}, {SRPG_ARCHER, .at = {1, 4}}),
    };
    SrpgState state = srpg_start_battle(&scenario);
    SrpgEvents events = end_turn(&state);
    cr_assert(!is_hurt(&state, 1) && !is_hurt(&state, 2));
    assert_end(&state, &events, SRPG_LOST, SRPG_BY_ROUT);
}

Test(srpg_enemy, attacks_from_cover) {
    SrpgScenario scenario = {
        ROWS("0000", "2000"),
        .player = ARMY({SRPG_SOLDIER, .at = {0, 0}}),
        .enemy = ARMY({SRPG_SOLDIER, .at = {0, 3}}),
    };
    SrpgState state = srpg_start_battle(&scenario);
    end_turn(&state);
    cr_assert(stands_on(&state, 1, 1, 0));
    cr_assert_eq(state.field.units[1].hp, 20 - (10 - 3 - 2));
}

Test(srpg_enemy, comes_closer_into_cover_but_does_not_linger_in_it) {
    SrpgScenario scenario = {
        ROWS("0000000000000000000000", "1111111112111111111112"),
        .player = ARMY({SRPG_SOLDIER, .at = {0, 1}}),
        .enemy = ARMY({SRPG_SOLDIER, .at = {1, 21}}),
    };
    SrpgState state = srpg_start_battle(&scenario);
    end_turn(&state);
    cr_assert(stands_on(&state, 1, 0, 14));
    end_turn(&state);
    cr_assert(stands_on(&state, 1, 1, 9));
    end_turn(&state);
    cr_assert(is_hurt(&state, 0));
}

Test(srpg_enemy, walks_away_from_its_target_to_get_around_water) {
    for (SrpgClassId class = SRPG_SOLDIER; class <= SRPG_RIDER; class ++) {
        SrpgScenario scenario = {
            ROWS("0555550", "0555550", "0555550", "0555550", "0555550", "0000000"),
            .player = ARMY({SRPG_KNIGHT, .at = {0, 0}}),
            .enemy = ARMY({class, .at = {0, 6}}),
        };
        SrpgState state = srpg_start_battle(&scenario);
        end_turn(&state);
        cr_assert_eq(state.field.units[1].at.row, 5);
        end_turn(&state);
        end_turn(&state);
        cr_assert(is_hurt(&state, 0));
    }
}

Test(srpg_enemy, with_no_way_across_it_comes_to_the_shore) {
    SrpgScenario scenario = {
        ROWS("055000"),
        .player = ARMY({SRPG_SOLDIER, .at = {0, 0}}),
        .enemy = ARMY({SRPG_KNIGHT, .at = {0, 5}}),
    };
    SrpgState state = srpg_start_battle(&scenario);
    end_turn(&state);
    cr_assert(stands_on(&state, 1, 0, 3));
    cr_assert_eq(end_turn(&state).count, 2, "one that stays has no event");
}

Test(srpg_enemy, an_archer_steps_back_to_shoot) {
    SrpgScenario scenario = {
        ROWS("00000"),
        .player = ARMY({SRPG_SOLDIER, .at = {0, 0}}),
        .enemy = ARMY({SRPG_ARCHER, .at = {0, 1}}),
    };
    SrpgState state = srpg_start_battle(&scenario);
    end_turn(&state);
    cr_assert(stands_on(&state, 1, 0, 2) && is_hurt(&state, 0));
}

Test(srpg_enemy, never_loses_the_battle_by_its_own_attack) {
    SrpgScenario scenario = {
        ROWS("000"),
        .player = ARMY({SRPG_KNIGHT, .at = {0, 1}}),
        .enemy = ARMY({SRPG_SOLDIER, .at = {0, 0}}, {SRPG_SOLDIER, .at = {0, 2}}),
    };
    for (int has_leader = 0; has_leader <= 1; has_leader++) {
        SrpgState state = srpg_start_battle(&scenario);
        state.field.units[1].hp = state.field.units[2].hp = 1;
        state.field.units[1].is_leader = has_leader;
        end_turn(&state);
        cr_assert_eq(state.status, SRPG_PLAYING);
        cr_assert_eq(state.field.units[has_leader ? 2 : 1].hp, 0);
    }
}

static const SrpgScenario GARRISON = {
    ROWS("0000000000000000", "0000000000000000"),
    .objective = SRPG_SEIZE,
    .goal = {1, 0},
    .player = ARMY({SRPG_ARCHER, .at = {0, 0}, .is_leader = true}),
    .enemy = ARMY({SRPG_KNIGHT, .at = {0, 10}, .stance = SRPG_WAIT, .advances_on = 3},
                  {SRPG_RIDER, .at = {1, 9}, .stance = SRPG_HOLD, .is_leader = true}),
};

Test(srpg_enemy, one_that_waits_sets_out_in_its_turn_and_one_that_holds_never) {
    SrpgState state = srpg_start_battle(&GARRISON);
    cr_assert(end_turn(&state).count == 2 && end_turn(&state).count == 2);
    end_turn(&state);
    cr_assert(stands_on(&state, 1, 0, 4) && stands_on(&state, 2, 1, 9));
}

Test(srpg_enemy, one_that_waits_is_woken_by_an_attack_or_the_chance_of_one) {
    SrpgState state = srpg_start_battle(&GARRISON);
    state.field.units[1].speed = 1;
    attack(&state, 0, (Cell){0, 7}, 1);
    cr_assert(stands_on(&state, 1, 0, 9) && !is_hurt(&state, 0));

    state = srpg_start_battle(&GARRISON);
    play(&state, (SrpgAction){SRPG_MOVE, {.to = {0, 3}}});
    cr_assert(is_hurt(&state, 0) && state.field.units[1].stance == SRPG_ADVANCE);
}

Test(srpg_enemy, a_battle_ends_at_once_when_a_leader_falls_or_the_goal_is_seized) {
    SrpgState state = srpg_start_battle(&GARRISON);
    SrpgEvents events = play(&state, (SrpgAction){SRPG_MOVE, {.to = GARRISON.goal}});
    assert_end(&state, &events, SRPG_WON, SRPG_BY_SEIZING);

    state = srpg_start_battle(&GARRISON);
    state.field.units[2].hp = 1;
    events = attack(&state, 0, (Cell){0, 7}, 2);
    assert_end(&state, &events, SRPG_WON, SRPG_BY_LEADER);

    state = srpg_start_battle(&GARRISON);
    state.field.units[0].hp = 1;
    events = attack(&state, 0, (Cell){0, 7}, 2);
    assert_end(&state, &events, SRPG_LOST, SRPG_BY_LEADER);
}

Test(srpg_enemy, a_unit_that_falls_on_the_goal_has_not_seized_it) {
    SrpgScenario scenario = {
        ROWS("0000"),
        .objective = SRPG_SEIZE,
        .goal = {0, 2},
        .player = ARMY({SRPG_SOLDIER, .at = {0, 1}}, {SRPG_SOLDIER, .at = {0, 0}}),
        .enemy = ARMY({SRPG_KNIGHT, .at = {0, 3}}),
    };
    SrpgState state = srpg_start_battle(&scenario);
    state.field.units[0].hp = 1;
    attack(&state, 0, scenario.goal, 2);
    cr_assert(state.status == SRPG_PLAYING && srpg_losses(&state) == 1);
}
