#include "store/lease.h"

#include <sodium.h>
#include <stdlib.h>
#include <uv.h>

#include "base/log.h"
#include "base/memory.h"

#define NEXT_EXPIRY "clock_timestamp() + interval '5 seconds'"

static const uint64_t MS_NS = 1000000;
enum { LEASE_MS = 5000, RENEWAL_MS = 1000, REST_MS = 200, NAME_PATIENCE_MS = LEASE_MS + 2000 };

// Beside those that have lapsed: this process's earlier ones, and that of a killed one of its name.
#define ENDED_LEASES                                                                                         \
    "lease <> ?1 AND (expires < now() OR session = current_setting('application_name') OR "                  \
    "(name = ?2 AND NOT EXISTS (SELECT FROM pg_stat_activity WHERE application_name = session)))"

struct Lease {
    StoreConnection *connection;
    const char *node;
    const char *version;
    uint64_t renewal_due;
    LogPace errors;
    uv_thread_t thread;
    uv_cond_t wake;
    uv_mutex_t lock; // over the rest
    int64_t number;
    uint64_t safe_until; // by our clock, and no later than by the database's
    bool is_renewed;
    bool is_stopping;
};

static void end_locked(Lease *lease, const char *cause) {
    log_error("the node gives up its lease and its rooms: %s", cause);
    lease->number = 0;
    lease->is_renewed = false;
    uv_cond_signal(&lease->wake);
}

static void check_time_locked(Lease *lease) {
    if (lease->number && uv_hrtime() >= lease->safe_until)
        end_locked(lease, "it was not renewed in time");
}

int64_t lease_current(Lease *lease) {
    uv_mutex_lock(&lease->lock);
    check_time_locked(lease);
    int64_t number = lease->number;
    uv_mutex_unlock(&lease->lock);
    return number;
}

bool lease_is_renewed(Lease *lease) {
    uv_mutex_lock(&lease->lock);
    check_time_locked(lease);
    bool is_renewed = lease->is_renewed;
    uv_mutex_unlock(&lease->lock);
    return is_renewed;
}

void lease_give_up(Lease *lease, int64_t number, const char *cause) {
    uv_mutex_lock(&lease->lock);
    if (lease->number == number)
        end_locked(lease, cause);
    uv_mutex_unlock(&lease->lock);
}

// STORE_OK if it gives a row.
static StoreStatus run(Lease *lease, const char *sql, int64_t number) {
    StoreConnection *connection = lease->connection;
    StoreStatus status =
        connection->driver->begin(connection, SQL_SINGLY)
            ? sql_find(connection, sql,
                       SQL_VALUES(SQL_INT(number), SQL_TEXT(lease->node), SQL_TEXT(lease->version)))
            : STORE_FAILED;
    connection->driver->end(connection);
    return status;
}

// Makes `number` the lease, if `sql` works and `before` still is.
static StoreStatus extend(Lease *lease, const char *sql, int64_t before, int64_t number) {
    uint64_t asked_at = uv_hrtime();
    StoreStatus status = run(lease, sql, number);
    lease->renewal_due = status == STORE_OK ? asked_at + RENEWAL_MS * MS_NS : 0;
    uv_mutex_lock(&lease->lock);
    check_time_locked(lease);
    lease->is_renewed = status == STORE_OK && lease->number == before;
    if (lease->is_renewed) {
        lease->number = number;
        lease->safe_until = asked_at + LEASE_MS * MS_NS;
    } else if (status == STORE_MISSING && lease->number)
        end_locked(lease, "it has lapsed");
    uv_mutex_unlock(&lease->lock);
    return status;
}

// A frozen node may sit in a transaction that locks its row.
static void delete_ended(Lease *lease, int64_t own) {
    if (run(lease, "SELECT 1 FROM nodes WHERE " ENDED_LEASES, own) != STORE_OK)
        return;
    run(lease,
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE backend_xid IS NOT NULL "
        "AND application_name IN (SELECT session FROM nodes WHERE " ENDED_LEASES ")",
        own);
    run(lease,
        "DELETE FROM nodes WHERE lease IN (SELECT lease FROM nodes WHERE " ENDED_LEASES
        " FOR UPDATE SKIP LOCKED)",
        own);
}

// STORE_MISSING while another has the name.
static StoreStatus take_new(Lease *lease) {
    uint64_t noise = 0;
    randombytes_buf(&noise, sizeof noise);
    delete_ended(lease, 0);
    return extend(lease,
                  "INSERT INTO nodes VALUES (?1, ?2, current_setting('application_name'), " NEXT_EXPIRY
                  ", ?3) ON CONFLICT DO NOTHING RETURNING 1",
                  0, (int64_t)(noise >> 1U | 1U));
}

static void renew_or_take(Lease *lease) {
    int64_t number = lease_current(lease);
    StoreStatus status = STORE_OK;
    if (number == 0)
        status = take_new(lease);
    else if (uv_hrtime() >= lease->renewal_due)
        status = extend(lease, "UPDATE nodes SET expires = " NEXT_EXPIRY " WHERE lease = ?1 RETURNING 1",
                        number, number);

    if (status == STORE_OK && number == 0)
        log_info("the node has a new lease");
    else if (status == STORE_OK)
        delete_ended(lease, number);
    else if (status == STORE_FAILED || number == 0)
        log_error_sparingly(&lease->errors, "the node cannot %s: %s",
                            number ? "renew its lease" : "take a lease",
                            status == STORE_FAILED ? lease->connection->error : "another node has its name");
}

static bool rest(Lease *lease) {
    uv_mutex_lock(&lease->lock);
    if (!lease->is_stopping)
        uv_cond_timedwait(&lease->wake, &lease->lock, REST_MS * MS_NS);
    bool goes_on = !lease->is_stopping;
    uv_mutex_unlock(&lease->lock);
    return goes_on;
}

static void keep(void *lease) {
    while (rest(lease))
        renew_or_take(lease);
}

static void lease_free(Lease *lease) {
    sql_close(lease->connection);
    uv_cond_destroy(&lease->wake);
    uv_mutex_destroy(&lease->lock);
    free(lease);
}

Lease *lease_start(StoreConnection *connection, const char *node, const char *version) {
    Lease *lease = memory_zeroed(sizeof *lease);
    lease->connection = connection;
    lease->node = node;
    lease->version = version;
    uv_mutex_init(&lease->lock);
    uv_cond_init(&lease->wake);
    StoreStatus status = take_new(lease);
    for (int waited = 0; status == STORE_MISSING && waited < NAME_PATIENCE_MS; waited += REST_MS) {
        rest(lease);
        status = take_new(lease);
    }
    if (status == STORE_OK && uv_thread_create(&lease->thread, keep, lease) == 0)
        return lease;
    if (status == STORE_MISSING)
        log_failure("a node named %s is already running on this database", node);
    else
        log_failure("cannot take a lease: %s",
                    status == STORE_OK ? "no thread can be started" : connection->error);
    lease_free(lease);
    return NULL;
}

void lease_stop(Lease *lease) {
    uv_mutex_lock(&lease->lock);
    lease->is_stopping = true;
    uv_cond_signal(&lease->wake);
    uv_mutex_unlock(&lease->lock);
    uv_thread_join(&lease->thread);
    if (lease->is_renewed)
        run(lease, "DELETE FROM nodes WHERE lease = ?1", lease->number);
    lease_free(lease);
}
