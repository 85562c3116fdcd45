#include "api/errand.h"

#include <stdlib.h>

#include "base/memory.h"

static void finish(Errand *errand, StoreStatus status) {
    if (status != STORE_OK && (status != STORE_MISSING || !errand->fault.code))
        errand->fault = store_fault(status);
    if (errand->fault.code)
        http_answer_fault(errand->call, &errand->fault);
    else
        http_answer_json_with(errand->call, 200, buffer_text(&errand->headers), &errand->out);
    buffer_free(&errand->headers);
    buffer_free(&errand->out.text);
    json_decref(errand->body);
    free(errand);
}

static void on_read(StoreJob *job, StoreStatus status) {
    finish(CONTAINER_OF(job, Errand, read.job), status);
}

// These writes may be long, and every move in the same commit waits for them. So they go one at a time.
static FairQueue writes;
static bool is_writing;

static void write_next(void) {
    for (FairPlace *next = NULL; !is_writing && (next = fair_take(&writes, NULL));) {
        Errand *errand = CONTAINER_OF(next, Errand, place);
        Account *outer = account_enter(next->payer);
        is_writing = !errand->growth ||
                     rate_check_growth(next->payer, clock_now(errand->api->real_clock), &errand->fault);
        if (is_writing) {
            account_store(next->payer, errand->growth);
            store_write(errand->api->store, &errand->write);
        } else
            finish(errand, STORE_OK);
        account_leave(outer);
    }
}

static void on_written(StoreJob *job, StoreStatus status) {
    Errand *errand = CONTAINER_OF(job, Errand, write.job);
    is_writing = false;
    write_next();
    if (status == STORE_OK && !errand->fault.code && errand->read.work)
        store_read(errand->api->store, &errand->read);
    else
        finish(errand, status);
}

void *errand_create(size_t size, const Api *api, HttpCall *call) {
    Errand *errand = memory_zeroed(size);
    *errand = (Errand){.write.job.done = on_written, .read.job.done = on_read, .api = api, .call = call};
    buffer_printf(&errand->headers, HTTP_NO_STORE);
    return errand;
}

bool errand_read_body(Errand *errand) {
    errand->body = http_parse_body(errand->call, &errand->fault);
    return errand->body != NULL;
}

bool errand_read_player(Errand *errand, SecretHash *player) {
    const char *secret = NULL;
    if (!errand_read_body(errand) || !secret_read(errand->body, "player", true, &secret, &errand->fault))
        return false;
    *player = secret_hash_player(secret);
    return true;
}

bool errand_spend(Errand *errand, Bucket *bucket, RateKind kind) {
    return rate_spend(bucket, kind, clock_now(errand->api->real_clock), &errand->fault);
}

void errand_run(Errand *errand) {
    if (errand->fault.code)
        finish(errand, STORE_OK);
    else if (errand->write.work) {
        errand->place.payer = account_payer();
        fair_add(&writes, &errand->place);
        write_next();
    } else
        store_read(errand->api->store, &errand->read);
}
