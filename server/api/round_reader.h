// Reads one round as it was at one moment: from the store, and from memory what is not stored yet.
#pragma once

#include "api/routes.h"

typedef struct {
    // Set by the route.
    StoreRead read;
    HttpCall *call;
    int64_t number; // 0 for the current round

    Store *store;
    int64_t lease;
    ViewRequest view;
    const Game *game;
    RoundTail tail;
    char *names; // owned; of the current round, with those of reservations

    // After round_reader_open. Of the current round, the end and the tick are those of the tail.
    StoredRoom room;
    StoredRound round;
    int64_t entry_count;
    int64_t next_index;
    bool is_at_end;
} RoundReader;

// Ends in the read's `done`, also if there is no such room or round, or if the round has a secret.
void round_reader_start(RoundReader *reader, const Api *api, PathPart room);

// For the read's `work`.
StoreStatus round_reader_open(RoundReader *reader, StoreConnection *connection);
StoreStatus round_reader_visit_slice(RoundReader *reader, StoreConnection *connection, StoreLogVisitor *visit,
                                     void *context);

void round_reader_answer_failure(const RoundReader *reader, StoreStatus status);
void round_reader_free(RoundReader *reader);

#define NO_SUCH_ROUND "The room has no such round."
