// The routes that the hall answers.
#include <stdlib.h>
#include <string.h>

#include "api/routes.h"
#include "base/memory.h"

static const int64_t LONGEST_ADVANCE_MS = 1000000000000;

void route_health(const Api *api, HttpCall *call, PathPart part) {
    (void)part;
    if (!store_is_healthy(api->store)) {
        Fault fault = store_fault(STORE_FAILED);
        http_answer_fault(call, &fault);
        return;
    }
    JsonOut out = {0};
    out_json(&out, NULL, "{\"status\":\"ok\"}");
    http_answer_json(call, 200, &out);
}

void route_games(const Api *api, HttpCall *call, PathPart part) {
    (void)part;
    JsonOut out = {0};
    out_object(&out, NULL);
    out_string(&out, "version", api->version);
    out_array(&out, "games");
    const Game *game = NULL;
    for (int i = 0; (game = game_at(i)); i++) {
        out_object(&out, NULL);
        out_string(&out, "name", game->name);
        game_write_seats(game, game_all_seats(game), &out, "seats");
        out_int(&out, "rules", game->rules);
        out_object_end(&out);
    }
    out_array_end(&out);
    out_object_end(&out);
    http_answer_json(call, 200, &out);
}

static void on_room_given(void *context, const RoomId *id, const char *seat, const Fault *fault) {
    if (fault) {
        http_answer_fault(context, fault);
        return;
    }
    JsonOut out = {0};
    out_object(&out, NULL);
    out_string(&out, "room", id->text);
    if (seat)
        out_string(&out, "seat", seat);
    out_object_end(&out);
    http_answer_json(context, seat ? 200 : 201, &out);
}

void route_create_room(const Api *api, HttpCall *call, PathPart part) {
    (void)part;
    Fault fault;
    NewRoomRequest request;
    json_t *body = http_parse_body(call, &fault);
    if (body && request_read_new_room(body, &request, &fault))
        hall_create_room(api->hall, &request, (HallAsker){on_room_given, call, call->allowance});
    else
        http_answer_fault(call, &fault);
    json_decref(body);
}

static void on_options(void *call, const char *options, const Fault *fault) {
    if (fault) {
        http_answer_fault(call, fault);
        return;
    }
    JsonOut out = {0};
    out_object(&out, NULL);
    out_json(&out, "options", options);
    out_object_end(&out);
    http_answer_json(call, 200, &out);
}

void route_options(const Api *api, HttpCall *call, PathPart part) {
    (void)part;
    Fault fault;
    NewRoomRequest request;
    json_t *body = http_parse_body(call, &fault);
    if (body && request_read_new_room(body, &request, &fault))
        hall_read_options(api->hall, &request, on_options, call);
    else
        http_answer_fault(call, &fault);
    json_decref(body);
}

void route_match(const Api *api, HttpCall *call, PathPart part) {
    (void)part;
    Fault fault;
    MatchRequest request;
    json_t *body = http_parse_body(call, &fault);
    if (body && request_read_match(body, &request, &fault))
        hall_match(api->hall, &request, (HallAsker){on_room_given, call, call->allowance});
    else
        http_answer_fault(call, &fault);
    json_decref(body);
}

static void on_lobby(void *call, JsonOut *page, const Fault *fault) {
    if (fault)
        http_answer_fault(call, fault);
    else
        http_answer_json(call, 200, page);
}

void route_lobby(const Api *api, HttpCall *call, PathPart part) {
    (void)part;
    Fault fault;
    int64_t after = 0;
    if (!http_query_integer(call, "after", 1, &after, &fault)) {
        fault_expected(&fault, FAULT_BAD_MESSAGE, "after", "the `next` of an earlier page");
        http_answer_fault(call, &fault);
        return;
    }
    hall_read_lobby(api->hall, after, on_lobby, call);
}

typedef struct {
    ViewRequest request;
    HttpCall *call;
} Reading;

// Without the seed, which would give away a bot's secret.
static void write_level(const RoomRecord *record, JsonOut *out) {
    json_t *options = in_parse(record->options, strlen(record->options), NULL);
    if (game_has_level(record->game, options)) {
        json_object_del(options, "seed");
        char *text = memory_checked(json_dumps(options, JSON_COMPACT));
        out_json(out, "options", text);
        free(text);
    }
    json_decref(options);
}

static void on_room(ViewRequest *request, const RoomView *view, const Fault *fault) {
    Reading *reading = CONTAINER_OF(request, Reading, request);
    HttpCall *call = reading->call;
    free(reading);
    if (!view) {
        http_answer_fault(call, fault);
        return;
    }
    JsonOut out = {0};
    out_object(&out, NULL);
    view_write_summary(view, 0, &out);
    write_level(&view->record, &out);
    out_object_end(&out);
    http_answer_json(call, 200, &out);
}

void route_read_room(const Api *api, HttpCall *call, PathPart part) {
    RoomId id = room_id_read(part.text, part.length);
    Reading *reading = memory_zeroed(sizeof *reading);
    *reading = (Reading){.request.done = on_room, .call = call};
    hall_view(api->hall, &id, &reading->request);
}

static void on_advanced(void *context, int64_t date) {
    JsonOut out = {0};
    out_object(&out, NULL);
    out_int(&out, "now", date);
    out_object_end(&out);
    http_answer_json(context, 200, &out);
}

void route_advance_clock(const Api *api, HttpCall *call, PathPart part) {
    (void)part;
    if (!api->has_test_clock) {
        http_answer_not_found(call, "This server was started without --test-clock.");
        return;
    }
    Fault fault;
    int64_t ms = 0;
    json_t *body = http_parse_body(call, &fault);
    if (body && (in_integer_within(in_field(body, "ms"), 0, LONGEST_ADVANCE_MS, &ms) ||
                 fault_expected(&fault, FAULT_BAD_MESSAGE, "ms", "an integer from 0 to 10^12")))
        hall_advance(api->hall, ms, on_advanced, call);
    else
        http_answer_fault(call, &fault);
    json_decref(body);
}
