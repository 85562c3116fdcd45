#include "rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "api/client_files.h"
#include "api/routes.h"
#include "app/client_files.h"
#include "base/memory.h"
#include "protocol/limits.h"
#include "round/replay_file.h"

enum { INPUTS_A_STORE = 500 };

static uv_loop_t loop;
static Buffer folder;
static Clock *rooms_clock;
static Api api;
static Buffer choices;
static int inputs;

// These replace the C library's, since waiting for the disk would take most of the time.
int fsync(int fd) {
    (void)fd;
    return 0;
}

int fdatasync(int fildes) {
    return fsync(fildes);
}

Allowance *rig_allowance(void) {
    static Allowance allowance;
    return &allowance;
}

void rig_settle(void) {
    uv_run(&loop, UV_RUN_DEFAULT);
}

static void remove_store(void) {
    store_close(api.store);
    rig_settle();
    Buffer file = {0};
    buffer_printf(&file, "%s/gridhall.db", buffer_text(&folder));
    REQUIRE(unlink(buffer_text(&file)) == 0);
    buffer_free(&file);
}

static void clean_up(void) {
    remove_store();
    rmdir(buffer_text(&folder));
    uv_loop_close(&loop);
}

static void set_up(void) {
    static Handle handle;
    static BarredPlayers barred = {&handle, 1};
    SecretHash player = secret_hash_player("the-barred-player");
    handle = handle_of_hash(&player);
    choices = client_write_choices();
    api = (Api){.loop = &loop,
                .version = "0",
                .assets = CLIENT_FILES,
                .schemas = SCHEMA_FILES,
                .choices = buffer_text(&choices),
                .site_name = "A <hall>",
                .barred = &barred};
    limits.lifts_rates = true;
    const char *parent = getenv("TMPDIR");
    buffer_printf(&folder, "%s/gridhall-fuzz-XXXXXX", parent ? parent : "/tmp");
    buffer_text(&folder);
    REQUIRE(mkdtemp(folder.bytes) && uv_loop_init(&loop) == 0 && atexit(clean_up) == 0);
}

const Api *rig_start(void) {
    if (inputs++ % INPUTS_A_STORE == 0) {
        if (api.store)
            remove_store();
        else
            set_up();
        api.store = store_open(&loop, buffer_text(&folder));
        REQUIRE(api.store);
    }
    rooms_clock = clock_create(&loop, true);
    api.real_clock = clock_create(&loop, true);
    api.hall = hall_create(&loop, api.store, rooms_clock, api.real_clock);
    return &api;
}

void rig_stop(void) {
    hall_stop(api.hall);
    rig_settle();
    REQUIRE(store_is_healthy(api.store));
    hall_free(api.hall);
    clock_close(rooms_clock);
    clock_close(api.real_clock);
    rig_settle();
}

static void on_advanced(void *is_done, int64_t date) {
    (void)date;
    *(bool *)is_done = true;
}

void rig_advance(int64_t ms) {
    bool is_done = false;
    rig_settle();
    hall_advance(api.hall, ms, on_advanced, &is_done);
    rig_settle();
    REQUIRE(is_done);
    for (int64_t until = clock_now(api.real_clock) + ms; clock_step(api.real_clock, until);)
        rig_settle();
}

typedef struct {
    HttpCall call;
    bool is_awaited;
    int status;
    bool is_json;
    Buffer body;
    HttpReply latest;
} Exchange;

static void on_reply(HttpCall *call, const HttpReply *reply) {
    Exchange *exchange = CONTAINER_OF(call, Exchange, call);
    REQUIRE(exchange->is_awaited && reply->status != 0);
    exchange->is_awaited = false;
    if (!exchange->status) {
        exchange->status = reply->status;
        exchange->is_json = strcmp(reply->content_type, HTTP_JSON_TYPE) == 0 &&
                            !(reply->headers && strstr(reply->headers, HTTP_GZIPPED));
    }
    buffer_append(&exchange->body, reply->body, reply->length);
    exchange->latest = *reply;
}

