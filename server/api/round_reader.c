#include "api/round_reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

// Every round before the current one is over, and so has given up its secrets.
static bool is_secret(const RoundReader *reader) {
    return reader->tail.has_secret && reader->number == reader->tail.round;
}

static void on_room(ViewRequest *request, const RoomView *view, const Fault *fault) {
    RoundReader *reader = CONTAINER_OF(request, RoundReader, view);
    StoreJob *job = &reader->read.job;
    if (!view) {
        job->done(job, fault->code == FAULT_NO_SUCH_ROOM   ? STORE_MISSING
                       : fault->code == FAULT_UNKNOWN_GAME ? STORE_NO_GAME
                                                           : STORE_FAILED);
        return;
    }
    reader->tail = record_tail(&view->record);
    reader->game = view->record.game;
    reader->names = memory_checked(strdup(view->record.names));
    if (reader->number == 0)
        reader->number = reader->tail.round;
    // A round that begins after this moment does not exist for this request.
    if (reader->number > reader->tail.round || is_secret(reader))
        job->done(job, STORE_MISSING);
    else
        store_read(reader->store, &reader->read);
}

void round_reader_start(RoundReader *reader, const Api *api, PathPart room) {
    reader->store = api->store;
    reader->lease = store_lease(api->store);
    RoomId id = room_id_read(room.text, room.length);
    reader->view.done = on_room;
    hall_view(api->hall, &id, &reader->view);
}

static size_t unstored_count(const RoundReader *reader) {
    return reader->number == reader->tail.round ? reader->tail.count : 0;
}

StoreStatus round_reader_open(RoundReader *reader, StoreConnection *connection) {
    StoredRound *round = &reader->round;
    StoreStatus status = store_get_room(connection, &reader->view.id, &reader->room);
    if (status == STORE_OK)
        status = store_get_round(connection, reader->room.serial, reader->number, round);
    if (reader->number == reader->tail.round) {
        round->end_index = reader->tail.first_index;
        round->progress.tick = reader->tail.tick;
        free(round->names);
        round->names = reader->names;
        reader->names = NULL;
    }
    reader->next_index = round->first_index;
    reader->entry_count = round->end_index - round->first_index + (int64_t)unstored_count(reader);
    return status;
}

// A round may be removed between two slices.
static bool is_gone(const RoundReader *reader, StoreConnection *connection) {
    StoredRound round = {0};
    StoreStatus status = store_get_round(connection, reader->room.serial, reader->number, &round);
    stored_round_free(&round);
    return status == STORE_MISSING;
}

StoreStatus round_reader_visit_slice(RoundReader *reader, StoreConnection *connection, StoreLogVisitor *visit,
                                     void *context) {
    int64_t first = reader->next_index;
    reader->is_at_end = reader->round.end_index - first <= STORE_SLICE_ENTRIES;
    reader->next_index = reader->is_at_end ? reader->round.end_index : first + STORE_SLICE_ENTRIES;
    StoreStatus status =
        store_get_log(connection, reader->room.serial, first, reader->next_index, visit, context);
    if (status == STORE_FAILED && is_gone(reader, connection))
        return STORE_MISSING;
    for (size_t i = 0; status == STORE_OK && reader->is_at_end && i < unstored_count(reader); i++)
        if (!visit(context, &reader->tail.entries[i]))
            return STORE_FAILED;
    return status;
}

void round_reader_answer_failure(const RoundReader *reader, StoreStatus status) {
    Fault fault = store_fault(status);
    if (is_secret(reader))
        fault_set(&fault, FAULT_FORBIDDEN, "secret", "This round has a secret, and cannot be shown yet.");
    if (status == STORE_MISSING && reader->tail.round && !is_secret(reader))
        http_answer_not_found(reader->call, NO_SUCH_ROUND);
    else
        http_answer_fault(reader->call, &fault);
}

void round_reader_free(RoundReader *reader) {
    free(reader->names);
    round_tail_free(&reader->tail);
    stored_room_free(&reader->room);
    stored_round_free(&reader->round);
}
