// Seeded games of random legal actions, through the table that the core uses.
#include <criterion/criterion.h>

#include "fight_rig.h"
#include "games/duel/duel_game.h"
#include "games/duel/duel_view.h"

enum { GAMES = 60, MOST_ACTIONS = 2 + DUEL_TURN_LIMIT * DUEL_UNIT_COUNT };

static DuelState start(int game) {
    DuelState state;
    DUEL_GAME.start(&state, &(GameSetup){.seed = (uint32_t)game, .rules = 1, .round = 1 + game % 2});
    return state;
}

static GameAction random_army(const DuelState *state, int side, Random *random) {
    Cell zone[DUEL_MAX_CELLS];
    int count = duel_list_zone(&state->ground.zones[side], zone);
    DuelArmy army = {.count = DUEL_ARMY_SIZE};
    do {
        int leader = random_below(random, DUEL_ARMY_SIZE);
        for (int i = 0; i < DUEL_ARMY_SIZE; i++)
            army.units[i] = (SrpgPlacement){random_below(random, SRPG_CLASS_COUNT),
                                            zone[random_below(random, count)], .is_leader = i == leader};
    } while (duel_check_army(&state->field.map, &state->ground.zones[side], &army) != DUEL_SOUND_ARMY);
    JsonOut out = {0};
    out_object(&out, NULL);
    out_string(&out, "kind", "deploy");
    duel_write_army(&army, "units", &out);
    out_object_end(&out);
    return fight_action(&DUEL_GAME, fight_parse(&out));
}

static void play_at_random(DuelState *state, int seat, Random *random, int *counters) {
    if (state->status == DUEL_PLAYING) {
        fight_at_random(&DUEL_GAME, state, seat, random, counters);
        return;
    }
    GameAction action = random_army(state, seat, random);
    json_decref(fight_apply(&DUEL_GAME, state, &action, seat));
}

Test(duel_property, random_games_end_and_go_as_foreseen) {
    int by_cause[DUEL_CAUSE_COUNT] = {0};
    int counters = 0;
    for (int game = 0; game < GAMES; game++) {
        Random random = {(uint64_t)game};
        DuelState state = start(game);
        for (int actions = 0; !DUEL_GAME.is_over(&state); actions++) {
            cr_assert_lt(actions, MOST_ACTIONS);
            int seat = seat_first(DUEL_GAME.turns->waits_for(&state));
            play_at_random(&state, seat, &random, &counters);
        }
        by_cause[state.cause]++;
    }
    cr_expect(by_cause[DUEL_BY_LEADER] && by_cause[DUEL_BY_TURN_LIMIT] && counters > GAMES,
              "the games are varied");
}

// All that a viewer can learn: the state, and the answer to each kind of query about each unit.
static json_t *all_seen(const DuelState *state, int viewer) {
    DuelState copy = *state;
    DUEL_GAME.views->hide(&copy, viewer);
    json_t *seen = json_pack("[o]", fight_state(&DUEL_GAME, &copy));
    const char *kinds[] = {"targets", "forecast", "threats", "route"};
    for (int i = 0; i < 4 * DUEL_UNIT_COUNT * DUEL_SIDE_COUNT; i++) {
        int unit = i / 4 % DUEL_UNIT_COUNT;
        int side = i / 4 / DUEL_UNIT_COUNT;
        Cell zone[DUEL_MAX_CELLS];
        duel_list_zone(&state->ground.zones[side], zone);
        Cell to = zone[unit];
        json_t *query =
            json_pack("{ss si si ss s[ii]}", "kind", kinds[i % 4], "unit", unit, "target",
                      DUEL_UNIT_COUNT - 1 - unit, "side", DUEL_SIDE_NAMES[side], "to", to.row, to.col);
        json_array_append_new(seen, fight_ask(&DUEL_GAME, &copy, query));
    }
    return seen;
}

Test(duel_property, nobody_else_can_tell_two_secret_armies_apart) {
    for (int game = 0; game < GAMES / 3; game++) {
        Random random = {(uint64_t)game};
        int side = game / 2 % 2;
        DuelState states[] = {start(game), start(game)};
        GameAction armies[] = {random_army(states, side, &random), random_army(states, side, &random)};
        fight_assert_same(fight_apply(&DUEL_GAME, &states[0], &armies[0], side),
                          fight_apply(&DUEL_GAME, &states[1], &armies[1], side));
        cr_assert(DUEL_GAME.views->differ(states) && DUEL_GAME.views->has_secret(states));
        fight_assert_same(all_seen(&states[0], !side), all_seen(&states[1], !side));
        fight_assert_same(all_seen(&states[0], GAME_SPECTATOR), all_seen(&states[1], GAME_SPECTATOR));

        json_t *own[] = {all_seen(&states[0], side), all_seen(&states[1], side)};
        cr_assert(!json_equal(own[0], own[1]), "its own side can");
        json_decref(own[0]);
        json_decref(own[1]);

        // The core gives the bot its own view. It would make nothing of more.
        states[0].setup.strength = states[1].setup.strength = (DuelStrength)(game % 2);
        GameAction chosen[] = {DUEL_GAME.bot->choose(&states[0], !side),
                               DUEL_GAME.bot->choose(&states[1], !side)};
        cr_assert_arr_eq(chosen[0].detail, chosen[1].detail, sizeof chosen[0].detail);
    }
}

Test(duel_property, a_round_that_is_stopped_shows_what_was_deployed) {
    DuelState state = start(0);
    GameAction army = random_army(&state, DUEL_RED, &(Random){0});
    json_decref(fight_apply(&DUEL_GAME, &state, &army, DUEL_RED));
    DUEL_GAME.turns->stop(&state, NULL);
    cr_expect(DUEL_GAME.is_over(&state) && !DUEL_GAME.views->differ(&state) &&
              !DUEL_GAME.views->has_secret(&state));
    json_t *shown = fight_state(&DUEL_GAME, &state);
    cr_expect_eq(json_array_size(in_field(shown, "units")), DUEL_ARMY_SIZE);
    cr_expect_eq(json_array_size(in_field(shown, "fallen")), 0);
    json_decref(shown);
}
