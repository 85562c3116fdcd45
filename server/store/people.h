// What the store knows of people, within a job's `work`. people.c explains it.
#pragma once

#include "store/store.h"

enum { STORE_MOST_HOLDERS = 8 };

typedef struct {
    Credentials of[STORE_MOST_HOLDERS];
    int count;
} StoredHolders;

// Says who has that seat now, or NULL. A holder's player gets the key, unless that has a tied seat already.
bool store_tie_seat(StoreConnection *connection, int64_t room, int seat, const Credentials *holder);

// Gives all that is the second player's to the first.
bool store_absorb_player(StoreConnection *connection, const SecretHash *player, const SecretHash *absorbed);

// The keys whose seats, or reservations, are tied.
bool store_get_ties(StoreConnection *connection, int64_t room, StoredHolders *ties);

// All who hold a seat, tied or not.
bool store_get_holders(StoreConnection *connection, const RoomId *room, StoredHolders *holders);

// Those whom a room has removed, oldest first.
typedef struct {
    Credentials *of; // owned
    int count;
} StoredBans;

bool store_get_bans(StoreConnection *connection, int64_t room, StoredBans *bans);

// Keeps as many as the store does.
void stored_bans_add(StoredBans *bans, const Credentials *ban);
