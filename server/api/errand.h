// A request that the store alone answers: with a write, a read, or one after the other.
#pragma once

#include "api/http.h"
#include "store/store.h"

// The route sets the `work` of either job. These write the answer to `out`, or refuse with `fault`.
typedef struct {
    StoreWrite write;
    StoreRead read;
    const Api *api;
    HttpCall *call;
    json_t *body; // kept to the end, so that the jobs may use its texts
    Buffer headers;
    JsonOut out;
    Fault fault;
    int64_t growth; // what the write may add to the store
    FairPlace place;
} Errand;

// Gives a struct of that size which begins with an Errand, and is otherwise all zeroes.
void *errand_create(size_t size, const Api *api, HttpCall *call);

// These three return false with the errand's fault set.
bool errand_read_body(Errand *errand);
bool errand_read_player(Errand *errand, SecretHash *player); // and the body
bool errand_spend(Errand *errand, Bucket *bucket, RateKind kind);

// Answers, at once if it has a fault already, and frees it.
void errand_run(Errand *errand);
