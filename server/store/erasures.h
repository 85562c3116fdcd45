// Taking a name or a player out of a room at the operator's word, within a job's `work`.
//
// The command blanks the names and deletes the results at once, and leaves an **erasure** in the store. A
// server may have the room in memory, and write the name again, and only an owner may free a seat. So the
// room's owner does it all once more, frees the seats, and then forgets the erasure (room/erase.c).
#pragma once

#include "protocol/handle.h"
#include "store/store.h"

// One of the two is empty.
typedef struct {
    Handle player;
    char name[NAME_SIZE];
} Erasure;

bool erasure_covers(const Erasure *erasure, const Credentials *person, const char *name);

typedef struct {
    int64_t seats;
    int64_t rounds;
    int64_t results;
    int64_t maps;
} Erased;

// These two add to `erased`.
bool store_erase_in_room(StoreConnection *connection, int64_t room, const Erasure *erasure, Erased *erased);
bool store_erase_maps(StoreConnection *connection, const Handle *player, Erased *erased);

bool store_add_erasure(StoreConnection *connection, int64_t room, const Erasure *erasure);

// Once a player has no seat left there. It also takes the room off their list.
bool store_forget_erasure(StoreConnection *connection, int64_t room, const Erasure *erasure);

typedef struct {
    RoomBatch rooms;
    Erasure of[ROOM_BATCH_SIZE];
} ErasureBatch;

// The newest rooms first, without those that another node has in memory. Those of a game that is not here
// wait for it.
bool store_get_erasures(StoreConnection *connection, bool (*has_game)(const char *game), ErasureBatch *batch);
