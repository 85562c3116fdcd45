// A round's replay file, made on the store's reader a page at a time, as fast as the client takes it.
#include <stdlib.h>
#include <string.h>

#include "api/routes.h"
#include "base/memory.h"
#include "replay/replay_file.h"
#include "rooms/room.h"

enum { PAGE_ENTRIES = 1000 };
static const char NO_SUCH_ROUND[] = "The room has no such round.";

typedef struct {
    RoomVisit visit;
    StoreRead read;
    Store *store;
    HttpCall *call;
    RoomId id;
    int64_t round;
    int64_t room; // its serial, once found
    int64_t next_place;
    int64_t end_place;
    int64_t ticks;
    RoundTail tail; // taken first, so that the file is of one moment
    bool has_begun;
    JsonOut page;
} Download;

static StoreStatus read_head(Download *download, StoreConnection *connection) {
    StoredRoom room;
    StoreStatus status = store_get_room(connection, &download->id, &room);
    if (status != STORE_OK)
        return status;
    download->room = room.serial;
    StoredRound round;
    status = store_get_round(connection, room.serial, download->round, &round);
    if (status == STORE_OK) {
        download->next_place = round.first_place;
        bool is_current = download->round == download->tail.round;
        download->end_place = is_current ? download->tail.first_place : round.end_place;
        download->ticks = is_current ? download->tail.tick : round.progress.tick;
        replay_file_begin(&download->page, &(ReplayHead){room.game, round.rules, room.options, round.seed,
                                                         round.started_ms, round.names});
        stored_round_free(&round);
    }
    stored_room_free(&room);
    return status;
}

static bool add_entry(void *page, const StoredEntry *entry) {
    replay_file_add(page, entry->ms, entry->tick, entry->seat, entry->action);
    return true;
}

static StoreStatus read_page(StoreRead *read, StoreConnection *connection) {
    Download *download = CONTAINER_OF(read, Download, read);
    StoreStatus status = download->has_begun ? STORE_OK : read_head(download, connection);
    if (status != STORE_OK)
        return status;
    int64_t first = download->next_place;
    download->next_place =
        download->end_place - first > PAGE_ENTRIES ? first + PAGE_ENTRIES : download->end_place;
    status =
        store_get_log(connection, download->room, first, download->next_place, add_entry, &download->page);
    if (download->next_place < download->end_place)
        return status;
    if (download->round == download->tail.round && download->tail.entries.text.length > 0)
        out_json(&download->page, NULL, buffer_text(&download->tail.entries.text));
    replay_file_end(&download->page, download->ticks);
    return status;
}

static void download_free(Download *download) {
    buffer_free(&download->tail.entries.text);
    buffer_free(&download->page.text);
    free(download);
}

static void on_sent(void *context, bool is_wanted) {
    Download *download = context;
    download->page.text.length = 0;
    if (is_wanted)
        store_read(download->store, &download->read);
    else
        download_free(download);
}

static void answer_failure(const Download *download, StoreStatus status) {
    Fault fault = hall_store_fault(status);
    if (download->has_begun)
        download->call->answer(download->call, &(HttpReply){0});
    else if (status == STORE_MISSING && download->room)
        http_answer_not_found(download->call, NO_SUCH_ROUND);
    else
        http_answer_fault(download->call, &fault);
}

static void on_page(StoreJob *job, StoreStatus status) {
    Download *download = CONTAINER_OF(job, Download, read.job);
    if (status != STORE_OK) {
        answer_failure(download, status);
        download_free(download);
        return;
    }
    bool is_last = download->next_place == download->end_place;
    download->has_begun = true;
    download->call->answer(download->call, &(HttpReply){
                                               .status = 200,
                                               .content_type = HTTP_JSON_TYPE,
                                               .headers = HTTP_NO_STORE,
                                               .body = download->page.text.bytes,
                                               .length = download->page.text.length,
                                               .more = is_last ? NULL : on_sent,
                                               .context = download,
                                           });
    if (is_last)
        download_free(download);
}

static void on_room(RoomVisit *visit, Room *room, const Fault *fault) {
    Download *download = CONTAINER_OF(visit, Download, visit);
    if (!room) {
        http_answer_fault(download->call, fault);
        download_free(download);
        return;
    }
    download->tail = room_round_tail(room);
    // A round that begins after this moment does not exist for this request.
    if (download->round > download->tail.round) {
        http_answer_not_found(download->call, NO_SUCH_ROUND);
        download_free(download);
        return;
    }
    if (download->round == 0)
        download->round = download->tail.round;
    store_read(download->store, &download->read);
}

void route_replay(const Api *api, HttpCall *call, PathPart part) {
    const char *text = http_query_value(call, "round");
    int64_t round = text ? strtoll(text, NULL, 10) : 0;
    if (text && (round < 1 || text[strspn(text, "0123456789")])) {
        Fault fault;
        fault_expected(&fault, FAULT_BAD_MESSAGE, "round", "an integer from 1 on");
        http_answer_fault(call, &fault);
        return;
    }
    Download *download = memory_zeroed(sizeof *download);
    *download = (Download){
        .visit.run = on_room,
        .read = {.job.done = on_page, .work = read_page},
        .store = api->store,
        .call = call,
        .id = room_id_read(part.text, part.length),
        .round = round,
    };
    hall_visit(api->hall, &download->id, &download->visit);
}
