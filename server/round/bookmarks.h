// Rounds that were lately played from their logs, kept as far as they had got. A log only grows, so the next
// reader goes on from there, and neither reading a long round again nor paging through it begins at its
// start. For any thread.
#pragma once

#include "protocol/room_id.h"
#include "round/held_events.h"
#include "round/play.h"

typedef struct {
    RoomId room;
    int round;
    bool is_for_frames;
    int64_t lease; // a database that has failed over may have lost the end of a log
} BookmarkKey;

// All zeroes is none.
typedef struct {
    Play play;       // owned
    int64_t entries; // of the round, that it has played
    int64_t number;  // of the next frame; or the room's `seq`
    int64_t ms;      // no earlier than the last frame; or of the last entry
    int64_t shown_tick;
    bool has_moved_on;
    HeldEvents held; // owned
} Bookmark;

Bookmark bookmark_copy(const Bookmark *bookmark);
void bookmark_free(Bookmark *bookmark);

// Keeps a copy. Only so many are kept, and the one that was used longest ago goes.
void bookmarks_add(const BookmarkKey *key, const Bookmark *bookmark);

// A copy of the furthest within so many entries whose `number` is at most that, or whose `ms` is less than
// that.
Bookmark bookmarks_find(const BookmarkKey *key, int64_t entries, int64_t number, int64_t ms);
