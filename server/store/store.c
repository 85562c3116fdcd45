#include "store/store.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "store/commit_pace.h"
#include "store/growth.h"
#include "store/internal.h"
#include "store/lease.h"
#include "store/postgres/open.h"
#include "store/sqlite/open.h"

static const uint64_t RETRY_NS = 1000000000;
static const uint64_t FOR_EVER = UINT64_MAX;
static const uint64_t STALLED_NS = 2000000000;

const int64_t STORE_COMMIT_BOUNDS_US[STORE_COMMIT_BUCKETS] = {1000,   2500,   5000,    10000,  25000,
                                                              100000, 250000, 1000000, 2500000};

typedef struct {
    uv_thread_t thread;
    uv_cond_t wake;
    StoreJobs waiting;
    StoreConnection *connection;
} Worker;

struct Store {
    uv_async_t finished_signal;
    uv_mutex_t lock; // over the three queues, `closing` and `figures`
    Worker writer;
    Worker reader;
    Lease *lease; // NULL unless the store is shared
    StoreJobs finished;
    bool closing;
    StoreFigures figures;
    atomic_bool healthy;
    atomic_bool is_in_doubt;           // a commit that nobody can see may still come back after a crash
    _Atomic uint64_t committing_since; // 0 between commits
    LogPace write_errors;              // the writer's
    LogPace read_errors;               // the reader's
    size_t under_way;                  // the loop's alone
};

static void hand_back(Store *store, StoreJobs *jobs) {
    uv_mutex_lock(&store->lock);
    STAILQ_CONCAT(&store->finished, jobs);
    uv_mutex_unlock(&store->lock);
    uv_async_send(&store->finished_signal);
}

// Waits for jobs and takes all there are. False once closing.
static bool take_jobs(Store *store, Worker *worker, uint64_t patience_ns, StoreJobs *jobs) {
    uv_mutex_lock(&store->lock);
    while (!store->closing && STAILQ_EMPTY(&worker->waiting) && patience_ns > 0) {
        if (patience_ns == FOR_EVER)
            uv_cond_wait(&worker->wake, &store->lock);
        else if (uv_cond_timedwait(&worker->wake, &store->lock, patience_ns) != 0)
            break;
    }
    STAILQ_CONCAT(jobs, &worker->waiting);
    bool is_open = !store->closing;
    uv_mutex_unlock(&store->lock);
    return is_open;
}

static void hand_back_one(Store *store, StoreJob *job) {
    StoreJobs one = STAILQ_HEAD_INITIALIZER(one);
    STAILQ_INSERT_TAIL(&one, job, link);
    hand_back(store, &one);
}

// What was decided under a lease that has ended must not be stored under the next.
static void refuse_outdated(Store *store, StoreJobs *writes, int64_t lease) {
    StoreJobs all = STAILQ_HEAD_INITIALIZER(all);
    STAILQ_CONCAT(&all, writes);
    for (StoreJob *job = NULL; (job = STAILQ_FIRST(&all));) {
        STAILQ_REMOVE_HEAD(&all, link);
        int64_t wanted = CONTAINER_OF(job, StoreWrite, job)->lease;
        job->status = wanted == 0 || wanted == lease ? STORE_OK : STORE_FAILED;
        if (job->status == STORE_OK)
            STAILQ_INSERT_TAIL(writes, job, link);
        else
            hand_back_one(store, job);
    }
}

static bool take_lease(Store *store, StoreConnection *connection) {
    connection->lease = store_lease(store);
    if (store->lease && connection->lease == 0)
        snprintf(connection->error, sizeof connection->error, "the node has no lease");
    return !store->lease || connection->lease != 0;
}

// A commit that was cut off may still arrive. With its lease given up it can do so only before the
// next owner's claim.
static StoreStatus write_under_lease(Store *store, StoreJobs *writes) {
    StoreConnection *writer = store->writer.connection;
    if (!take_lease(store, writer))
        return STORE_FAILED;
    if (store->lease)
        refuse_outdated(store, writes, writer->lease);
    StoreStatus status = write_in_transaction(writer, writes);
    if (store->lease && (status == STORE_UNKNOWN || writer->is_fenced))
        lease_give_up(store->lease, writer->lease, writer->error);
    return status;
}

