#include "replay/reel.h"

#include "base/date.h"
#include "protocol/limits.h"

// For what follows the last frame.
enum { CLOSING_BYTES = 80 };

int64_t reel_ms_of_tick(const Game *game, int64_t tick) {
    return tick * SECOND_MS / game->ticks->a_second;
}

static int64_t time_of(const Reel *reel, int64_t logged_ms, int64_t tick) {
    return reel->play.game->ticks ? reel_ms_of_tick(reel->play.game, tick) : logged_ms;
}

// A frame under way. One that comes before the page is not written, which makes seeking cheap.
typedef struct {
    JsonOut *events; // NULL for such a one
    JsonOut before;
} Draft;

static Draft begin_frame(Reel *reel, int64_t ms) {
    if (reel->number < reel->from || ms < reel->from_ms)
        return (Draft){0};
    Draft draft = {.events = &reel->page, .before = reel->page};
    out_object(&reel->page, NULL);
    out_int(&reel->page, "ms", ms);
    out_array(&reel->page, "events");
    return draft;
}

static void drop_frame(Reel *reel, const Draft *draft) {
    reel->has_moved_on = true;
    if (!draft->events)
        return;
    reel->page.text.length = draft->before.text.length;
    reel->page.after_value = draft->before.after_value;
}

static void end_frame(Reel *reel, const Draft *draft) {
    const Play *play = &reel->play;
    JsonOut *page = &reel->page;
    if (draft->events) {
        out_array_end(page);
        game_write_state(play->game, play->state, page, "state");
        if (reel->has_review && play->game->write_review) {
            out_object(page, "review");
            play->game->write_review(play->state, page);
            out_object_end(page);
        }
        out_object_end(page);
        reel->is_full = page->text.length + CLOSING_BYTES > FRAMES_PAGE_BYTES;
        if (reel->is_full) {
            drop_frame(reel, draft);
            return;
        }
        reel->written++;
    }
    reel->number++;
    reel->shown_tick = play_tick(play);
    reel->has_moved_on = false;
}

static void add_still(Reel *reel) {
    Draft draft = begin_frame(reel, time_of(reel, 0, play_tick(&reel->play)));
    end_frame(reel, &draft);
}

static void run_until(Reel *reel, int64_t tick) {
    Play *play = &reel->play;
    while (!reel->is_full && play_is_running(play) && play_tick(play) < tick) {
        int64_t stop = play_next_stop(play, reel->shown_tick);
        if (stop > tick) {
            play_run_until(play, tick);
            reel->has_moved_on = true;
            return;
        }
        Draft draft = begin_frame(reel, time_of(reel, 0, stop));
        (play_run_to_stop(play, reel->shown_tick, draft.events) ? end_frame : drop_frame)(reel, &draft);
    }
}

void reel_begin(Reel *reel) {
    out_array(&reel->page, "frames");
    add_still(reel);
}

bool reel_add(Reel *reel, int64_t ms, int64_t tick, const char *seat, const char *action) {
    run_until(reel, tick);
    if (reel->is_full)
        return true;
    Draft draft = begin_frame(reel, time_of(reel, ms, tick));
    GameEffect effect = play_stored(&reel->play, tick, seat, action, draft.events);
    (effect == GAME_SHOWN ? end_frame : drop_frame)(reel, &draft);
    return effect != GAME_REFUSED;
}

void reel_end(Reel *reel, int64_t tick) {
    run_until(reel, tick);
    if (!reel->is_full && reel->has_moved_on)
        add_still(reel);
    out_array_end(&reel->page);
    out_int(&reel->page, "from", reel->number - reel->written);
    if (reel->is_full)
        out_int(&reel->page, "next", reel->number);
    else
        out_null(&reel->page, "next");
    out_object_end(&reel->page);
}

void reel_free(Reel *reel) {
    play_free(&reel->play);
    buffer_free(&reel->page.text);
}
