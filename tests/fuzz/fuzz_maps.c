// What people paste: an SRPG map or a Driller field. An input is tried as both, as one text and, if
// it is JSON, as that value. An object is also tried as the options of a battle and of a duel.
#include <string.h>

#include "protocol/message.h"
#include "target.h"

enum { DRILLER_TICKS = 200, LEVEL_ACTIONS = 8 };

// The cause quotes the input, and must still be fit to send.
static void check_refusal(const Fault *fault, const char *option) {
    REQUIRE(fault->code == FAULT_BAD_OPTIONS && strcmp(fault->field, option) == 0 && fault->line >= 0);
    JsonOut out = {0};
    out_object(&out, NULL);
    message_write_fault(&out, fault);
    out_object_end(&out);
    json_decref(fuzz_take_output(&out));
}

// The plain options, or NULL.
static json_t *read_new(const Game *game, json_t *level) {
    json_t *given = json_pack("{sO}", game->levels->option, level);
    Fault fault;
    json_t *options = game_read_new_options(game, given, &fault);
    if (!options)
        check_refusal(&fault, game->levels->option);
    json_decref(given);
    return options;
}

// Also requires that the plain form is plain already.
static json_t *start_new(const char *game_name, json_t *level, Play *play) {
    const Game *game = game_find(game_name);
    json_t *options = read_new(game, level);
    if (!options)
        return NULL;
    json_t *rows = json_incref(in_field(options, game->levels->option));
    *play = play_start(game, &(GameSetup){options, 0, game->rules, 1});
    fuzz_require_same(options, read_new(game, rows));
    return rows;
}

// The digits of the rows come in the text's order. Only a name, a comment or an `=` can excuse a lost one.
static void check_digits(const json_t *text, const json_t *rows) {
    const char *next = in_text(text);
    for (const char *byte = next; byte && *byte; byte++)
        if ((unsigned char)*byte >= 0x80U)
            return;
    if (!next)
        return;
    bool may_skip = next[strspn(next, "0123456789 \t\r\n,;\"'`[]{}()+.|")] != '\0';
    for (size_t i = 0; i < json_array_size(rows); i++)
        for (const char *digit = json_string_value(json_array_get(rows, i)); *digit; digit++) {
            next = may_skip ? strchr(next, *digit) : strpbrk(next, "0123456789");
            REQUIRE(next && *next++ == *digit);
        }
    REQUIRE(may_skip || !strpbrk(next, "0123456789"));
}

// The reader of stored maps finds the same rows in the plain form.
static void try_as_map(json_t *value) {
    Play play;
    json_t *rows = start_new("srpg", value, &play);
    if (!rows)
        return;
    check_digits(value, rows);
    json_t *state = fuzz_view(&play);
    fuzz_require_same(rows, json_incref(in_field(state, "map")));
    json_decref(state);
    play_free(&play);
}

// A replay file may hold a level as it was pasted.
static void try_as_stored(const char *game_name, json_t *level) {
    const Game *game = game_find(game_name);
    json_t *options = json_pack("{sO}", game->levels->option, level);
    Fault fault;
    if (!game_check_options(game, options, &fault))
        check_refusal(&fault, game->levels->option);
    json_decref(options);
}

static void act(Play *play, json_t *action) {
    REQUIRE(play_logged(play, 0, "player", action, &(Fault){0}));
    json_decref(action);
}

// Drilling down tick by tick, with events, ends where it does when the quiet ticks are skipped.
static void try_as_field(json_t *value) {
    Play play;
    json_t *rows = start_new("driller", value, &play);
    if (!rows)
        return;
    json_decref(rows);
    act(&play, json_pack("{ss}", "kind", "resume"));
    act(&play, json_pack("{ssss}", "kind", "steer", "dir", "down"));
    Play stepped = play_copy(&play);
    JsonOut out = {0};
    out_object(&out, NULL);
    out_array(&out, "events");
    for (int64_t tick = 1; tick <= DRILLER_TICKS && play_is_running(&stepped); tick++)
        stepped.game->ticks->advance(stepped.state, tick, &out);
    out_array_end(&out);
    out_object_end(&out);
    json_decref(fuzz_take_output(&out));

    play_run_until(&play, DRILLER_TICKS);
    fuzz_require_same(fuzz_view(&play), fuzz_view(&stepped));
    play_free(&stepped);
    play_free(&play);
}

// In a battle the enemy plays while the player ends its turns. In a duel the bot plays both sides.
static void play_level(Play *play) {
    const Game *game = play->game;
    for (int i = 0; i < LEVEL_ACTIONS && !game->is_over(play->state); i++) {
        json_t *end_turn = json_pack("{ss}", "kind", "end_turn");
        int seat = game->turns ? seat_first(game->turns->waits_for(play->state)) : 0;
        GameAction action;
        if (game->bot)
            action = game->bot->choose(play->state, seat);
        else
            REQUIRE(game_read_action(game, end_turn, &action, &(Fault){0}));
        json_decref(end_turn);
        REQUIRE(game->apply(play->state, &action, seat, NULL, &(Fault){0}) == GAME_SHOWN);
    }
    json_decref(fuzz_view(play));
}

// What is taken for a new room is plain after one reading, opens as a stored level, and plays.
static void try_as_level(const char *game_name, json_t *given) {
    const Game *game = game_find(game_name);
    Fault fault;
    if (!game_check_options(game, given, &fault))
        check_refusal(&fault, fault.field);
    json_t *options = game_read_new_options(game, given, &fault);
    if (!options) {
        REQUIRE(fault.reason != NULL);
        check_refusal(&fault, fault.field);
        return;
    }
    REQUIRE(game_check_options(game, options, &fault));
    Play play = play_start(game, &(GameSetup){options, 0, game->rules, 1});
    if (in_field(options, "units") || in_field(options, "zones"))
        play_level(&play);
    play_free(&play);
    fuzz_require_same(options, game_read_new_options(game, options, &fault));
}

static void try_value(json_t *value) {
    if (value && !json_is_null(value)) {
        try_as_map(value);
        try_as_field(value);
        try_as_stored("srpg", value);
        try_as_stored("driller", value);
    }
    if (json_is_object(value)) {
        try_as_level("srpg", value);
        try_as_level("duel", value);
    }
    json_decref(value);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_value(json_stringn((const char *)data, size));
    try_value(in_parse((const char *)data, size, NULL));
    return 0;
}
