// A round as the client draws it: its start, and a frame for each update that it sent a spectator.
// The log is played from the beginning or from a bookmark, and one page of the frames is written.
#pragma once

#include "round/bookmarks.h"

typedef struct {
    // Set by the caller.
    Play play;       // owned; at the round's start
    int64_t from;    // the page begins with the first frame that has this number or a higher one,
    int64_t from_ms; // and this time or a later one
    bool has_review;
    JsonOut out; // owned; an open object

    Bookmark start;  // owned; just before the page's first frame, unless that is the round's first
    int64_t entries; // that it has played
    int64_t number;  // of the next frame
    int64_t written;
    HeldEvents held;
    int64_t shown_tick;
    bool has_moved_on; // since the last frame
    bool is_full;      // the rest of the log is not needed
} FramePage;

void frames_begin(FramePage *frames);

// Instead of setting `play`: takes over the `start` of this page or an earlier one. Its log goes on from
// `entries`.
void frames_resume(FramePage *frames, const Bookmark *bookmark);

// False if the rules refuse it.
bool frames_add(FramePage *frames, const PlayEntry *entry);

// Runs on to the round's latest tick, and closes the page.
void frames_end(FramePage *frames, int64_t tick);
void frames_free(FramePage *frames);

// A real-time game's frames go by its ticks, so that its pauses are cut out.
int64_t frames_ms_of_tick(const Game *game, int64_t tick);
