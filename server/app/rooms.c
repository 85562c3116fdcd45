// gridhall rooms
#include <stdio.h>

#include "app/commands.h"
#include "app/output.h"
#include "base/memory.h"
#include "store/commands.h"
#include "store/search.h"

typedef struct {
    StoreRead read;
    RoomSearch search;
    size_t limit;
    json_t *rooms;
    int64_t last; // the serial of the last of them
    bool has_more;
} Listing;

static StoreStatus read_slice(StoreRead *read, StoreConnection *connection) {
    Listing *listing = CONTAINER_OF(read, Listing, read);
    if (!store_search_rooms(connection, &listing->search))
        return STORE_FAILED;
    for (int i = 0; i < listing->search.count; i++) {
        if ((listing->has_more = json_array_size(listing->rooms) == listing->limit))
            break;
        listing->last = listing->search.found[i];
        if (!store_describe_room(connection, listing->last, listing->rooms))
            return STORE_FAILED;
    }
    return STORE_OK;
}

static void print_room(const json_t *room) {
    printf("%s  %s, %s, made %s, %s, %s", field_text(room, "room"), field_text(room, "game"),
           json_is_true(in_field(room, "listed")) ? "listed" : "unlisted", field_text(room, "created"),
           amount_of(field_number(room, "rounds"), "round").text,
           amount_of(field_number(room, "actions"), "action").text);
    if (in_field(room, "title")) {
        printf(", ");
        output_quoted(field_text(room, "title"));
    }
    putchar('\n');
    const char *seat = NULL;
    json_t *holder = NULL;
    json_object_foreach (in_field(room, "seats"), seat, holder)
        output_person(holder, seat);
    for (size_t i = 0; i < json_array_size(in_field(room, "earlier")); i++)
        output_person(json_array_get(in_field(room, "earlier"), i), "earlier");
}

static void print_page(const json_t *page) {
    const json_t *rooms = in_field(page, "rooms");
    for (size_t i = 0; i < json_array_size(rooms); i++)
        print_room(json_array_get(rooms, i));
    if (json_array_size(rooms) == 0)
        puts("no rooms");
    if (in_field(page, "next"))
        printf("for older rooms, add --before %lld\n", (long long)field_number(page, "next"));
}

bool command_rooms(StoreConnection *connection, const Config *config) {
    const char *text = config->operand;
    Listing listing = {
        .read.work = read_slice,
        .search = {.text = text,
                   .player = handle_read(text ? text : ""),
                   .id = link_read_id(text ? text : "", &(bool){0}),
                   .before = config->before},
        .limit = (size_t)config->limit,
        .rooms = json_array(),
    };
    bool is_read = true;
    while (is_read && listing.search.before > 0 && !listing.has_more)
        is_read = store_read_now(connection, &listing.read);
    json_t *page = json_pack("{so so?}", "rooms", listing.rooms, "next",
                             listing.has_more ? json_integer(listing.last) : NULL);
    if (is_read)
        (config->wants_json ? output_json : print_page)(page);
    json_decref(page);
    return is_read;
}
