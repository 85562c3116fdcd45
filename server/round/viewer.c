#include "round/viewer.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

int viewer_of(const Play *play, SeatSet seats) {
    if (play->game->live)
        seats &= play->game->live->playing(play->state);
    return seats ? play_acting_seat(play, seats) : GAME_SPECTATOR;
}

bool viewers_differ(const Play *play) {
    const GameViews *views = play->game->views;
    return views && (views->differ ? views->differ(play->state) : !views->hide || !play_is_over(play));
}

bool viewers_have_secret(const Play *play) {
    const GameViews *views = play->game->views;
    return views &&
           (views->has_secret ? views->has_secret(play->state) : views->hide && viewers_differ(play));
}

Play viewer_copy(const Play *play, int viewer) {
    Play copy = play_copy(play);
    if (!viewers_differ(play))
        return copy;
    // Until it begins, anybody may try a seat and leave it again.
    bool is_early = play->turns && !play->turns->has_begun && !play->game->views->differ;
    play->game->views->hide(copy.state, is_early ? GAME_SPECTATOR : viewer);
    return copy;
}

// The state to show. If that is a copy, it is in `copy`, which the caller frees in any case.
static const void *state_for(const Play *play, int viewer, Play *copy) {
    *copy = viewers_differ(play) ? viewer_copy(play, viewer) : (Play){0};
    return copy->state ? copy->state : play->state;
}

void viewer_write_state(const Play *play, int viewer, JsonOut *out, const char *key) {
    const GameViews *views = play->game->views;
    Play copy = {0};
    out_object(out, key);
    if (!play->game->status)
        out_string(out, "status", play_status(play));
    if (!views || !views->write_view)
        play->game->write_state(state_for(play, viewer, &copy), out);
    else if (viewer == GAME_SPECTATOR)
        play->game->write_state(play->state, out);
    else
        views->write_view(play->state, viewer, out);
    out_object_end(out);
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

static bool is_for_seat(const char *event, const char *seat) {
    static const char OPENING[] = "{\"seat\":\"";
    if (strncmp(event, OPENING, strlen(OPENING)) != 0)
        return true;
    const char *owner = event + strlen(OPENING);
    return strncmp(owner, seat, strlen(seat)) == 0 && owner[strlen(seat)] == '"';
}

// On the text, because this is done for each seat many times a second.
static void keep_own_events(const char *seat, JsonOut *events, size_t first) {
    char *text = events->text.bytes;
    size_t kept = first;
    for (size_t at = first, length = 0; at < events->text.length; at += length + 1) {
        length = (size_t)((char *)memchr(text + at, '}', events->text.length - at) + 1 - (text + at));
        if (!is_for_seat(text + at, seat))
            continue;
        if (kept > first)
            text[kept++] = ',';
        memmove(text + kept, text + at, length);
        kept += length;
    }
    events->text.length = kept;
    events->after_value = kept > first;
}

static bool shows_event(const Play *play, const json_t *event, int viewer) {
    if (play->game->views->shows_event)
        return play->game->views->shows_event(play->state, event, viewer);
    const char *to = in_text(in_field(event, "to"));
    return !to || game_find_seat(play->game, to) == viewer;
}

static bool may_hide_any(const Play *play, const JsonOut *events, size_t first) {
    static const char TO[] = "\"to\":\"";
    return play->game->views->shows_event ||
           (play->game->views->hide &&
            memmem(events->text.bytes + first, events->text.length - first, TO, strlen(TO)));
}

void viewer_hide_events(const Play *play, int viewer, JsonOut *events, size_t first) {
    if (play->game->live && viewer != GAME_SPECTATOR)
        keep_own_events(play->game->seats.names[viewer], events, first);
    if (!viewers_differ(play) || !may_hide_any(play, events, first))
        return;
    out_array_end(events);
    size_t bracket = first - 1;
    json_t *all = in_parse(events->text.bytes + bracket, events->text.length - bracket, NULL);
    events->text.length = first;
    events->after_value = false;
    for (size_t i = 0; i < json_array_size(all); i++) {
        const json_t *event = json_array_get(all, i);
        if (!shows_event(play, event, viewer))
            continue;
        char *text = memory_checked(json_dumps(event, JSON_COMPACT));
        out_json(events, NULL, text);
        free(text);
    }
    json_decref(all);
}
