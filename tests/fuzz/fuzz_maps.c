// What people paste: an SRPG map or a Driller field. An input is tried as both, as one text and, if
// it is JSON, as that value.
#include <string.h>

#include "protocol/message.h"
#include "target.h"

enum { DRILLER_TICKS = 200 };

// The cause quotes the input, and must still be fit to send.
static void check_refusal(const Fault *fault, const char *option) {
    REQUIRE(fault->code == FAULT_BAD_OPTIONS && strcmp(fault->field, option) == 0 && fault->line >= 0);
    JsonOut out = {0};
    out_object(&out, NULL);
    message_write_fault(&out, fault);
    out_object_end(&out);
    json_decref(fuzz_take_output(&out));
}

static bool start(const char *game_name, const char *option, json_t *value, Play *play) {
    const Game *game = game_find(game_name);
    json_t *options = json_pack("{sO}", option, value);
    Fault fault;
    bool is_accepted = game_check_options(game, options, &fault);
    if (is_accepted)
        *play = play_start(game, options, 0, game->rules);
    else
        check_refusal(&fault, option);
    json_decref(options);
    return is_accepted;
}

// The map as the state shows it, pasted again, is the same map.
static void try_as_map(json_t *value) {
    Play play;
    Play again;
    if (!start("srpg", "map", value, &play))
        return;
    json_t *state = fuzz_view(&play);
    REQUIRE(start("srpg", "map", in_field(state, "map"), &again));
    fuzz_require_same(state, fuzz_view(&again));
    play_free(&again);
    play_free(&play);
}

static void act(Play *play, json_t *action) {
    REQUIRE(play_logged(play, 0, "player", action, &(Fault){0}));
    json_decref(action);
}

// Drilling down tick by tick, with events, ends where it does when the quiet ticks are skipped.
static void try_as_field(json_t *value) {
    Play play;
    if (!start("driller", "field", value, &play))
        return;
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

static void try_value(json_t *value) {
    if (value && !json_is_null(value)) {
        try_as_map(value);
        try_as_field(value);
    }
    json_decref(value);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_value(json_stringn((const char *)data, size));
    try_value(in_parse((const char *)data, size, NULL));
    return 0;
}
