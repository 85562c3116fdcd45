// POST /api/me: a player's rooms, after any `absorb`. The answer is written on the store's reader.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/cookie.h"
#include "api/errand.h"
#include "api/player_room.h"
#include "api/routes.h"
#include "base/memory.h"
#include "store/people.h"

typedef struct {
    Errand errand;
    SecretHash absorbed; // may be none
    PlayerRoomsQuery query;
    int count;
    PlayerRoomPlace last;
} Listing;

// One more than a page shows whether there is a next.
static void add_room(void *context, const PlayerRoom *room) {
    Listing *listing = context;
    if (++listing->count > PLAYER_PAGE_ROOMS)
        return;
    listing->last = room->place;
    player_room_write(room, &listing->errand.out);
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
    Listing *listing = CONTAINER_OF(read, Listing, errand.read);
    JsonOut *out = &listing->errand.out;
    out_array(out, "rooms");
    if (!secret_is_none(&listing->query.player) &&
        !store_get_player_rooms(connection, &listing->query, add_room, listing))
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
    const Listing *listing = CONTAINER_OF(write, Listing, errand.write);
    return store_absorb_player(connection, &listing->query.player, &listing->absorbed);
}

// Begins the answer too, so that the secret need not be kept.
static void identify(Listing *listing, const char *player) {
    Errand *errand = &listing->errand;
    char spare[SECRET_SIZE];
    out_object(&errand->out, NULL);
    if (!player && cookie_read_player(errand->call, spare)) {
        player = spare;
        out_string(&errand->out, "player", player);
    }
    if (player)
        cookie_write_player(errand->call, player, &errand->headers);
    listing->query.player = secret_hash_player(player);
}

static void read_request(Listing *listing) {
    Errand *errand = &listing->errand;
    PlayerRequest request;
    if (!errand_read_body(errand) || !request_read_player(errand->body, &request, &errand->fault) ||
        (request.after && !read_place(request.after, &listing->query.after, &errand->fault)))
        return;
    identify(listing, request.player);
    listing->query.wants_history = request.wants_history;
    listing->absorbed = secret_hash_player(request.absorb);
    if (request.absorb && errand_spend(errand, &errand->call->allowance->stored_actions, RATE_STORED_ACTIONS))
        errand->write.work = absorb;
}

void route_player(const Api *api, HttpCall *call, PathPart part) {
    (void)part;
    Listing *listing = errand_create(sizeof *listing, api, call);
    listing->errand.read.work = read_page;
    listing->query = (PlayerRoomsQuery){.after.is_own_turn = NEVER, .count = PLAYER_PAGE_ROOMS + 1};
    read_request(listing);
    errand_run(&listing->errand);
}
