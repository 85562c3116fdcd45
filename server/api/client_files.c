#include "api/client_files.h"

#include <sodium.h>
#include <string.h>

#include "api/routes.h"
#include "api/target.h"
#include "base/gzip.h"
#include "base/memory.h"
#include "games/game.h"
#include "protocol/tally.h"

#define HTML_TYPE "text/html; charset=utf-8"

// Only for what a browser can open as a page. The hash is of the pages' one inline script, which sets the
// visitor's theme before the first paint.
#define PAGE_HEADERS                                                                                         \
    "referrer-policy: same-origin\r\n"                                                                       \
    "content-security-policy: default-src 'self'; img-src 'self' data:; base-uri 'none'; "                   \
    "script-src 'self' 'sha256-NM0n6eNxovrCj1UrBn9H4IYkr0IFwnROEcPoyqY5hoI='; "                              \
    "form-action 'self'; frame-ancestors 'none'\r\n"

static const struct {
    const char *ending;
    const char *type;
    const char *headers;
} KINDS[] = {
    {".js", "text/javascript; charset=utf-8", ""},
    {".css", "text/css; charset=utf-8", ""},
    {".jpg", "image/jpeg", ""},
    {".json", "application/schema+json", ""},
    {".yaml", "application/yaml", ""},
    {".svg", "image/svg+xml", PAGE_HEADERS},
    {".html", HTML_TYPE, PAGE_HEADERS},
};

static const Asset *find_among(const Asset *file, const char *name) {
    while (file->name && strcmp(file->name, name) != 0)
        file++;
    return file->name ? file : NULL;
}

const Asset *client_find_file(const Api *api, const char *name) {
    return find_among(api->assets, name);
}

static void send_file(HttpCall *call, const Asset *file, const char *tag, const char *caching) {
    size_t kind = 0;
    while (kind + 1 < COUNT_OF(KINDS) && strcmp(strrchr(file->name, '.'), KINDS[kind].ending) != 0)
        kind++;
    bool is_gzipped = call->takes_gzip && file->gzipped_length < file->length;
    bool is_cached = strstr(buffer_text(&call->if_none_match), tag) != NULL;
    Buffer headers = {0};
    // The tag is weak, because it stands for both encodings.
    buffer_printf(&headers, "cache-control: %s\r\netag: W/\"%s\"\r\n", caching, tag);
    buffer_printf(&headers, "vary: accept-encoding\r\n%s%s", is_gzipped && !is_cached ? HTTP_GZIPPED : "",
                  KINDS[kind].headers);
    call->answer(call, &(HttpReply){
                           .status = is_cached ? 304 : 200,
                           .content_type = KINDS[kind].type,
                           .headers = buffer_text(&headers),
                           .body = is_gzipped ? file->gzipped : file->bytes,
                           .length = is_gzipped ? file->gzipped_length : file->length,
                       });
    buffer_free(&headers);
}

static void send_with_tag(HttpCall *call, const Asset *file) {
    unsigned char hash[crypto_generichash_BYTES_MIN];
    char tag[2 * sizeof hash + 1];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)file->bytes, file->length, NULL, 0);
    send_file(call, file, sodium_bin2hex(tag, sizeof tag, hash, sizeof hash), "no-cache");
}

void client_send_file(HttpCall *call, const Asset *file) {
    bool has_hash_in_name = strchr(file->name, '-') != NULL;
    if (has_hash_in_name)
        send_file(call, file, file->name, "public, max-age=31536000, immutable");
    else
        send_with_tag(call, file);
}

// They keep their names from one release to the next, so a cache has to ask each time.
void route_schema(const Api *api, HttpCall *call, PathPart part) {
    const Asset *file = find_among(api->schemas, part.text);
    if (file)
        send_with_tag(call, file);
    else
        http_answer_not_found(call,
                              "There is no such schema. /protocol/schemas/games.json lists the games'.");
}

static void replace_all(Buffer *text, const char *old, const char *new) {
    Buffer result = {0};
    const char *rest = buffer_text(text);
    for (const char *found; (found = strstr(rest, old)); rest = found + strlen(old))
        buffer_printf(&result, "%.*s%s", (int)(found - rest), rest, new);
    buffer_printf(&result, "%s", rest);
    buffer_free(text);
    *text = result;
}

