// HTTP bodies and queries, through the real routes, rooms and store.
//
// An input is a run of requests, with a line of `---` between them. Each is a line such as
// `POST /api/rooms`, and then its body. The method CHUNKED is a POST in chunked coding, and a `$` in
// the path stands for the room that was named last.
#include <string.h>

#include "net/chunked.h"
#include "rig.h"

// The network may cut the bytes anywhere, which must make no difference.
static bool decode_chunks(Span coded, Buffer *body) {
    Chunked whole = {0};
    Chunked piecemeal = {0};
    Buffer pieces = {0};
    chunked_feed(&whole, coded.text, coded.length, body);
    for (size_t i = 0; i < coded.length; i++)
        chunked_feed(&piecemeal, coded.text + i, 1, &pieces);
    REQUIRE(whole.step == piecemeal.step && body->length == pieces.length && body->length <= coded.length);
    REQUIRE(memcmp(buffer_text(body), buffer_text(&pieces), body->length) == 0);
    buffer_free(&pieces);
    return whole.step == CHUNKED_DONE;
}

// A room that was made must load again, from the options as they were stored.
static void call(HttpMethod method, Span pattern, Span body, RoomId *room) {
    Buffer target = {0};
    span_replace(pattern, "$", room->text, &target);
    Answer answer = rig_request(method, (Span){buffer_text(&target), target.length}, body);
    bool is_list = in_field(answer.body, "rooms") || in_field(answer.body, "entries") ||
                   in_field(answer.body, "awards") || in_field(answer.body, "maps");
    if (method == HTTP_POST && answer.status < 300 && !is_list && !in_field(answer.body, "options")) {
        REQUIRE(rig_room_of(&answer, room));
        json_decref(rig_stored_state(room));
    }
    json_decref(answer.body);
    buffer_free(&target);
}

static void run_request(Span request, RoomId *room) {
    Span line = span_take(&request, "\n");
    Span method = span_take(&line, " ");
    Buffer decoded = {0};
    if (!span_is(method, "CHUNKED"))
        call(span_is(method, "GET") ? HTTP_GET : HTTP_POST, line, request, room);
    else if (decode_chunks(request, &decoded))
        call(HTTP_POST, line, (Span){decoded.bytes, decoded.length}, room);
    buffer_free(&decoded);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    RoomId room = {0};
    rig_start();
    for (Span input = {(const char *)data, size}; input.length > 0;)
        run_request(span_take(&input, "\n---\n"), &room);
    rig_stop();
    return 0;
}
