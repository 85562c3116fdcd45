#include "round/names.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

char *round_names_text(const Game *game, const char *const names[GAME_MAX_SEATS]) {
    JsonOut out = {0};
    out_object(&out, NULL);
    for (int seat = 0; seat < game->seats.count; seat++)
        out_string(&out, game->seats.names[seat], names[seat] ? names[seat] : "");
    out_object_end(&out);
    // A room keeps it, and so not the writer's spare room.
    char *text = memory_checked(strdup(buffer_text(&out.text)));
    buffer_free(&out.text);
    return text;
}

static char *rewrite(const Game *game, const char *text, int changed, const char *name) {
    const char *names[GAME_MAX_SEATS] = {0};
    json_t *object = in_parse(text, strlen(text), NULL);
    for (int seat = 0; seat < game->seats.count; seat++)
        names[seat] = seat == changed ? name : in_text(in_field(object, game->seats.names[seat]));
    char *rewritten = round_names_text(game, names);
    json_decref(object);
    return rewritten;
}

char *round_names_read(const Game *game, const char *text) {
    return rewrite(game, text, -1, NULL);
}

void round_names_set(const Game *game, char **text, int seat, const char *name) {
    char *before = *text;
    *text = rewrite(game, before, seat, name);
    free(before);
}
