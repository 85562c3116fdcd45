// POST /api/me: a player's rooms, after any `absorb`. The answer is written on the store's reader.
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/cookie.h"
#include "api/player_room.h"
#include "api/routes.h"
#include "base/memory.h"
#include "store/people.h"

typedef struct {
    Store *store;
    HttpCall *call;
    char player[SECRET_SIZE]; // empty if neither the body nor the cookie has one
    bool is_from_cookie;
    SecretHash absorbed; // may be none
    StoreWrite write;

    StoreRead read;
    PlayerRoomsQuery query;
    int count;
    PlayerRoomPlace last;
    JsonOut out;
} Listing;

static void finish(Listing *listing, const Fault *fault) {
    Buffer headers = {0};
    buffer_printf(&headers, HTTP_NO_STORE);
    if (listing->player[0])
        cookie_write_player(listing->call, listing->player, &headers);
    if (fault)
        http_answer_fault(listing->call, fault);
    else
        http_answer_json_with(listing->call, 200, buffer_text(&headers), &listing->out);
    buffer_free(&headers);
    buffer_free(&listing->out.text);
    sodium_memzero(listing->player, sizeof listing->player);
    free(listing);
}

static void on_read(StoreJob *job, StoreStatus status) {
    Fault fault = store_fault(status);
    finish(CONTAINER_OF(job, Listing, read.job), status == STORE_OK ? NULL : &fault);
}

// One more than a page shows whether there is a next.
static void add_room(void *context, const PlayerRoom *room) {
    Listing *listing = context;
    if (++listing->count > PLAYER_PAGE_ROOMS)
        return;
    listing->last = room->place;
    player_room_write(room, &listing->out);
}

static void write_place(const PlayerRoomPlace *place, JsonOut *out, const char *key) {
    char text[64];
    snprintf(text, sizeof text, "%lld.%lld.%lld", (long long)place->is_own_turn, (long long)place->active_ms,
             (long long)place->serial);
    out_string(out, key, text);
}

static bool read_place(const char *text, PlayerRoomPlace *place, Fault *fault) {
    int64_t *parts[] = {&place->is_own_turn, &place->active_ms, &place->serial};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        size_t digits = strspn(text, "0123456789");
        if (digits == 0 || text[digits] != (i + 1 < COUNT_OF(parts) ? '.' : '\0'))
            return fault_expected(fault, FAULT_BAD_MESSAGE, "after", "the `next` of an earlier page");
        *parts[i] = strtoll(text, NULL, 10);
        text += digits + 1;
    }
    return true;
}

static StoreStatus read_page(StoreRead *read, StoreConnection *connection) {
    Listing *listing = CONTAINER_OF(read, Listing, read);
    JsonOut *out = &listing->out;
    out_object(out, NULL);
    if (listing->is_from_cookie)
        out_string(out, "player", listing->player);
    out_array(out, "rooms");
    if (listing->player[0] && !store_get_player_rooms(connection, &listing->query, add_room, listing))
        return STORE_FAILED;
    out_array_end(out);
    if (listing->count > PLAYER_PAGE_ROOMS)
        write_place(&listing->last, out, "next");
    else
        out_null(out, "next");
    out_object_end(out);
    return STORE_OK;
}

static bool absorb(StoreWrite *write, StoreConnection *connection) {
    const Listing *listing = CONTAINER_OF(write, Listing, write);
    return store_absorb_player(connection, &listing->query.player, &listing->absorbed);
}

static void on_absorbed(StoreJob *job, StoreStatus status) {
    Listing *listing = CONTAINER_OF(job, Listing, write.job);
    Fault fault = store_fault(status);
    if (status == STORE_OK)
        store_read(listing->store, &listing->read);
    else
        finish(listing, &fault);
}

static bool read_request(const Api *api, Listing *listing, const json_t *body, Fault *fault) {
    HttpCall *call = listing->call;
    PlayerRequest request;
    if (!request_read_player(body, &request, fault) ||
        (request.after && !read_place(request.after, &listing->query.after, fault)))
        return false;
    listing->is_from_cookie = !request.player && cookie_read_player(call, listing->player);
    if (!listing->is_from_cookie)
        snprintf(listing->player, SECRET_SIZE, "%s", request.player ? request.player : "");
    listing->query.player = secret_hash_player(listing->player);
    listing->query.wants_history = request.wants_history;
    listing->absorbed = secret_hash_player(request.absorb);
    return !request.absorb || rate_spend(&call->allowance->stored_actions, RATE_STORED_ACTIONS,
                                         clock_now(api->real_clock), fault);
}

void route_player(const Api *api, HttpCall *call, PathPart part) {
    (void)part;
    Listing *listing = memory_zeroed(sizeof *listing);
    *listing = (Listing){
        .store = api->store,
        .call = call,
        .write = {.job.done = on_absorbed, .work = absorb},
        .read = {.job.done = on_read, .work = read_page},
        .query = {.after.is_own_turn = NEVER, .count = PLAYER_PAGE_ROOMS + 1},
    };
    Fault fault;
    json_t *body = http_parse_body(call, &fault);
    if (!body || !read_request(api, listing, body, &fault))
        finish(listing, &fault);
    else if (secret_is_none(&listing->absorbed))
        store_read(api->store, &listing->read);
    else
        store_write(api->store, &listing->write);
    json_decref(body);
}
