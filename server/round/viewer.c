#include "round/viewer.h"

#include <stdlib.h>

#include "base/memory.h"

int viewer_of(const Play *play, SeatSet seats) {
    return seats ? play_acting_seat(play, seats) : GAME_SPECTATOR;
}

bool viewers_differ(const Play *play) {
    const GameViews *views = play->game->views;
    return views && (!views->differ || views->differ(play->state));
}

bool viewers_have_secret(const Play *play) {
    const GameViews *views = play->game->views;
    return views && views->has_secret && views->has_secret(play->state);
}

Play viewer_copy(const Play *play, int viewer) {
    Play copy = play_copy(play);
    if (viewers_differ(play))
        play->game->views->hide(copy.state, viewer);
    return copy;
}

// The state to show. If that is a copy, it is in `copy`, which the caller frees in any case.
static const void *state_for(const Play *play, int viewer, Play *copy) {
    *copy = viewers_differ(play) ? viewer_copy(play, viewer) : (Play){0};
    return copy->state ? copy->state : play->state;
}

void viewer_write_state(const Play *play, int viewer, JsonOut *out, const char *key) {
    Play copy;
    game_write_state(play->game, state_for(play, viewer, &copy), out, key);
    play_free(&copy);
}

bool viewer_answer(const Play *play, int viewer, const json_t *query, JsonOut *out, Fault *fault) {
    if (!play->game->answer) {
        fault_set(fault, FAULT_BAD_ACTION, NULL, "This game has no queries.");
        return fault_blame(fault, "kind");
    }
    Play copy;
    bool is_answered = play->game->answer(state_for(play, viewer, &copy), query, out, fault);
    play_free(&copy);
    return is_answered;
}

void viewer_hide_events(const Play *play, int viewer, JsonOut *events, size_t first) {
    if (!viewers_differ(play) || !play->game->views->shows_event)
        return;
    out_array_end(events);
    size_t bracket = first - 1;
    json_t *all = in_parse(events->text.bytes + bracket, events->text.length - bracket, NULL);
    events->text.length = first;
    events->after_value = false;
    for (size_t i = 0; i < json_array_size(all); i++) {
        const json_t *event = json_array_get(all, i);
        if (!play->game->views->shows_event(play->state, event, viewer))
            continue;
        char *text = memory_checked(json_dumps(event, JSON_COMPACT));
        out_json(events, NULL, text);
        free(text);
    }
    json_decref(all);
}
