// A page of a round's frames, a slice of the log at a time. The store's reader only fetches the slice. It is
// played in a line of its own, since a frame may need a search.
#include <stdlib.h>
#include <string.h>

#include "api/round_reader.h"
#include "base/gzip.h"
#include "base/memory.h"
#include "base/work.h"
#include "round/frames.h"

// Each holds a game and a page, so the others wait. No one address can take all the places.
enum { MOST_AT_ONCE = 16, MOST_OF_AN_ADDRESS = 4 };

typedef struct Showing {
    RoundReader reader;
    Buffer slice; // of PlayEntry, whose texts are owned
    Work playing;
    bool has_begun;
    bool is_played;
    FramePage frames;
    bool is_gzipped;
    const Api *api;
    PathPart room;
    TAILQ_ENTRY(Showing) link;
} Showing;

typedef TAILQ_HEAD(Showings, Showing) Showings;
static Showings waiting = TAILQ_HEAD_INITIALIZER(waiting);
static Showings under_way = TAILQ_HEAD_INITIALIZER(under_way);

static bool has_place(const Showing *showing) {
    int all = 0;
    int of_address = 0;
    const Showing *other = NULL;
    TAILQ_FOREACH (other, &under_way, link) {
        all++;
        of_address += other->reader.call->allowance == showing->reader.call->allowance;
    }
    return all < MOST_AT_ONCE && of_address < MOST_OF_AN_ADDRESS;
}

static void start(Showing *showing) {
    TAILQ_INSERT_TAIL(&under_way, showing, link);
    Account *outer = account_enter(showing->reader.call->allowance->account);
    round_reader_start(&showing->reader, showing->api, showing->room);
    account_leave(outer);
}

static void start_next(void) {
    for (Showing *showing = TAILQ_FIRST(&waiting), *next = NULL; showing; showing = next) {
        next = TAILQ_NEXT(showing, link);
        if (!has_place(showing))
            continue;
        HttpCall *call = showing->reader.call;
        TAILQ_REMOVE(&waiting, showing, link);
        if (!call->is_abandoned(call)) {
            start(showing);
            return;
        }
        call->answer(call, &(HttpReply){0});
        free(showing);
    }
}

static void write_heading(const RoundReader *reader, FramePage *frames) {
    const Game *game = frames->play.game;
    JsonOut *page = &frames->out;
    out_object(page, NULL);
    out_string(page, "game", game->name);
    out_int(page, "round", reader->number);
    out_int(page, "rounds", reader->tail.round);
    out_json(page, "names", reader->round.names);
    out_bool(page, "over", frames->has_review);
    if (game->ticks)
        out_int(page, "length_ms", frames_ms_of_tick(game, reader->round.progress.tick));
    else
        out_int(page, "count", reader->entry_count + 1);
}

static char *copy_text(const char *text) {
    return text ? memory_checked(strdup(text)) : NULL;
}

static bool keep_entry(void *slice, const StoredEntry *stored) {
    PlayEntry entry = round_entry(stored);
    entry.seat = copy_text(entry.seat);
    entry.action = copy_text(entry.action);
    entry.clock = copy_text(entry.clock);
    buffer_append(slice, &entry, sizeof entry);
    return true;
}

static const PlayEntry *slice_entries(const Buffer *slice, size_t *count) {
    *count = slice->length / sizeof(PlayEntry);
    return (const PlayEntry *)(const void *)slice->bytes;
}

static void slice_free(Buffer *slice) {
    size_t count = 0;
    const PlayEntry *entries = slice_entries(slice, &count);
    for (size_t i = 0; i < count; i++) {
        free((char *)entries[i].seat);
        free((char *)entries[i].action);
        free((char *)entries[i].clock);
    }
    buffer_free(slice);
}

static BookmarkKey key_of(const RoundReader *reader) {
    return (BookmarkKey){reader->view.id, (int)reader->number, true, reader->lease};
}

static int64_t stored_entries(const RoundReader *reader) {
    return reader->round.end_index - reader->round.first_index;
}

static StoreStatus open_round(Showing *showing, StoreConnection *connection) {
    RoundReader *reader = &showing->reader;
    FramePage *frames = &showing->frames;
    StoreStatus status = round_reader_open(reader, connection);
    if (status != STORE_OK)
        return status;
    BookmarkKey key = key_of(reader);
    Bookmark bookmark = bookmarks_find(&key, stored_entries(reader), frames->from, frames->from_ms);
    frames_resume(frames, &bookmark);
    reader->next_index += bookmark.entries;
    return STORE_OK;
}