// Braces too, so that it cannot pass for a place to fill in.
static void fill_in(Buffer *page, const char *place, const char *text) {
    Buffer escaped = {0};
    for (; *text; text++)
        buffer_printf(&escaped, strchr("&<>\"'{", *text) ? "&#%d;" : "%c", *text);
    replace_all(page, place, buffer_text(&escaped));
    buffer_free(&escaped);
}

// A page can stand at any path, so its links, which all begin with "./", are made to lead from there.
// Only the picture for chat programs needs the site's whole address.
static void write_page(const Api *api, const Asset *file, HttpCall *call, Buffer *page) {
    Buffer root = {0};
    buffer_printf(&root, "\"");
    target_write_root(buffer_text(&call->target), &root);
    buffer_append(page, file->bytes, file->length);
    replace_all(page, "\"./", buffer_text(&root));
    replace_all(page, "{root}", call->site.length ? buffer_text(&call->site) : buffer_text(&root) + 1);
    fill_in(page, "{site}", api->site_name);
    fill_in(page, "{contact}", api->contact ? api->contact : "");
    buffer_free(&root);
}

static void write_ranges(GameRanges ranges, JsonOut *out) {
    out_array(out, "ranges");
    for (const GameRange *range = ranges.list; range < ranges.list + ranges.count; range++) {
        out_object(out, NULL);
        out_string(out, "name", range->name);
        out_int(out, "least", range->least);
        out_int(out, "most", range->most);
        out_int(out, "usual", range->usual);
        out_object_end(out);
    }
    out_array_end(out);
}

// What client-web/kit needs to know of a game.
static void write_table(const Game *game, JsonOut *out) {
    out_object(out, "table");
    game_write_seats(game, game_all_seats(game), out, "seats");
    if (game->matches)
        out_bool(out, "matches", true);
    if (game->views)
        out_bool(out, "secrets", true);
    if (game->turns)
        game_write_clock(game->turns->default_clock, out, "clock");
    if (game->ranges.count)
        write_ranges(game->ranges, out);
    out_object_end(out);
}

Buffer client_write_choices(void) {
    JsonOut out = {0};
    out_object(&out, NULL);
    const Game *game = NULL;
    for (int i = 0; (game = game_at(i)); i++) {
        out_object(&out, game->name);
        write_table(game, &out);
        if (game->write_choices)
            game->write_choices(&out);
        out_object_end(&out);
    }
    out_object_end(&out);
    replace_all(&out.text, "&", "&amp;");
    replace_all(&out.text, "\"", "&quot;");
    return out.text;
}

static const Asset *find_page(const Api *api, const char *page, const char *game) {
    Buffer name = {0};
    buffer_printf(&name, "%s%s%s.html", page, game ? "." : "", game ? game : "");
    const Asset *file = client_find_file(api, buffer_text(&name));
    buffer_free(&name);
    return file;
}

void client_send_page(const Api *api, HttpCall *call, const char *page, const char *game) {
    const Asset *file = find_page(api, page, game);
    if (!file)
        file = find_page(api, page, NULL);
    if (!file) {
        http_answer_not_found(call, "This server has no web client.");
        return;
    }
    Buffer text = {0};
    Buffer gzipped = {0};
    write_page(api, file, call, &text);
    replace_all(&text, "{choices}", api->choices);
    buffer_append(&gzipped, text.bytes, text.length);
    gzip_buffer(&gzipped);
    send_with_tag(call, &(Asset){file->name, text.bytes, text.length, gzipped.bytes, gzipped.length});
    buffer_free(&text);
    buffer_free(&gzipped);
}

void client_send_fault(const Api *api, HttpCall *call, const Fault *fault) {
    Buffer page = {0};
    Buffer headers = {0};
    write_page(api, find_page(api, "error", NULL), call, &page);
    if (fault->code == FAULT_RATE_LIMITED) {
        replace_all(&page, "\"not-found\"", "\"not-found\" hidden");
        replace_all(&page, "\"too-many\" hidden", "\"too-many\"");
    }
    http_write_fault_headers(fault, &headers);
    buffer_printf(&headers, PAGE_HEADERS);
    tally.errors[fault->code]++;
    call->answer(call, &(HttpReply){
                           .status = fault_http_status(fault->code),
                           .content_type = HTML_TYPE,
                           .headers = buffer_text(&headers),
                           .body = page.bytes,
                           .length = page.length,
                       });
    buffer_free(&page);
    buffer_free(&headers);
}
