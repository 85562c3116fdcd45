#include "store/growth.h"

#include <string.h>

enum {
    PAGE_BYTES = 1024,
    LARGEST_PAGE_BYTES = 4096,
    LONGEST_SHORT_NAMES = 150,
    GROWTH_OF_A_ROOM = 400,
    GROWTH_OF_A_ROUND = 200,
    GROWTH_OF_AN_ENTRY = 70,
    GROWTH_OF_A_SEAT = 600, // with its tie
    GROWTH_OF_A_RESULT = 600,
    GROWTH_OF_A_NOTE = 100, // a few more columns in a row that is there
};

static int64_t length_of(const char *text) {
    return text ? (int64_t)strlen(text) : 0;
}

// A text of over half a page has that page to itself.
int64_t growth_of_text(const char *text) {
    int64_t length = length_of(text);
    return length + earlier(length, LARGEST_PAGE_BYTES);
}

// A round or a seat that takes over a quarter of a page spills into a page of its own.
static int64_t growth_of_names(const char *names) {
    return growth_of_text(names) + (length_of(names) > LONGEST_SHORT_NAMES ? PAGE_BYTES : 0);
}

static int64_t growth_of_round(const StoredRound *round) {
    return GROWTH_OF_A_ROUND + growth_of_names(round->names);
}

int64_t growth_of_room(const StoredRoom *room, const StoredRound *first_round) {
    return GROWTH_OF_A_ROOM + growth_of_text(room->options) +
           (first_round ? growth_of_round(first_round) : 0);
}

static int64_t growth_of_seats(const StoredSeating *seating) {
    int64_t bytes = 0;
    for (unsigned left = seating->changed; left; left &= left - 1)
        bytes += GROWTH_OF_A_SEAT + growth_of_names(seating->seats[__builtin_ctz(left)].name);
    return bytes;
}

static int64_t growth_of_operation(const StoreOperation *operation) {
    switch (operation->kind) {
    case STORE_ADD_ROOM:
        return growth_of_room(operation->room, NULL);
    case STORE_ADD_ROUND:
        return growth_of_round(operation->round);
    case STORE_ADD_ACTION:
        return GROWTH_OF_AN_ENTRY + length_of(operation->entries->action) +
               length_of(operation->entries->clock);
    case STORE_SET_SEATS:
        return growth_of_seats(operation->seating);
    case STORE_SET_NAMES:
        return growth_of_names(operation->names);
    case STORE_SET_OUTCOME:
        return growth_of_text(operation->outcome) + PAGE_BYTES;
    case STORE_ADD_RESULT:
        return GROWTH_OF_A_RESULT;
    case STORE_ADD_AWARD:
        return 2L * GROWTH_OF_AN_AWARD;
    case STORE_ADD_BAN:
        return GROWTH_OF_A_BAN;
    case STORE_ADD_LATE_ACTIONS:
    case STORE_SET_PROGRESS:
    case STORE_DROP_ROUNDS:
        return 0;
    default:
        return GROWTH_OF_A_NOTE;
    }
}

int64_t growth_of_write(const StoreWrite *write) {
    int64_t bytes = 0;
    for (int i = 0; i < write->count; i++)
        bytes += growth_of_operation(&write->operations[i]);
    return bytes;
}