// Ticks past the last entry that is stored may yet be lost, and be played otherwise.
static void keep_bookmark(const RoundReader *reader, const FramePage *frames) {
    BookmarkKey key = key_of(reader);
    if (frames->start.play.state && (frames->has_review || frames->start.entries < stored_entries(reader)))
        bookmarks_add(&key, &frames->start);
}

static StoreStatus read_slice(StoreRead *read, StoreConnection *connection) {
    Showing *showing = CONTAINER_OF(read, Showing, reader.read);
    StoreStatus status = showing->has_begun ? STORE_OK : open_round(showing, connection);
    return status == STORE_OK
               ? round_reader_visit_slice(&showing->reader, connection, keep_entry, &showing->slice)
               : status;
}

static bool begin(const RoundReader *reader, FramePage *frames) {
    if (!frames->play.state && !play_start_stored(&frames->play, reader->room.game, reader->room.options,
                                                  round_setup(&reader->round)))
        return false;
    frames->has_review = reader->number < reader->tail.round || reader->tail.is_over;
    write_heading(reader, frames);
    frames_begin(frames);
    return true;
}

static bool has_more(const Showing *showing) {
    return showing->is_played && !showing->reader.is_at_end && !showing->frames.is_full;
}

static void play_slice(Work *work) {
    Showing *showing = CONTAINER_OF(work, Showing, playing);
    FramePage *frames = &showing->frames;
    size_t count = 0;
    const PlayEntry *entries = slice_entries(&showing->slice, &count);
    showing->is_played = showing->has_begun || begin(&showing->reader, frames);
    showing->has_begun = true;
    for (size_t i = 0; showing->is_played && i < count; i++)
        showing->is_played = frames_add(frames, &entries[i]);
    slice_free(&showing->slice);
    if (!showing->is_played || has_more(showing))
        return;
    frames_end(frames, showing->reader.round.progress.tick);
    keep_bookmark(&showing->reader, frames);
    if (showing->is_gzipped)
        gzip_buffer(&frames->out.text);
}

static void end(Showing *showing, StoreStatus status) {
    TAILQ_REMOVE(&under_way, showing, link);
    if (status == STORE_OK)
        http_answer_json_with(showing->reader.call, 200,
                              showing->is_gzipped ? HTTP_NO_STORE HTTP_GZIPPED : HTTP_NO_STORE,
                              &showing->frames.out);
    else
        round_reader_answer_failure(&showing->reader, status);
    round_reader_free(&showing->reader);
    slice_free(&showing->slice);
    frames_free(&showing->frames);
    free(showing);
    start_next();
}

static void on_played(Work *work) {
    Showing *showing = CONTAINER_OF(work, Showing, playing);
    if (has_more(showing))
        store_read(showing->reader.store, &showing->reader.read);
    else
        end(showing, showing->is_played ? STORE_OK : STORE_FAILED);
}

static void on_slice(StoreJob *job, StoreStatus status) {
    Showing *showing = CONTAINER_OF(job, Showing, reader.read.job);
    if (status == STORE_OK)
        work_start_in_line(showing->api->loop, WORK_FRAMES, &showing->playing);
    else
        end(showing, status);
}

void route_frames(const Api *api, HttpCall *call, PathPart part) {
    Showing wanted = {.reader = {.read = {.job.done = on_slice, .work = read_slice}, .call = call},
                      .playing = {.run = play_slice, .done = on_played},
                      .is_gzipped = call->takes_gzip,
                      .api = api,
                      .room = part};
    Fault fault;
    if (!http_query_integer(call, "round", 1, &wanted.reader.number, &fault) ||
        !http_query_integer(call, "from", 0, &wanted.frames.from, &fault) ||
        !http_query_integer(call, "at", 0, &wanted.frames.from_ms, &fault)) {
        http_answer_fault(call, &fault);
        return;
    }
    Showing *showing = memory_copy(&wanted, sizeof wanted);
    if (has_place(showing))
        start(showing);
    else
        TAILQ_INSERT_TAIL(&waiting, showing, link);
}
