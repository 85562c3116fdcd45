#include "round/bookmarks.h"

#include <pthread.h>

#include "base/memory.h"

// Enough for a few classes that watch replays, in a few megabytes.
enum { MOST_KEPT = 256 };

typedef struct {
    BookmarkKey key;
    Bookmark bookmark;
    int64_t used;
} Kept;

static Kept kept[MOST_KEPT];
static int64_t uses;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

Bookmark bookmark_copy(const Bookmark *bookmark) {
    Bookmark copy = *bookmark;
    copy.play = play_copy(&bookmark->play);
    copy.held = (HeldEvents){0};
    if (bookmark->held.text.length > 0)
        buffer_append(&copy.held.text, bookmark->held.text.bytes, bookmark->held.text.length);
    return copy;
}

void bookmark_free(Bookmark *bookmark) {
    play_free(&bookmark->play);
    held_events_clear(&bookmark->held);
}

static bool is_of(const Kept *one, const BookmarkKey *key) {
    return one->used && one->key.round == key->round && one->key.is_for_frames == key->is_for_frames &&
           one->key.lease == key->lease && room_id_compare(&one->key.room, &key->room) == 0;
}

void bookmarks_add(const BookmarkKey *key, const Bookmark *bookmark) {
    pthread_mutex_lock(&lock);
    Kept *place = kept;
    for (Kept *one = kept; one < kept + MOST_KEPT; one++) {
        bool is_twin = is_of(one, key) && one->bookmark.number == bookmark->number;
        if (is_twin || one->used < place->used)
            place = one;
        if (is_twin)
            break;
    }
    bookmark_free(&place->bookmark);
    *place = (Kept){*key, bookmark_copy(bookmark), ++uses};
    pthread_mutex_unlock(&lock);
}

Bookmark bookmarks_find(const BookmarkKey *key, int64_t entries, int64_t number, int64_t ms) {
    pthread_mutex_lock(&lock);
    Kept *best = NULL;
    for (Kept *one = kept; one < kept + MOST_KEPT; one++) {
        const Bookmark *bookmark = &one->bookmark;
        if (is_of(one, key) && bookmark->entries <= entries &&
            (bookmark->number <= number || bookmark->ms < ms) &&
            (!best || bookmark->number > best->bookmark.number))
            best = one;
    }
    Bookmark found = best ? bookmark_copy(&best->bookmark) : (Bookmark){0};
    if (best)
        best->used = ++uses;
    pthread_mutex_unlock(&lock);
    return found;
}