// A commit whose outcome is unknown may lie whole in SQLite's journal. Writing an empty one over it
// settles that it did not happen, and until then nothing may be read.
static StoreStatus write_and_settle(Store *store, StoreJobs *writes) {
    bool is_empty = STAILQ_EMPTY(writes);
    StoreStatus status = write_under_lease(store, writes);
    if (status == STORE_UNKNOWN && !is_empty && !store->lease) {
        StoreJobs none = STAILQ_HEAD_INITIALIZER(none);
        store->is_in_doubt = write_under_lease(store, &none) == STORE_FAILED;
    } else if (status != STORE_FAILED)
        store->is_in_doubt = false;
    return status;
}

static void count(Store *store, int64_t *figure, int64_t amount) {
    uv_mutex_lock(&store->lock);
    *figure += amount;
    uv_mutex_unlock(&store->lock);
}

static void count_commit(Store *store, StoreStatus status, int64_t took_us) {
    int bucket = 0;
    while (bucket < STORE_COMMIT_BUCKETS && took_us > STORE_COMMIT_BOUNDS_US[bucket])
        bucket++;
    count(store, &store->figures.commits[bucket], 1);
    count(store, &store->figures.commit_us, took_us);
    count(store, &store->figures.failed_writes, status != STORE_OK);
}

// A write that fails by itself, as on a damaged page, must not take the other rooms' with it. Nor is
// a node unhealthy for one that met another node's lock: there, the empty commit that is left decides.
static bool drop_culprit(Store *store, StoreJobs *writes, StoreJobs *culprits) {
    StoreJob *job = STAILQ_FIRST(writes);
    if (!job || (!STAILQ_NEXT(job, link) && !store->lease))
        return false;
    while (job && job->status != STORE_FAILED)
        job = STAILQ_NEXT(job, link);
    if (!job)
        return false;
    log_error_sparingly(&store->write_errors, "the store refuses a write: %s",
                        store->writer.connection->error);
    count(store, &store->figures.failed_writes, 1);
    STAILQ_REMOVE(writes, job, StoreJob, link);
    STAILQ_INSERT_TAIL(culprits, job, link);
    return true;
}

static void commit(Store *store, StoreJobs *writes) {
    StoreJobs finished = STAILQ_HEAD_INITIALIZER(finished);
    store->committing_since = uv_hrtime();
    StoreStatus status = write_and_settle(store, writes);
    while (status == STORE_FAILED && drop_culprit(store, writes, &finished))
        status = write_and_settle(store, writes);
    count_commit(store, status, (int64_t)(uv_hrtime() - store->committing_since) / 1000);
    store->committing_since = 0;
    bool was_healthy = atomic_exchange(&store->healthy, status == STORE_OK);
    if (was_healthy && status != STORE_OK)
        log_error("the store cannot write: %s", store->writer.connection->error);
    if (!was_healthy && status == STORE_OK)
        log_info("the store can write again");
    StoreJob *job = NULL;
    STAILQ_FOREACH (job, writes, link)
        if (job->status != STORE_CONFLICT)
            job->status = status;
    STAILQ_CONCAT(&finished, writes);
    hand_back(store, &finished);
}

static int count_jobs(const StoreJobs *jobs) {
    int total = 0;
    const StoreJob *job = NULL;
    STAILQ_FOREACH (job, jobs, link)
        total++;
    return total;
}

// All that gathers during one sync, and the gap after it, shares the next.
static void run_writer(void *argument) {
    Store *store = argument;
    StoreJobs writes = STAILQ_HEAD_INITIALIZER(writes);
    CommitPace pace = {0};
    while (take_jobs(store, &store->writer, store->healthy ? FOR_EVER : RETRY_NS, &writes)) {
        uint64_t next_at = uv_hrtime() + commit_pace_gap_ns(&pace, count_jobs(&writes));
        commit(store, &writes);
        clock_sleep_until(next_at);
    }
}

static StoreStatus run_read(Store *store, StoreRead *read) {
    read->has_more = false;
    if (store->is_in_doubt || !take_lease(store, store->reader.connection))
        return STORE_FAILED;
    StoreStatus status = read_in_transaction(store->reader.connection, read);
    if (status == STORE_FAILED) {
        count(store, &store->figures.failed_reads, 1);
        log_error_sparingly(&store->read_errors, "the store cannot read: %s",
                            store->reader.connection->error);
    }
    return status;
}

static void run_next_read(Store *store, FairQueue *reads) {
    StoreRead *read = CONTAINER_OF(fair_take(reads, NULL), StoreRead, job.place);
    StoreJob *job = &read->job;
    Stopwatch stopwatch = stopwatch_start();
    job->status = run_read(store, read);
    account_charge(job->place.payer, stopwatch_ns(stopwatch, STORE_CHARGED_WAIT_MS));
    if (job->status == STORE_OK && read->has_more)
        fair_add(reads, &job->place);
    else
        hand_back_one(store, job);
}

