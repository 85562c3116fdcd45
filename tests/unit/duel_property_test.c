// Seeded games of random legal actions, through the table that the core uses.
#include <criterion/criterion.h>
#include <string.h>

#include "base/random.h"
#include "games/duel/duel_game.h"
#include "games/duel/duel_view.h"

enum { GAMES = 60, MOST_ACTIONS = 2 + DUEL_TURN_LIMIT * DUEL_UNIT_COUNT };

static DuelState start(int game) {
    DuelState state;
    DUEL_GAME.start(&state, &(GameSetup){.seed = (uint32_t)game, .rules = 1, .round = 1 + game % 2});
    return state;
}

// Takes the text out of `out`.
static json_t *parse(JsonOut *out) {
    json_t *json = in_parse(out->text.bytes, out->text.length, NULL);
    buffer_free(&out->text);
    cr_assert_not_null(json);
    return json;
}

static json_t *state_of(const DuelState *state) {
    JsonOut out = {0};
    game_write_state(&DUEL_GAME, state, &out, NULL);
    return parse(&out);
}

static void assert_same(json_t *a, json_t *b) {
    cr_assert(json_equal(a, b));
    json_decref(a);
    json_decref(b);
}

// Releases `json`.
static GameAction action_of(json_t *json) {
    GameAction action;
    cr_assert(game_read_action(&DUEL_GAME, json, &action, &(Fault){0}));
    json_decref(json);
    return action;
}

static GameAction as_logged(const GameAction *action) {
    JsonOut out = {0};
    game_write_action(&DUEL_GAME, action, &out);
    return action_of(parse(&out));
}

static json_t *events_of(DuelState *state, const GameAction *action, int seat) {
    JsonOut out = {0};
    Fault fault = {0};
    out_array(&out, NULL);
    cr_assert_eq(DUEL_GAME.apply(state, action, seat, &out, &fault), GAME_SHOWN, "%s", fault.message);
    out_array_end(&out);
    return parse(&out);
}

// The result, or the words of the refusal. Releases `query`.
static json_t *ask(const DuelState *state, json_t *query) {
    JsonOut out = {0};
    Fault fault = {0};
    out_object(&out, NULL);
    if (!DUEL_GAME.answer(state, query, &out, &fault))
        out_string(&out, "refused", fault.message);
    out_object_end(&out);
    json_decref(query);
    return parse(&out);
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
    return action_of(parse(&out));
}

static json_t *pick(const json_t *list, Random *random) {
    return json_array_get(list, (size_t)random_below(random, (int)json_array_size(list)));
}

// One of those that the state offers, as a client would find it. Mostly an attack, if there is one.
static json_t *random_move(const DuelState *state, Random *random) {
    json_t *shown = state_of(state);
    const json_t *unit = NULL;
    do
        unit = pick(in_field(shown, "units"), random);
    while (!json_equal(in_field(unit, "side"), in_field(shown, "to_move")) ||
           json_is_true(in_field(unit, "acted")));
    const json_t *attack = random_below(random, 4) ? pick(in_field(unit, "attacks"), random) : NULL;
    json_t *to = attack ? pick(in_field(attack, "from"), random)
                        : in_field(pick(in_field(unit, "range"), random), "at");
    json_t *move = json_pack("{ss sO sO sO?}", "kind", "move", "unit", in_field(unit, "id"), "to", to,
                             "target", in_field(attack, "target"));
    json_decref(shown);
    return move;
}

static void assert_as_foreseen(const json_t *blow, const json_t *event) {
    const char *kind = in_text(in_field(event, "kind"));
    cr_assert_eq(blow != NULL, kind && strcmp(kind, "unit_struck") == 0);
    cr_assert(!blow || (json_equal(in_field(blow, "damage"), in_field(event, "damage")) &&
                        json_equal(in_field(blow, "hp"), in_field(event, "hp"))));
}

// Gives the action that it took, and counts the strikes back.
static GameAction play_at_random(DuelState *state, int seat, Random *random, int *counters) {
    bool moves = state->status == DUEL_PLAYING && random_below(random, 12);
    json_t *move = moves ? random_move(state, random) : NULL;
    json_t *forecast =
        ask(state, json_pack("{ss sO? sO? sO?}", "kind", "forecast", "unit", in_field(move, "unit"), "from",
                             in_field(move, "to"), "target", in_field(move, "target")));
    GameAction action = state->status == DUEL_DEPLOYING
                            ? random_army(state, seat, random)
                            : action_of(move ? move : json_pack("{ss}", "kind", "end_turn"));
    json_t *events = events_of(state, &action, seat);
    assert_as_foreseen(in_field(forecast, "strike"), json_array_get(events, 1));
    assert_as_foreseen(in_field(forecast, "counter"), json_array_get(events, 2));
    *counters += in_field(forecast, "counter") != NULL;
    json_decref(events);
    json_decref(forecast);
    return action;
}

Test(duel_property, random_games_end_go_as_foreseen_and_replay_the_same) {
    int by_cause[DUEL_CAUSE_COUNT] = {0};
    int counters = 0;
    for (int game = 0; game < GAMES; game++) {
        Random random = {(uint64_t)game};
        DuelState state = start(game);
        DuelState replayed = start(game);
        for (int actions = 0; !DUEL_GAME.is_over(&state); actions++) {
            cr_assert_lt(actions, MOST_ACTIONS);
            int seat = seat_first(DUEL_GAME.turns->waits_for(&state));
            GameAction action = play_at_random(&state, seat, &random, &counters);
            GameAction logged = as_logged(&action);
            cr_assert_eq(DUEL_GAME.apply(&replayed, &logged, seat, NULL, &(Fault){0}), GAME_SHOWN);
        }
        assert_same(state_of(&state), state_of(&replayed));
        by_cause[state.cause]++;
    }
    cr_expect(by_cause[DUEL_BY_LEADER] && by_cause[DUEL_BY_TURN_LIMIT] && counters > GAMES,
              "the games are varied");
}

// All that a viewer can learn: the state, and the answer to each kind of query about each unit.
static json_t *all_seen(const DuelState *state, int viewer) {
    DuelState copy = *state;
    DUEL_GAME.views->hide(&copy, viewer);
    json_t *seen = json_pack("[o]", state_of(&copy));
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
        json_array_append_new(seen, ask(&copy, query));
    }
    return seen;
}

Test(duel_property, nobody_else_can_tell_two_secret_armies_apart) {
    for (int game = 0; game < GAMES / 3; game++) {
        Random random = {(uint64_t)game};
        int side = game / 2 % 2;
        DuelState states[] = {start(game), start(game)};
        GameAction armies[] = {random_army(states, side, &random), random_army(states, side, &random)};
        assert_same(events_of(&states[0], &armies[0], side), events_of(&states[1], &armies[1], side));
        cr_assert(DUEL_GAME.views->differ(states) && DUEL_GAME.views->has_secret(states));
        assert_same(all_seen(&states[0], !side), all_seen(&states[1], !side));
        assert_same(all_seen(&states[0], GAME_SPECTATOR), all_seen(&states[1], GAME_SPECTATOR));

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
    json_decref(events_of(&state, &army, DUEL_RED));
    DUEL_GAME.turns->stop(&state, NULL);
    cr_expect(DUEL_GAME.is_over(&state) && !DUEL_GAME.views->differ(&state) &&
              !DUEL_GAME.views->has_secret(&state));
    json_t *shown = state_of(&state);
    cr_expect_eq(json_array_size(in_field(shown, "units")), DUEL_ARMY_SIZE);
    cr_expect_eq(json_array_size(in_field(shown, "fallen")), 0);
    json_decref(shown);
}
