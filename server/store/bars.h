// Those whom the operator has barred for a time, within a job's `work`. These are the only addresses in the
// store.
#pragma once

#include "protocol/handle.h"
#include "store/store.h"

// A bar is one of these with no address, and one more for each address at which the player was online.
typedef struct {
    Handle player;
    char address[56];
    int64_t until_ms;
} StoredBar;

typedef struct {
    StoredBar *of; // owned
    size_t count;
} StoredBars;

void stored_bars_add(StoredBars *bars, const StoredBar *bar);

// Replaces what `bars` had, by player and then address. Some may have ended.
bool store_get_bars(StoreConnection *connection, StoredBars *bars);

// One that is in force gets the new end. Without `takes_addresses` it loses those that it had.
bool store_set_bar(StoreConnection *connection, const Handle *player, int64_t until_ms, bool takes_addresses);

// Does nothing unless the player has a bar that takes addresses.
bool store_add_barred_address(StoreConnection *connection, const StoredBar *bar);

// Drops those that have ended by that date, and any of `player`, which may be NULL.
bool store_lift_bars(StoreConnection *connection, int64_t date, const Handle *player);
