// A page of a round's frames, played on the store's reader in slices between its other work.
#include <stdlib.h>

#include "api/round_reader.h"
#include "base/gzip.h"
#include "base/memory.h"
#include "round/frames.h"

// Each holds a game and a page, so the others wait. No one address can take all the places.
enum { MOST_AT_ONCE = 16, MOST_OF_AN_ADDRESS = 4 };

typedef struct Showing {
    RoundReader reader;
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
    round_reader_start(&showing->reader, showing->api, showing->room);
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

static StoreStatus begin(RoundReader *reader, FramePage *frames, StoreConnection *connection) {
    StoreStatus status = round_reader_open(reader, connection);
    if (status != STORE_OK)
        return status;
    if (!play_start_stored(&frames->play, reader->room.game, reader->room.options,
                           round_setup(&reader->round)))
        return STORE_FAILED;
    frames->has_review = reader->number < reader->tail.round || reader->tail.is_over;
    write_heading(reader, frames);
    frames_begin(frames);
    reader->read.has_more = true;
    return STORE_OK;
}

static bool add_entry(void *frames, const StoredEntry *entry) {
    PlayEntry logged = round_entry(entry);
    return frames_add(frames, &logged);
}

static StoreStatus read_slice(StoreRead *read, StoreConnection *connection) {
    Showing *showing = CONTAINER_OF(read, Showing, reader.read);
    RoundReader *reader = &showing->reader;
    FramePage *frames = &showing->frames;
    if (!frames->play.state)
        return begin(reader, frames, connection);
    StoreStatus status = round_reader_visit_slice(reader, connection, add_entry, frames);
    read->has_more = !reader->is_at_end && !frames->is_full;
    if (read->has_more)
        return status;
    frames_end(frames, reader->round.progress.tick);
    if (showing->is_gzipped)
        gzip_buffer(&frames->out.text);
    return status;
}

static void on_page(StoreJob *job, StoreStatus status) {
    Showing *showing = CONTAINER_OF(job, Showing, reader.read.job);
    TAILQ_REMOVE(&under_way, showing, link);
    if (status == STORE_OK)
        http_answer_json_with(showing->reader.call, 200,
                              showing->is_gzipped ? HTTP_NO_STORE HTTP_GZIPPED : HTTP_NO_STORE,
                              &showing->frames.out);
    else
        round_reader_answer_failure(&showing->reader, status);
    round_reader_free(&showing->reader);
    frames_free(&showing->frames);
    free(showing);
    start_next();
}

void route_frames(const Api *api, HttpCall *call, PathPart part) {
    Showing wanted = {.reader = {.read = {.job.done = on_page, .work = read_slice}, .call = call},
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
