#include "api/round_reader.h"

#include "base/memory.h"

static void on_room(RoomVisit *visit, Room *room, const Fault *fault) {
    RoundReader *reader = CONTAINER_OF(visit, RoundReader, visit);
    StoreJob *job = &reader->read.job;
    if (!room) {
        job->done(job, fault->code == FAULT_NO_SUCH_ROOM ? STORE_MISSING : STORE_FAILED);
        return;
    }
    reader->tail = room_round_tail(room);
    if (reader->number == 0)
        reader->number = reader->tail.round;
    // A round that begins after this moment does not exist for this request.
    if (reader->number > reader->tail.round)
        job->done(job, STORE_MISSING);
    else
        store_read(reader->store, &reader->read);
}

void round_reader_start(RoundReader *reader, const Api *api, PathPart room) {
    reader->store = api->store;
    reader->id = room_id_read(room.text, room.length);
    reader->visit = (RoomVisit){.run = on_room, .is_glance = true};
    hall_visit(api->hall, &reader->id, &reader->visit);
}

static size_t unstored_count(const RoundReader *reader) {
    return reader->number == reader->tail.round ? reader->tail.count : 0;
}

StoreStatus round_reader_open(RoundReader *reader, StoreConnection *connection) {
    StoredRound *round = &reader->round;
    StoreStatus status = store_get_room(connection, &reader->id, &reader->room);
    if (status == STORE_OK)
        status = store_get_round(connection, reader->room.serial, reader->number, round);
    if (reader->number == reader->tail.round) {
        round->end_place = reader->tail.first_place;
        round->progress.tick = reader->tail.tick;
    }
    reader->next_place = round->first_place;
    reader->entry_count = round->end_place - round->first_place + (int64_t)unstored_count(reader);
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
    int64_t first = reader->next_place;
    reader->is_at_end = reader->round.end_place - first <= STORE_SLICE_ENTRIES;
    reader->next_place = reader->is_at_end ? reader->round.end_place : first + STORE_SLICE_ENTRIES;
    StoreStatus status =
        store_get_log(connection, reader->room.serial, first, reader->next_place, visit, context);
    if (status == STORE_FAILED && is_gone(reader, connection))
        return STORE_MISSING;
    for (size_t i = 0; status == STORE_OK && reader->is_at_end && i < unstored_count(reader); i++)
        if (!visit(context, &reader->tail.entries[i]))
            return STORE_FAILED;
    return status;
}

void round_reader_answer_failure(const RoundReader *reader, StoreStatus status) {
    Fault fault = hall_store_fault(status);
    if (status == STORE_MISSING && reader->tail.round)
        http_answer_not_found(reader->call, NO_SUCH_ROUND);
    else
        http_answer_fault(reader->call, &fault);
}

void round_reader_free(RoundReader *reader) {
    round_tail_free(&reader->tail);
    stored_room_free(&reader->room);
    stored_round_free(&reader->round);
}
