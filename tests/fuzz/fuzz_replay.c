// Replay files. An input is one file.
#include <stdlib.h>
#include <string.h>

#include "round/replay_file.h"
#include "target.h"

// Replaces each action by what the server would have logged for it.
static void rewrite_log(const Game *game, json_t *log) {
    size_t i = 0;
    json_t *entry = NULL;
    json_array_foreach (log, i, entry) {
        GameAction action;
        JsonOut out = {0};
        REQUIRE(game_read_logged_action(game, in_field(entry, "action"), &action, &(Fault){0}));
        game_write_action(game, &action, &out);
        json_object_set_new(entry, "action", fuzz_take_output(&out));
    }
}

static json_t *state_from_rewritten(const Game *game, Span text) {
    const char *start = memchr(text.text, '{', text.length); // past a byte-order mark
    json_t *file = in_parse(start, text.length - (size_t)(start - text.text), NULL);
    rewrite_log(game, in_field(file, "log"));
    char *rewritten = json_dumps(file, JSON_COMPACT);
    Play play;
    REQUIRE(rewritten && replay_file_play(rewritten, strlen(rewritten), &play, &(Fault){0}));
    json_t *state = fuzz_view(&play);
    play_free(&play);
    free(rewritten);
    json_decref(file);
    return state;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Span text = {(const char *)data, size};
    Play play;
    Fault fault = {0};
    if (!replay_file_play(text.text, text.length, &play, &fault)) {
        REQUIRE(fault.code != FAULT_NONE && fault.message[0]);
        return 0;
    }
    fuzz_require_same(fuzz_view(&play), state_from_rewritten(play.game, text));
    play_free(&play);
    return 0;
}
