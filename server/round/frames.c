#include "round/frames.h"

#include "base/date.h"
#include "protocol/limits.h"
#include "round/outcome.h"
#include "round/viewer.h"

// For what follows the last frame.
enum { CLOSING_BYTES = 80 };

int64_t frames_ms_of_tick(const Game *game, int64_t tick) {
    return tick * SECOND_MS / game->ticks->a_second;
}

static int64_t time_of(const FramePage *frames, int64_t logged_ms, int64_t tick) {
    return frames->play.game->ticks ? frames_ms_of_tick(frames->play.game, tick) : logged_ms;
}

// A frame under way. One that comes before the page is not written, which makes seeking cheap.
typedef struct {
    JsonOut *events; // NULL for such a one
    JsonOut before;
    size_t first_event;
} Draft;

static Draft begin_frame(FramePage *frames, int64_t ms) {
    if (frames->number < frames->from || ms < frames->from_ms)
        return (Draft){0};
    if (frames->number > 0 && frames->written == 0 && !frames->start.play.state)
        frames->start = bookmark_copy(&(Bookmark){frames->play, frames->entries, frames->number, ms,
                                                  frames->shown_tick, frames->has_moved_on, frames->held});
    Draft draft = {.events = &frames->out, .before = frames->out};
    out_object(&frames->out, NULL);
    out_int(&frames->out, "ms", ms);
    out_array(&frames->out, "events");
    draft.first_event = frames->out.text.length;
    held_events_write(&frames->held, &frames->out);
    return draft;
}

static void drop_frame(FramePage *frames, const Draft *draft) {
    frames->has_moved_on = true;
    if (!draft->events)
        return;
    held_events_keep(&frames->held, &frames->out, draft->first_event);
    frames->out.text.length = draft->before.text.length;
    frames->out.after_value = draft->before.after_value;
}

static void write_frame(FramePage *frames, const Draft *draft) {
    const Play *play = &frames->play;
    JsonOut *page = &frames->out;
    viewer_hide_events(play, GAME_SPECTATOR, page, draft->first_event);
    out_array_end(page);
    viewer_write_state(play, GAME_SPECTATOR, page, "state");
    if (play_has_clock(play))
        turns_write_clock(play->turns, play->game, 0, true, page, "clock");
    if (play->game->outcome && play_is_over(play))
        outcome_write(play, page);
    if (frames->has_review && play->game->write_review) {
        out_object(page, "review");
        play->game->write_review(play->state, page);
        out_object_end(page);
    }
    out_object_end(page);
}

static void end_frame(FramePage *frames, const Draft *draft) {
    if (draft->events) {
        write_frame(frames, draft);
        frames->is_full = frames->out.text.length + CLOSING_BYTES > FRAMES_PAGE_BYTES;
        if (frames->is_full) {
            drop_frame(frames, draft);
            return;
        }
        frames->written++;
    }
    frames->number++;
    held_events_clear(&frames->held);
    frames->shown_tick = play_tick(&frames->play);
    frames->has_moved_on = false;
}

static void add_still(FramePage *frames) {
    Draft draft = begin_frame(frames, time_of(frames, 0, play_tick(&frames->play)));
    end_frame(frames, &draft);
}

static void run_until(FramePage *frames, int64_t tick) {
    Play *play = &frames->play;
    while (!frames->is_full && play_is_ticking(play) && play_tick(play) < tick) {
        int64_t stop = play_next_stop(play, frames->shown_tick);
        if (stop > tick) {
            play_run_until(play, tick);
            frames->has_moved_on = true;
            return;
        }
        Draft draft = begin_frame(frames, time_of(frames, 0, stop));
        (play_run_to_stop(play, frames->shown_tick, draft.events) ? end_frame : drop_frame)(frames, &draft);
    }
}

void frames_begin(FramePage *frames) {
    out_array(&frames->out, "frames");
    if (frames->number == 0)
        add_still(frames);
}

void frames_resume(FramePage *frames, const Bookmark *bookmark) {
    frames->play = bookmark->play;
    frames->entries = bookmark->entries;
    frames->number = bookmark->number;
    frames->shown_tick = bookmark->shown_tick;
    frames->has_moved_on = bookmark->has_moved_on;
    frames->held = bookmark->held;
}

bool frames_add(FramePage *frames, const PlayEntry *entry) {
    run_until(frames, entry->tick);
    if (frames->is_full)
        return true;
    Draft draft = begin_frame(frames, time_of(frames, entry->ms, entry->tick));
    GameEffect effect = play_stored(&frames->play, entry, draft.events);
    play_finish(&frames->play, draft.events);
    (effect == GAME_SHOWN ? end_frame : drop_frame)(frames, &draft);
    frames->entries++;
    return effect != GAME_REFUSED;
}

void frames_end(FramePage *frames, int64_t tick) {
    run_until(frames, tick);
    if (!frames->is_full && frames->has_moved_on)
        add_still(frames);
    out_array_end(&frames->out);
    out_int(&frames->out, "from", frames->number - frames->written);
    if (frames->is_full)
        out_int(&frames->out, "next", frames->number);
    else
        out_null(&frames->out, "next");
    out_object_end(&frames->out);
}

void frames_free(FramePage *frames) {
    play_free(&frames->play);
    bookmark_free(&frames->start);
    held_events_clear(&frames->held);
    buffer_free(&frames->out.text);
}