static void fill_call(HttpCall *call, Span target, Span body) {
    Buffer text = {0};
    buffer_append(&text, target.text, target.length);
    http_set_target(call, buffer_text(&text));
    buffer_free(&text);
    buffer_append(&call->body, body.text, body.length);
}

static void require_fitting(const Answer *answer) {
    REQUIRE(answer->status < 500);
    if (answer->status >= 400 && answer->body)
        REQUIRE(in_text(in_field(answer->body, "code")) && in_text(in_field(answer->body, "message")));
}

Answer rig_request(HttpMethod method, Span target, Span body) {
    return rig_request_as((HttpCall){.method = method}, target, body);
}

Answer rig_request_as(HttpCall head, Span target, Span body) {
    Exchange exchange = {.call = head, .is_awaited = true};
    exchange.call.allowance = rig_allowance();
    exchange.call.answer = on_reply;
    fill_call(&exchange.call, target, body);
    api_route(&api, &exchange.call);
    for (rig_settle(); !exchange.is_awaited && exchange.latest.more; rig_settle()) {
        exchange.is_awaited = true;
        exchange.latest.more(exchange.latest.context, true);
    }
    REQUIRE(!exchange.is_awaited);

    Answer answer = {.status = exchange.status};
    if (exchange.is_json)
        answer.body = fuzz_parse_output(exchange.body.bytes, exchange.body.length);
    REQUIRE(answer.status < 400 || answer.body || head.takes_html);
    require_fitting(&answer);
    buffer_free(&exchange.body);
    http_free_buffers(&exchange.call);
    return answer;
}

static Answer get_of_room(const RoomId *room, const char *more) {
    Buffer path = {0};
    buffer_printf(&path, "/api/rooms/%s%s", room->text, more);
    Answer answer = rig_request(HTTP_GET, (Span){path.bytes, path.length}, (Span){"", 0});
    buffer_free(&path);
    return answer;
}

json_t *rig_read_room(const RoomId *room, const char *more) {
    Answer answer = get_of_room(room, more);
    REQUIRE(answer.status == 200);
    return answer.body;
}

static bool is_forbidden(const RoomId *room, const char *more) {
    Answer answer = get_of_room(room, more);
    json_decref(answer.body);
    return answer.status == 403;
}

bool rig_room_of(const Answer *answer, RoomId *room) {
    const char *id = in_text(in_field(answer->body, "room"));
    if (id)
        *room = room_id_read(id, strlen(id));
    return id != NULL;
}

static json_t *replayed_state(const RoomId *room) {
    json_t *file = rig_read_room(room, "/replay");
    char *text = json_dumps(file, JSON_COMPACT);
    Play play;
    REQUIRE(replay_file_play(text, strlen(text), &play, &(Fault){0}));
    json_t *state = fuzz_view(&play);
    play_free(&play);
    free(text);
    json_decref(file);
    return state;
}

// The page that follows a full one is asked for by its number, so seeking is tried too.
static json_t *last_frame_state(const RoomId *room) {
    for (json_int_t from = 0;;) {
        char route[64];
        snprintf(route, sizeof route, "/frames?from=%lld", from);
        json_t *page = rig_read_room(room, route);
        const json_t *frames = in_field(page, "frames");
        size_t count = json_array_size(frames);
        json_int_t next = json_integer_value(in_field(page, "next"));
        REQUIRE(count > 0 && (next == 0 || next == from + (json_int_t)count));
        json_t *state = next ? NULL : json_incref(in_field(json_array_get(frames, count - 1), "state"));
        json_decref(page);
        if (!next)
            return state;
        from = next;
    }
}

json_t *rig_stored_state(const RoomId *room) {
    json_t *summary = rig_read_room(room, "");
    json_t *state = json_incref(in_field(summary, "state"));
    bool is_over = json_is_true(in_field(summary, "over"));
    json_decref(summary);
    if (is_forbidden(room, "/replay")) {
        REQUIRE(!is_over && is_forbidden(room, "/frames"));
        return state;
    }
    fuzz_require_same(json_incref(state), replayed_state(room));
    fuzz_require_same(json_incref(state), last_frame_state(room));
    return state;
}
