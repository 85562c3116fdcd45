// HTTP bodies and queries, through the real routes, rooms and store.
//
// An input is a run of requests, with a line of `---` between them. Each is a line such as
// `POST /api/rooms`, and then its body. A `$` in the path stands for the room that was named last, and a
// `^` in the path or the body for the map. Beside GET and POST, the method may be:
//   CHUNKED  a POST in chunked coding
//   COOKIE   a POST whose body follows a line of cookies
//   BARRED   a POST from a barred address
//   OPEN     a GET from a browser's window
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

typedef struct {
    RoomId room;
    RoomId map;
} Named;

// A room that was made must load again, from the options as they were stored.
static void call(HttpCall head, Span pattern, Span body, Named *named) {
    Buffer with_room = {0};
    Buffer target = {0};
    Buffer filled = {0};
    span_replace(pattern, "$", named->room.text, &with_room);
    span_replace(span_of(&with_room), "^", named->map.text, &target);
    span_replace(body, "^", named->map.text, &filled);
    Answer answer = rig_request_as(head, span_of(&target), span_of(&filled));
    if (head.method == HTTP_POST && rig_room_of(&answer, &named->room))
        json_decref(rig_stored_state(&named->room));
    else
        REQUIRE(answer.status != 201);
    const char *map = in_text(in_field(answer.body, "id"));
    if (map)
        named->map = room_id_read(map, strlen(map));
    json_decref(answer.body);
    buffer_free(&with_room);
    buffer_free(&target);
    buffer_free(&filled);
}

static void run_request(Span request, Named *named) {
    Span line = span_take(&request, "\n");
    Span method = span_take(&line, " ");
    bool is_opened = span_is(method, "OPEN");
    HttpCall head = {.method = is_opened || span_is(method, "GET") ? HTTP_GET : HTTP_POST,
                     .is_address_barred = span_is(method, "BARRED"),
                     .takes_html = is_opened,
                     .takes_gzip = is_opened,
                     .has_referrer = is_opened};
    if (span_is(method, "COOKIE")) {
        Span cookies = span_take(&request, "\n");
        buffer_append(&head.cookies, cookies.text, cookies.length);
    }
    Buffer decoded = {0};
    if (!span_is(method, "CHUNKED"))
        call(head, line, request, named);
    else if (decode_chunks(request, &decoded))
        call(head, line, span_of(&decoded), named);
    buffer_free(&decoded);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Named named = {0};
    rig_start();
    for (Span input = {(const char *)data, size}; input.length > 0;)
        run_request(span_take(&input, "\n---\n"), &named);
    rig_stop();
    return 0;
}