static void run_reader(void *argument) {
    Store *store = argument;
    StoreJobs fresh = STAILQ_HEAD_INITIALIZER(fresh);
    FairQueue reads = {0};
    while (take_jobs(store, &store->reader, reads.first ? 0 : FOR_EVER, &fresh)) {
        StoreJob *job = NULL;
        STAILQ_FOREACH (job, &fresh, link)
            fair_add(&reads, &job->place);
        STAILQ_INIT(&fresh);
        if (reads.first)
            run_next_read(store, &reads);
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
        Account *outer = account_enter(job->place.payer);
        account_release(job->place.payer);
        job->done(job, job->status);
        account_leave(outer);
    }
    if (store->under_way == 0)
        uv_unref((uv_handle_t *)signal);
}

static void submit(Store *store, Worker *worker, StoreJob *job) {
    job->status = STORE_OK;
    job->place.payer = account_hold(account_payer());
    store->under_way++;
    uv_ref((uv_handle_t *)&store->finished_signal);
    uv_mutex_lock(&store->lock);
    STAILQ_INSERT_TAIL(&worker->waiting, job, link);
    uv_mutex_unlock(&store->lock);
    uv_cond_signal(&worker->wake);
}

void store_write(Store *store, StoreWrite *write) {
    account_store(account_payer(), growth_of_write(write));
    submit(store, &store->writer, &write->job);
}

void store_read(Store *store, StoreRead *read) {
    submit(store, &store->reader, &read->job);
}

bool store_is_healthy(const Store *store) {
    uint64_t since = store->committing_since;
    return store->healthy && (since == 0 || uv_hrtime() - since < STALLED_NS) &&
           (!store->lease || lease_is_renewed(store->lease));
}

Fault store_fault(StoreStatus status) {
    Fault fault;
    if (status == STORE_MISSING)
        fault_set(&fault, FAULT_NO_SUCH_ROOM, NULL, "There is no room with that id.");
    else if (status == STORE_NO_GAME)
        fault_set(&fault, FAULT_UNKNOWN_GAME, NULL,
                  "The room is kept, but this server was built without its game.");
    else if (status == STORE_CONFLICT)
        fault_set(&fault, FAULT_SEAT_TAKEN, "held", "Somebody else has just been given that seat.");
    else
        fault_set(&fault, status == STORE_UNKNOWN ? FAULT_OUTCOME_UNKNOWN : FAULT_UNAVAILABLE, NULL,
                  "The server's store has failed, and nothing was changed. Try again later.");
    return fault;
}

bool store_is_shared(const Store *store) {
    return store->lease != NULL;
}

int64_t store_lease(const Store *store) {
    return store->lease ? lease_current(store->lease) : 0;
}

StoreFigures store_figures(Store *store) {
    uv_mutex_lock(&store->lock);
    StoreFigures figures = store->figures;
    uv_mutex_unlock(&store->lock);
    if (!store->lease)
        sqlite_measure(store->writer.connection, &figures);
    return figures;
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

static Store *start_store(uv_loop_t *loop, StoreConnection *writer, StoreConnection *reader, Lease *lease) {
    Store *store = memory_zeroed(sizeof *store);
    store->writer.connection = writer;
    store->reader.connection = reader;
    store->lease = lease;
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

Store *store_open(uv_loop_t *loop, const char *folder) {
    StoreConnection *writer = sqlite_open_writer(folder);
    StoreConnection *reader = writer ? sqlite_open_reader(folder) : NULL;
    if (reader)
        return start_store(loop, writer, reader, NULL);
    sql_close(writer);
    return NULL;
}

Store *store_open_shared(uv_loop_t *loop, const char *url, const char *node, const char *version) {
    StoreConnection *writer = postgres_open(url, node);
    Lease *lease = writer ? lease_start(postgres_open_another(writer), node, version) : NULL;
    if (lease)
        return start_store(loop, writer, postgres_open_another(writer), lease);
    sql_close(writer);
    return NULL;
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
    // The writer goes after the reader, so that SQLite folds its journal in and leaves one file.
    sql_close(store->reader.connection);
    sql_close(store->writer.connection);
    if (store->lease)
        lease_stop(store->lease);
    uv_close((uv_handle_t *)&store->finished_signal, on_closed);
}
