// A round's replay file, made on the store's reader a page at a time, as fast as the client takes it.
#include <stdlib.h>

#include "api/round_reader.h"
#include "base/memory.h"
#include "round/replay_file.h"

typedef struct {
    RoundReader reader;
    bool has_begun;
    JsonOut page;
} Download;

static bool add_entry(void *page, const StoredEntry *entry) {
    PlayEntry logged = round_entry(entry);
    replay_file_add(page, &logged);
    return true;
}

static StoreStatus read_page(StoreRead *read, StoreConnection *connection) {
    Download *download = CONTAINER_OF(read, Download, reader.read);
    RoundReader *reader = &download->reader;
    const StoredRound *round = &reader->round;
    if (!download->has_begun) {
        StoreStatus status = round_reader_open(reader, connection);
        if (status != STORE_OK)
            return status;
        replay_file_begin(&download->page,
                          &(ReplayHead){reader->game, round->number, round->rules, reader->room.options,
                                        round->seed, round->started_ms, round->names});
    }
    StoreStatus status = round_reader_visit_slice(reader, connection, add_entry, &download->page);
    if (reader->is_at_end)
        replay_file_end(&download->page, round->progress.tick);
    return status;
}

static void download_free(Download *download) {
    round_reader_free(&download->reader);
    buffer_free(&download->page.text);
    free(download);
}

static void on_sent(void *context, bool is_wanted) {
    Download *download = context;
    if (is_wanted)
        store_read(download->reader.store, &download->reader.read);
    else
        download_free(download);
}

static void on_page(StoreJob *job, StoreStatus status) {
    Download *download = CONTAINER_OF(job, Download, reader.read.job);
    HttpCall *call = download->reader.call;
    bool has_more = status == STORE_OK && !download->reader.is_at_end;
    Buffer page = download->page.text;
    download->page.text = (Buffer){0};
    if (status == STORE_OK) {
        download->has_begun = true;
        call->answer(call, &(HttpReply){
                               .status = 200,
                               .content_type = HTTP_JSON_TYPE,
                               .headers = HTTP_NO_STORE,
                               .body = page.bytes,
                               .length = page.length,
                               .more = has_more ? on_sent : NULL,
                               .context = download,
                           });
    } else if (download->has_begun)
        call->answer(call, &(HttpReply){0});
    else
        round_reader_answer_failure(&download->reader, status);
    buffer_free(&page);
    if (!has_more)
        download_free(download);
}

void route_replay(const Api *api, HttpCall *call, PathPart part) {
    RoundReader reader = {.read = {.job.done = on_page, .work = read_page}, .call = call};
    Fault fault;
    if (!http_query_integer(call, "round", 1, &reader.number, &fault)) {
        http_answer_fault(call, &fault);
        return;
    }
    Download *download = memory_zeroed(sizeof *download);
    download->reader = reader;
    round_reader_start(&download->reader, api, part);
}
