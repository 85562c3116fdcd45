// gridhall replay
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/commands.h"
#include "protocol/limits.h"
#include "round/replay_file.h"
#include "round/viewer.h"

// Reads one byte past the limit, which also tells for a pipe.
static bool read_file(const char *path, Buffer *text) {
    const size_t most = (size_t)limits.replay_file_bytes + 1;
    FILE *file = fopen(path, "rb");
    if (file)
        text->length = fread(buffer_reserve(text, most), 1, most, file);
    bool is_read = file && !ferror(file);
    if (!is_read)
        log_failure("cannot read %s: %s", path, strerror(errno));
    else if (text->length == most)
        log_failure("%s is too large: a replay file has at most %s", path,
                    limits_size_text(limits.replay_file_bytes).text);
    if (file)
        fclose(file);
    return is_read && text->length < most;
}

static bool print_final_state(const char *path, const Buffer *text) {
    Play play;
    Fault fault;
    if (!replay_file_play(text->bytes, text->length, &play, &fault)) {
        log_failure("%s: %s", path, fault.message);
        return false;
    }
    JsonOut out = {0};
    viewer_write_state(&play, GAME_SPECTATOR, &out, NULL);
    puts(buffer_text(&out.text));
    buffer_free(&out.text);
    play_free(&play);
    return true;
}

int command_replay(const Config *config) {
    Buffer text = {0};
    bool is_played = read_file(config->operand, &text) && print_final_state(config->operand, &text);
    buffer_free(&text);
    return is_played ? EXIT_SUCCESS : EXIT_FAILURE;
}
