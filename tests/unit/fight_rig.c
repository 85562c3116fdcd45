#include "fight_rig.h"

#include <criterion/criterion.h>
#include <string.h>

json_t *fight_parse(JsonOut *out) {
    json_t *json = in_parse(out->text.bytes, out->text.length, NULL);
    buffer_free(&out->text);
    cr_assert_not_null(json);
    return json;
}

void fight_assert_same(json_t *a, json_t *b) {
    cr_assert(json_equal(a, b));
    json_decref(a);
    json_decref(b);
}

json_t *fight_state(const Game *game, const void *state) {
    JsonOut out = {0};
    game_write_state(game, state, &out, NULL);
    return fight_parse(&out);
}

GameAction fight_action(const Game *game, json_t *json) {
    GameAction action;
    cr_assert(game_read_action(game, json, &action, &(Fault){0}));
    json_decref(json);
    return action;
}

GameAction fight_as_logged(const Game *game, const GameAction *action) {
    JsonOut out = {0};
    game_write_action(game, action, &out);
    return fight_action(game, fight_parse(&out));
}

json_t *fight_apply(const Game *game, void *state, const GameAction *action, int seat) {
    JsonOut out = {0};
    Fault fault = {0};
    out_array(&out, NULL);
    cr_assert_eq(game->apply(state, action, seat, &out, &fault), GAME_SHOWN, "%s", fault.message);
    out_array_end(&out);
    return fight_parse(&out);
}

json_t *fight_ask(const Game *game, const void *state, json_t *query) {
    JsonOut out = {0};
    Fault fault = {0};
    out_object(&out, NULL);
    if (!game->answer(state, query, &out, &fault))
        out_string(&out, "refused", fault.message);
    out_object_end(&out);
    json_decref(query);
    return fight_parse(&out);
}

static json_t *pick(const json_t *list, Random *random) {
    return json_array_get(list, (size_t)random_below(random, (int)json_array_size(list)));
}

// Mostly an attack, if there is one.
static json_t *random_move(json_t *shown, const char *side, Random *random) {
    const json_t *unit = NULL;
    do
        unit = pick(in_field(shown, "units"), random);
    while (strcmp(in_text(in_field(unit, "side")), side) != 0 || json_is_true(in_field(unit, "acted")));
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

GameAction fight_at_random(const Game *game, void *state, int seat, Random *random, int *counters) {
    json_t *move = NULL;
    if (random_below(random, 12))
        move = random_move(fight_state(game, state), game->seats.names[seat], random);
    json_t *forecast =
        fight_ask(game, state,
                  json_pack("{ss sO? sO? sO?}", "kind", "forecast", "unit", in_field(move, "unit"), "from",
                            in_field(move, "to"), "target", in_field(move, "target")));
    GameAction action = fight_action(game, move ? move : json_pack("{ss}", "kind", "end_turn"));
    json_t *events = fight_apply(game, state, &action, seat);
    assert_as_foreseen(in_field(forecast, "strike"), json_array_get(events, 1));
    // Without a strike, the third event may be one of the enemy's turn.
    if (in_field(forecast, "strike"))
        assert_as_foreseen(in_field(forecast, "counter"), json_array_get(events, 2));
    *counters += in_field(forecast, "counter") != NULL;
    json_decref(events);
    json_decref(forecast);
    return action;
}
