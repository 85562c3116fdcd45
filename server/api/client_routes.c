// Serves the web client from the binary.
#include <string.h>

#include "api/routes.h"
#include "base/memory.h"

// Only for what a browser can open as a page: on each module they would weigh as much as many a file.
static const char PAGE_HEADERS[] =
    "referrer-policy: same-origin\r\n"
    "content-security-policy: default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'\r\n";

static const struct {
    const char *ending;
    const char *type;
} TYPES[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".mjs", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".json", HTTP_JSON_TYPE},
    {".webmanifest", "application/manifest+json"},
};

static const char *content_type(const char *path) {
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(TYPES); i++)
        if (strcmp(ending, TYPES[i].ending) == 0)
            return TYPES[i].type;
    return "text/plain; charset=utf-8";
}

static void serve(const Api *api, HttpCall *call, const char *path) {
    const Asset *asset = api->assets;
    while (asset->path && strcmp(asset->path, path) != 0)
        asset++;
    if (!asset->path) {
        http_answer_not_found(call, "There is no such file.");
        return;
    }
    const char *type = content_type(path);
    bool is_gzipped = call->takes_gzip && asset->gzipped_length < asset->length;
    bool is_cached = strstr(buffer_text(&call->if_none_match), asset->hash) != NULL;
    Buffer headers = {0};
    // The tag is weak, because it stands for both encodings.
    buffer_printf(&headers, "cache-control: no-cache\r\nvary: accept-encoding\r\netag: W/\"%s\"\r\n%s%s",
                  asset->hash, is_gzipped && !is_cached ? HTTP_GZIPPED : "",
                  strstr(type, "html") || strstr(type, "svg") ? PAGE_HEADERS : "");
    call->answer(call, &(HttpReply){
                           .status = is_cached ? 304 : 200,
                           .content_type = type,
                           .headers = buffer_text(&headers),
                           .body = is_gzipped ? asset->gzipped : asset->bytes,
                           .length = is_gzipped ? asset->gzipped_length : asset->length,
                       });
    buffer_free(&headers);
}

void route_start_page(const Api *api, HttpCall *call, PathPart part) {
    (void)part;
    serve(api, call, "index.html");
}

void route_room_page(const Api *api, HttpCall *call, PathPart part) {
    (void)part;
    serve(api, call, "room.html");
}

void route_replay_page(const Api *api, HttpCall *call, PathPart part) {
    (void)part;
    serve(api, call, "replay.html");
}

void route_leaderboards_page(const Api *api, HttpCall *call, PathPart part) {
    (void)part;
    serve(api, call, "leaderboards.html");
}

// The page's links are relative, so that it works under a path prefix; a slash would shift them.
void route_room_page_with_slash(const Api *api, HttpCall *call, PathPart part) {
    (void)api;
    RoomId id = room_id_read(part.text, part.length);
    Buffer headers = {0};
    buffer_printf(&headers, "location: ../%s\r\n", id.text[0] ? id.text : "-");
    call->answer(call,
                 &(HttpReply){.status = 308, .content_type = "text/plain", .headers = buffer_text(&headers)});
    buffer_free(&headers);
}

void route_static_file(const Api *api, HttpCall *call, PathPart part) {
    serve(api, call, part.text);
}
