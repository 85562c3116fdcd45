// How much a write adds to the store, at most: its rows, their indexes, and the part of a page that stays
// empty beside them. tests/integration/stored-bytes.test.mjs holds these figures against a real store.
#pragma once

#include <stddef.h>

#include "store/store.h"

enum {
    GROWTH_OF_A_STEER = 95, // any action while ticks run; 94 in a store of 300 million
    GROWTH_OF_AN_AWARD = 200,
    GROWTH_OF_A_BAN = 200,
    GROWTH_OF_A_MATCH = 1200, // with its reservation and its tie
    GROWTH_OF_A_MAP = 400,    // but for its options
};

int64_t growth_of_text(const char *text);
int64_t growth_of_room(const StoredRoom *room, const StoredRound *first_round);

// Of its operations, but for late actions, which are counted for their players as they come.
int64_t growth_of_write(const StoreWrite *write);
