// Which page or file of the web client a path means.
//
// Its links are relative, so that it works under a path prefix. So a page works only at its own path, where a
// slash too many would shift them all. A path that merely means a page is redirected to that one.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "api/client_files.h"
#include "api/routes.h"
#include "base/memory.h"

typedef struct {
    const char *path; // a `*` is the id of a room or of a map, which are spelt alike
    const char *name;
    bool is_by_game; // of the room
} Page;

static const Page PAGES[] = {
    {"/", "start", false},           {"/r/*", "room", true},
    {"/r/*/replay", "replay", true}, {"/leaderboards", "leaderboards", false},
    {"/editor", "editor", false},    {"/maps", "maps", false},
    {"/maps/*", "map", false},
};

#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

static void redirect(HttpCall *call, const char *path) {
    Buffer headers = {0};
    buffer_printf(&headers, "cache-control: no-cache\r\nlocation: ");
    target_write_root(buffer_text(&call->target), &headers);
    buffer_printf(&headers, "%s", path + 1);
    target_write_query(buffer_text(&call->target), &headers);
    buffer_printf(&headers, "\r\n");
    call->answer(call,
                 &(HttpReply){.status = 308, .content_type = "text/plain", .headers = buffer_text(&headers)});
    buffer_free(&headers);
}

// A script that a page asks for, and that is not here, is another release's. That page is made to reload.
static const Asset *find_file(const Api *api, const HttpCall *call, const char *name) {
    const Asset *file = client_find_file(api, name);
    const char *ending = strrchr(name, '.');
    bool is_gone = !file && call->has_referrer && ending && strcmp(ending, ".js") == 0;
    return is_gone ? client_find_file(api, "gone.js") : file;
}

// A proxy that strips a prefix also joins doubled slashes. The page then looks for its files too deep.
static bool answer_with_file(const Api *api, HttpCall *call) {
    const char *path = buffer_text(&call->path);
    const char *own_path = strstr(path, "/static/");
    const Asset *file = own_path ? find_file(api, call, own_path + strlen("/static/")) : NULL;
    if (file && own_path == path)
        client_send_file(call, file);
    else if (file)
        redirect(call, own_path);
    return file != NULL;
}

static const Page *find_page(const char *path, PathPart *room) {
    for (size_t i = 0; i < COUNT_OF(PAGES); i++) {
        *room = (PathPart){"", 0};
        if (target_path_matches(PAGES[i].path, path, room))
            return &PAGES[i];
    }
    return NULL;
}

// In lower case, and without what clings to the end of a link: slashes, punctuation, words in another script,
// `.html` or `/index.html`.
static void tidy_path(const char *path, Buffer *tidy) {
    size_t length = strspn(path, LETTERS_AND_DIGITS "/- ");
    while (length > 1 && !isalnum((unsigned char)path[length - 1]))
        length--;
    // Such as /.well-known, which does not mean the start page.
    if (length == 1 && strpbrk(path, LETTERS_AND_DIGITS))
        return;
    for (size_t i = 0; i < length; i++)
        buffer_append(tidy, &(char){(char)tolower((unsigned char)path[i])}, 1);
    const char *last = strrchr(buffer_text(tidy), '/');
    if (last && strcmp(last, "/index") == 0)
        tidy->length = last == tidy->bytes ? 1 : (size_t)(last - tidy->bytes);
}

static const Page *find_meant_page(HttpCall *call, RoomId *room) {
    Buffer tidy = {0};
    tidy_path(buffer_text(&call->path), &tidy);
    PathPart part;
    const Page *page = find_page(buffer_text(&tidy), &part);
    *room = page ? room_id_read(part.text, part.length) : (RoomId){0};
    buffer_free(&tidy);
    return page;
}

// The page whose own path the browser has in its address bar.
static const Page *find_exact_page(HttpCall *call, bool *has_plain_room) {
    const char *target = buffer_text(&call->target);
    Buffer path = {0};
    buffer_append(&path, target, strcspn(target, "?"));
    PathPart part;
    const Page *page = find_page(buffer_text(&path), &part);
    *has_plain_room = page && strspn(part.text, LETTERS_AND_DIGITS "-") == part.length;
    buffer_free(&path);
    return page;
}

static void redirect_to_page(HttpCall *call, const Page *page, const RoomId *room) {
    size_t fixed = strcspn(page->path, "*");
    Buffer path = {0};
    buffer_append(&path, page->path, fixed);
    if (page->path[fixed])
        buffer_printf(&path, "%s%s", room->text[0] ? room->text : "-", page->path + fixed + 1);
    redirect(call, buffer_text(&path));
    buffer_free(&path);
}

typedef struct {
    StoreRead read;
    const Api *api;
    HttpCall *call;
    const Page *page;
    RoomId id;
    StoredRoom room;
} GameLookup;

static StoreStatus read_room(StoreRead *read, StoreConnection *connection) {
    GameLookup *lookup = CONTAINER_OF(read, GameLookup, read);
    return store_get_room(connection, &lookup->id, &lookup->room);
}

static void on_room(StoreJob *job, StoreStatus status) {
    GameLookup *lookup = CONTAINER_OF(job, GameLookup, read.job);
    client_send_page(lookup->api, lookup->call, lookup->page->name,
                     status == STORE_OK ? lookup->room.game : NULL);
    stored_room_free(&lookup->room);
    free(lookup);
}

// A room's page names the script of its game, which saves the browser a round of requests.
static void answer_with_page(const Api *api, HttpCall *call, const Page *page, const RoomId *room) {
    if (!page->is_by_game || !room->text[0]) {
        client_send_page(api, call, page->name, NULL);
        return;
    }
    GameLookup *lookup = memory_zeroed(sizeof *lookup);
    *lookup = (GameLookup){.read = {.job.done = on_room, .work = read_room},
                           .api = api,
                           .call = call,
                           .page = page,
                           .id = *room};
    store_read(api->store, &lookup->read);
}

bool client_answer(const Api *api, HttpCall *call) {
    if (answer_with_file(api, call))
        return true;
    RoomId room;
    bool has_plain_room = false;
    const Page *meant = find_meant_page(call, &room);
    const Page *exact = find_exact_page(call, &has_plain_room);
    // Where no room can be made out, the page itself says that there is none.
    bool is_page = exact && (has_plain_room || !room.text[0]);
    if (is_page)
        answer_with_page(api, call, exact, &room);
    else if (meant)
        redirect_to_page(call, meant, &room);
    return is_page || meant;
}
