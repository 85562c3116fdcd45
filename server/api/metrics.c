// The metrics, in Prometheus' text format.
#include <dirent.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include "api/http.h"
#include "base/date.h"
#include "base/memory.h"
#include "protocol/tally.h"

static const double SECOND_US = 1e6;

static void describe(Buffer *out, const char *name, const char *type, const char *help) {
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

// Prometheus has the names of counters, and only those, end in _total.
static void write_plain(Buffer *out, const char *name, double value, const char *help) {
    describe(out, name, strstr(name, "_total") ? "counter" : "gauge", help);
    buffer_printf(out, "%s %.15g\n", name, value);
}

static void write_count(Buffer *out, const char *name, int64_t value, const char *help) {
    write_plain(out, name, (double)value, help);
}

static void write_labelled(Buffer *out, const char *name, const char *label, const char *kind,
                           int64_t value) {
    buffer_printf(out, "%s{%s=\"%s\"} %lld\n", name, label, kind, (long long)value);
}

static void write_tally(Buffer *out) {
    write_count(out, "gridhall_connections", tally.connections, "Connections, HTTP and WebSocket.");
    write_count(out, "gridhall_max_connections", limits.connections, "The limit on connections.");
    write_count(out, "gridhall_spectators", tally.spectators, "Connections in a room that hold no seat.");
    write_count(out, "gridhall_loaded_rooms", tally.loaded_rooms, "Rooms in memory.");
    write_count(out, "gridhall_unsent_bytes", tally.unsent_bytes, "What waits for slow readers.");
    write_count(out, "gridhall_messages_total", tally.messages, "WebSocket messages received.");
    write_count(out, "gridhall_updates_total", tally.updates, "Changes to games.");
    write_count(out, "gridhall_http_requests_total", tally.requests, "HTTP requests, handshakes included.");
    write_count(out, "gridhall_rooms_created_total", tally.rooms_created, "Rooms made.");
    write_count(out, "gridhall_rooms_removed_total", tally.rooms_removed,
                "Rooms removed, for their age or by the operator.");

    const char *errors = "gridhall_errors_total";
    describe(out, errors, "counter", "Errors sent to clients.");
    for (FaultCode code = FAULT_NONE + 1; code < FAULT_OUTCOME_UNKNOWN; code++)
        write_labelled(out, errors, "code", fault_code_name(code), tally.errors[code]);

    static const char *const REASONS[DROP_REASON_COUNT] = {
        [DROP_SLOW] = "slow",     [DROP_SILENT] = "silent",     [DROP_FLOOD] = "flood",
        [DROP_MEMORY] = "memory", [DROP_CAPACITY] = "capacity",
    };
    const char *drops = "gridhall_dropped_connections_total";
    describe(out, drops, "counter", "Connections that were ended for passing a limit.");
    for (int reason = 0; reason < DROP_REASON_COUNT; reason++)
        write_labelled(out, drops, "reason", REASONS[reason], tally.drops[reason]);
}

static void write_commits(Buffer *out, const StoreFigures *figures) {
    const char *name = "gridhall_store_commit_seconds";
    describe(out, name, "histogram", "How long a commit takes, with its sync.");
    long long count = 0;
    for (int i = 0; i < STORE_COMMIT_BUCKETS; i++) {
        count += figures->commits[i];
        buffer_printf(out, "%s_bucket{le=\"%g\"} %lld\n", name, (double)STORE_COMMIT_BOUNDS_US[i] / SECOND_US,
                      count);
    }
    count += figures->commits[STORE_COMMIT_BUCKETS];
    buffer_printf(out, "%s_bucket{le=\"+Inf\"} %lld\n%s_sum %.6f\n%s_count %lld\n", name, count, name,
                  (double)figures->commit_us / SECOND_US, name, count);
}

static void write_store(Buffer *out, Store *store) {
    StoreFigures figures = store_figures(store);
    write_count(out, "gridhall_store_healthy", store_is_healthy(store), "1 while the server can take moves.");
    if (!store_is_shared(store)) {
        write_count(out, "gridhall_store_size_bytes", figures.size_bytes, "The store, with its journal.");
        write_count(out, "gridhall_disk_free_bytes", figures.free_bytes, "Free space on the store's disk.");
        write_count(out, "gridhall_last_backup_timestamp_seconds", figures.backup_ms / SECOND_MS,
                    "When the last backup was made, in seconds since 1970; 0 if none was.");
    }
    const char *failures = "gridhall_store_failures_total";
    describe(out, failures, "counter", "Reads and commits that failed.");
    write_labelled(out, failures, "operation", "read", figures.failed_reads);
    write_labelled(out, failures, "operation", "write", figures.failed_writes);
    write_commits(out, &figures);
}

// Reading them takes a descriptor; if there is none, all are open.
static int64_t count_descriptors(int64_t most) {
    DIR *folder = opendir("/proc/self/fd");
    if (!folder)
        return most;
    int64_t count = -1;
    for (const struct dirent *entry = NULL; (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    closedir(folder);
    return count;
}

static void write_process(Buffer *out, const Api *api) {
    struct rlimit descriptors = {0};
    getrlimit(RLIMIT_NOFILE, &descriptors);
    write_plain(out, "process_cpu_seconds_total", (double)clock() / CLOCKS_PER_SEC, "CPU time used.");
    write_count(out, "process_resident_memory_bytes", memory_resident(), "Resident memory.");
    write_count(out, "process_open_fds", count_descriptors((int64_t)descriptors.rlim_cur),
                "Open descriptors.");
    write_count(out, "process_max_fds", (int64_t)descriptors.rlim_cur, "The limit on descriptors.");
    write_plain(out, "process_start_time_seconds", (double)api->started_ms / SECOND_MS,
                "When the server started, in seconds since 1970.");
}

void api_route_metrics(const Api *api, HttpCall *call) {
    if (call->method != HTTP_GET || strcmp(buffer_text(&call->path), "/metrics") != 0) {
        http_answer_not_found(call, "This address serves only /metrics.");
        return;
    }
    Buffer out = {0};
    describe(&out, "gridhall_build_info", "gauge", "The server's version.");
    write_labelled(&out, "gridhall_build_info", "version", api->version, 1);
    write_tally(&out);
    write_store(&out, api->store);
    write_process(&out, api);
    call->answer(call, &(HttpReply){
                           .status = 200,
                           .content_type = "text/plain; version=0.0.4; charset=utf-8",
                           .headers = HTTP_NO_STORE,
                           .body = out.bytes,
                           .length = out.length,
                       });
    buffer_free(&out);
}
