// gridhall erase
#include <stdio.h>
#include <string.h>

#include "app/commands.h"
#include "app/output.h"
#include "base/memory.h"
#include "store/commands.h"
#include "store/erasures.h"
#include "store/search.h"

typedef struct {
    StoreRead read;
    StoreWrite write;
    Erasure erasure;
    RoomSearch search;
    int first; // of the rooms found, for the next write
    int end;
    int64_t rooms;
    Erased stored;
    Erased written; // with what the write adds, which may be run again
} Erasing;

static StoreStatus find_rooms(StoreRead *read, StoreConnection *connection) {
    return store_search_rooms(connection, &CONTAINER_OF(read, Erasing, read)->search) ? STORE_OK
                                                                                      : STORE_FAILED;
}

static bool erase_in_rooms(StoreWrite *write, StoreConnection *connection) {
    Erasing *erasing = CONTAINER_OF(write, Erasing, write);
    erasing->written = erasing->stored;
    for (int i = erasing->first; i < erasing->end; i++) {
        int64_t room = erasing->search.found[i];
        if (!store_erase_in_room(connection, room, &erasing->erasure, &erasing->written) ||
            !store_add_erasure(connection, room, &erasing->erasure))
            return false;
    }
    return true;
}

static bool erase_maps(StoreWrite *write, StoreConnection *connection) {
    Erasing *erasing = CONTAINER_OF(write, Erasing, write);
    erasing->written = erasing->stored;
    return store_erase_maps(connection, &erasing->erasure.player, &erasing->written);
}

static bool commit(StoreConnection *connection, Erasing *erasing,
                   bool (*work)(StoreWrite *, StoreConnection *)) {
    erasing->write.work = work;
    if (!store_write_now(connection, &erasing->write, "erase it all"))
        return false;
    erasing->stored = erasing->written;
    store_let_server_write(connection);
    return true;
}

// On PostgreSQL, one that locked several rooms could deadlock with a node's.
static bool erase_all(StoreConnection *connection, Erasing *erasing, int rooms_a_write) {
    while (erasing->search.before > 0) {
        if (!store_read_now(connection, &erasing->read))
            return false;
        erasing->rooms += erasing->search.count;
        for (erasing->first = 0; erasing->first < erasing->search.count; erasing->first = erasing->end) {
            erasing->end = (int)earlier(erasing->first + rooms_a_write, erasing->search.count);
            if (!commit(connection, erasing, erase_in_rooms))
                return false;
        }
    }
    return erasing->erasure.name[0] || commit(connection, erasing, erase_maps);
}

static void print_outcome(const Erasing *erasing) {
    const Erased *erased = &erasing->stored;
    if (erasing->erasure.name[0]) {
        printf("erased the name ");
        output_quoted(erasing->erasure.name);
    } else
        printf("erased player %s", erasing->erasure.player.text);
    printf(" from %s: %s, %s and %s for leaderboards\n", amount_of(erasing->rooms, "room").text,
           amount_of(erased->seats, "seat").text, amount_of(erased->rounds, "round").text,
           amount_of(erased->results, "result").text);
    if (erased->maps)
        printf("deleted their %s\n", amount_of(erased->maps, "map").text);
    if (erased->seats)
        puts(erasing->erasure.name[0] ? "those seats keep their holders, with no name"
                                      : "the server frees those seats within seconds, or when it next runs");
}

bool command_erase(StoreConnection *connection, const Config *config) {
    Erasing erasing = {
        .read.work = find_rooms,
        .erasure.player = config->player,
        .search = {.name = config->name, .player = config->player, .before = INT64_MAX},
    };
    snprintf(erasing.erasure.name, NAME_SIZE, "%s", config->name ? config->name : "");
    if (!erase_all(connection, &erasing, config->database ? 1 : ROOM_BATCH_SIZE))
        return false;
    if (erasing.rooms + erasing.stored.maps == 0) {
        log_failure("no room has that %s", config->name ? "name" : "player");
        return false;
    }
    print_outcome(&erasing);
    return true;
}
