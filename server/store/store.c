#include "store/store.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <uv.h>

#include "base/log.h"
#include "base/memory.h"
#include "store/backend.h"

static const uint64_t RETRY_NS = 1000000000;
static const uint64_t STALLED_NS = 2000000000;

typedef struct {
    uv_thread_t thread;
    uv_cond_t wake;
    StoreJobs waiting;
    StoreConnection *connection;
} Worker;

struct Store {
    uv_async_t finished_signal;
    uv_mutex_t lock; // over the three queues and `closing`
    Worker writer;
    Worker reader;
    StoreJobs finished;
    bool closing;
    atomic_bool healthy;
    atomic_bool is_in_doubt;           // a commit that nobody can see may still come back after a crash
    _Atomic uint64_t committing_since; // 0 between commits
    size_t under_way;                  // the loop's alone
};

static void hand_back(Store *store, StoreJobs *jobs) {
    uv_mutex_lock(&store->lock);
    STAILQ_CONCAT(&store->finished, jobs);
    uv_mutex_unlock(&store->lock);
    uv_async_send(&store->finished_signal);
}

// Waits for jobs and takes all there are; with `retry`, a second at most. False once closing.
static bool take_jobs(Store *store, Worker *worker, bool retry, StoreJobs *jobs) {
    uv_mutex_lock(&store->lock);
    while (!store->closing && STAILQ_EMPTY(&worker->waiting)) {
        if (!retry)
            uv_cond_wait(&worker->wake, &store->lock);
        else if (uv_cond_timedwait(&worker->wake, &store->lock, RETRY_NS) != 0)
            break;
    }
    STAILQ_CONCAT(jobs, &worker->waiting);
    bool is_open = !store->closing;
    uv_mutex_unlock(&store->lock);
    return is_open;
}

// A commit whose outcome is unknown may lie whole in the journal. Writing an empty one over it
// settles that it did not happen, and until then nothing may be read.
static StoreStatus write_and_settle(Store *store, StoreJobs *writes) {
    bool is_empty = STAILQ_EMPTY(writes);
    StoreStatus status = backend_write(store->writer.connection, writes);
    if (status == STORE_UNKNOWN && !is_empty) {
        StoreJobs none = STAILQ_HEAD_INITIALIZER(none);
        store->is_in_doubt = backend_write(store->writer.connection, &none) == STORE_FAILED;
    } else if (status != STORE_FAILED)
        store->is_in_doubt = false;
    return status;
}

static void commit(Store *store, StoreJobs *writes) {
    store->committing_since = uv_hrtime();
    StoreStatus status = write_and_settle(store, writes);
    store->committing_since = 0;
    bool was_healthy = atomic_exchange(&store->healthy, status == STORE_OK);
    if (was_healthy && status != STORE_OK)
        log_error("the store cannot write: %s", backend_error(store->writer.connection));
    if (!was_healthy && status == STORE_OK)
        log_info("the store can write again");
    StoreJob *job = NULL;
    STAILQ_FOREACH (job, writes, link)
        job->status = status;
    hand_back(store, writes);
}

// All that gathers during one sync shares the next.
static void run_writer(void *argument) {
    Store *store = argument;
    StoreJobs writes = STAILQ_HEAD_INITIALIZER(writes);
    while (take_jobs(store, &store->writer, !store->healthy, &writes))
        commit(store, &writes);
}

static StoreStatus run_read(Store *store, StoreRead *read) {
    StoreStatus status = backend_read(store->reader.connection, read);
    if (status == STORE_FAILED)
        log_error("the store cannot read: %s", backend_error(store->reader.connection));
    return status;
}

static void run_reader(void *argument) {
    Store *store = argument;
    StoreJobs reads = STAILQ_HEAD_INITIALIZER(reads);
    while (take_jobs(store, &store->reader, false, &reads)) {
        for (StoreJob *job = NULL; (job = STAILQ_FIRST(&reads));) {
            STAILQ_REMOVE_HEAD(&reads, link);
            job->status =
                store->is_in_doubt ? STORE_FAILED : run_read(store, CONTAINER_OF(job, StoreRead, job));
            StoreJobs one = STAILQ_HEAD_INITIALIZER(one);
            STAILQ_INSERT_TAIL(&one, job, link);
            hand_back(store, &one);
        }
    }
}

static void on_finished(uv_async_t *signal) {
    Store *store = CONTAINER_OF(signal, Store, finished_signal);
    StoreJobs jobs = STAILQ_HEAD_INITIALIZER(jobs);
    uv_mutex_lock(&store->lock);
    STAILQ_CONCAT(&jobs, &store->finished);
    uv_mutex_unlock(&store->lock);
    for (StoreJob *job = NULL; (job = STAILQ_FIRST(&jobs));) {
        STAILQ_REMOVE_HEAD(&jobs, link);
        store->under_way--;
        job->done(job, job->status);
    }
    if (store->under_way == 0)
        uv_unref((uv_handle_t *)signal);
}

static void submit(Store *store, Worker *worker, StoreJob *job) {
    store->under_way++;
    uv_ref((uv_handle_t *)&store->finished_signal);
    uv_mutex_lock(&store->lock);
    STAILQ_INSERT_TAIL(&worker->waiting, job, link);
    uv_mutex_unlock(&store->lock);
    uv_cond_signal(&worker->wake);
}

void store_write(Store *store, StoreWrite *write) {
    submit(store, &store->writer, &write->job);
}

void store_read(Store *store, StoreRead *read) {
    submit(store, &store->reader, &read->job);
}

bool store_is_healthy(const Store *store) {
    uint64_t since = store->committing_since;
    return store->healthy && (since == 0 || uv_hrtime() - since < STALLED_NS);
}

static void start_worker(Store *store, Worker *worker, uv_thread_cb run) {
    STAILQ_INIT(&worker->waiting);
    if (uv_cond_init(&worker->wake) != 0 || uv_thread_create(&worker->thread, run, store) != 0) {
        log_failure("cannot start a thread");
        _Exit(EXIT_FAILURE);
    }
}

static void stop_worker(Worker *worker) {
    uv_cond_signal(&worker->wake);
    uv_thread_join(&worker->thread);
    uv_cond_destroy(&worker->wake);
}

Store *store_open(uv_loop_t *loop, const char *folder) {
    Store *store = memory_zeroed(sizeof *store);
    if (!backend_open(folder, &store->writer.connection, &store->reader.connection)) {
        free(store);
        return NULL;
    }
    uv_mutex_init(&store->lock);
    uv_async_init(loop, &store->finished_signal, on_finished);
    uv_unref((uv_handle_t *)&store->finished_signal);
    STAILQ_INIT(&store->finished);

    // A killed server may have left a write that was never synced. Nobody may see it until it is.
    store->healthy = true;
    StoreJobs none = STAILQ_HEAD_INITIALIZER(none);
    commit(store, &none);

    start_worker(store, &store->writer, run_writer);
    start_worker(store, &store->reader, run_reader);
    return store;
}

static void on_closed(uv_handle_t *handle) {
    free(CONTAINER_OF(handle, Store, finished_signal));
}

void store_close(Store *store) {
    uv_mutex_lock(&store->lock);
    store->closing = true;
    uv_mutex_unlock(&store->lock);
    stop_worker(&store->writer);
    stop_worker(&store->reader);
    uv_mutex_destroy(&store->lock);
    backend_close(store->writer.connection, store->reader.connection);
    uv_close((uv_handle_t *)&store->finished_signal, on_closed);
}
