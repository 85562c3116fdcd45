// A page of a round's frames, played on the store's reader in slices between its other work.
#include <stdlib.h>

#include "api/round_reader.h"
#include "base/gzip.h"
#include "base/memory.h"
#include "replay/reel.h"

typedef struct {
    RoundReader reader;
    Reel reel;
    bool is_gzipped;
} Showing;

static void write_heading(const RoundReader *reader, Reel *reel) {
    const Game *game = reel->play.game;
    JsonOut *page = &reel->page;
    out_object(page, NULL);
    out_string(page, "game", game->name);
    out_int(page, "round", reader->number);
    out_int(page, "rounds", reader->tail.round);
    out_json(page, "names", reader->round.names);
    out_bool(page, "over", reel->has_review);
    if (game->ticks)
        out_int(page, "length_ms", reel_ms_of_tick(game, reader->round.progress.tick));
    else
        out_int(page, "count", reader->entry_count + 1);
}

static StoreStatus begin(RoundReader *reader, Reel *reel, StoreConnection *connection) {
    StoreStatus status = round_reader_open(reader, connection);
    if (status != STORE_OK)
        return status;
    if (!play_start_stored(&reel->play, reader->room.game, reader->room.options, reader->round.seed,
                           reader->round.rules))
        return STORE_FAILED;
    reel->has_review = reader->number < reader->tail.round || reader->tail.is_over;
    write_heading(reader, reel);
    reel_begin(reel);
    reader->read.has_more = true;
    return STORE_OK;
}

static bool add_entry(void *reel, const StoredEntry *entry) {
    return reel_add(reel, entry->ms, entry->tick, entry->seat, entry->action);
}

static StoreStatus read_slice(StoreRead *read, StoreConnection *connection) {
    Showing *showing = CONTAINER_OF(read, Showing, reader.read);
    RoundReader *reader = &showing->reader;
    Reel *reel = &showing->reel;
    if (!reel->play.state)
        return begin(reader, reel, connection);
    StoreStatus status = round_reader_visit_slice(reader, connection, add_entry, reel);
    read->has_more = !reader->is_at_end && !reel->is_full;
    if (read->has_more)
        return status;
    reel_end(reel, reader->round.progress.tick);
    if (showing->is_gzipped)
        gzip_buffer(&reel->page.text);
    return status;
}

static void on_page(StoreJob *job, StoreStatus status) {
    Showing *showing = CONTAINER_OF(job, Showing, reader.read.job);
    if (status == STORE_OK)
        http_answer_json_with(showing->reader.call, 200,
                              showing->is_gzipped ? HTTP_NO_STORE HTTP_GZIPPED : HTTP_NO_STORE,
                              &showing->reel.page);
    else
        round_reader_answer_failure(&showing->reader, status);
    round_reader_free(&showing->reader);
    reel_free(&showing->reel);
    free(showing);
}

void route_frames(const Api *api, HttpCall *call, PathPart part) {
    Showing wanted = {.reader = {.read = {.job.done = on_page, .work = read_slice}, .call = call},
                      .is_gzipped = call->takes_gzip};
    Fault fault;
    if (!http_query_integer(call, "round", 1, &wanted.reader.number, &fault) ||
        !http_query_integer(call, "from", 0, &wanted.reel.from, &fault) ||
        !http_query_integer(call, "at", 0, &wanted.reel.from_ms, &fault)) {
        http_answer_fault(call, &fault);
        return;
    }
    Showing *showing = memory_copy(&wanted, sizeof wanted);
    round_reader_start(&showing->reader, api, part);
}
