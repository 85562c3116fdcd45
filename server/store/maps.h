// The levels that players keep, within a job's `work`. Anybody who has a map's id may read it.
#pragma once

#include "store/store.h"

// The texts are borrowed.
typedef struct {
    RoomId id;
    SecretHash player;
    const char *game;
    const char *options;
    int64_t saved_ms;
} StoredMap;

// Adds the map, or takes the id of the player's own that is just the same. STORE_CONFLICT if they have too
// many.
StoreStatus store_add_map(StoreConnection *connection, StoredMap *map);

// These are STORE_MISSING unless the map is that player's. Removing takes NULL for whoever has it.
StoreStatus store_change_map(StoreConnection *connection, const StoredMap *map);
StoreStatus store_delete_map(StoreConnection *connection, const RoomId *id, const SecretHash *player);

bool maps_absorb(StoreConnection *connection, const SecretHash *player, const SecretHash *absorbed);

// A map lasts for its call. A player's come newest first.
typedef void MapVisitor(void *context, const StoredMap *map);
StoreStatus store_get_map(StoreConnection *connection, const RoomId *id, MapVisitor *visit, void *context);
StoreStatus store_get_maps(StoreConnection *connection, const SecretHash *player, MapVisitor *visit,
                           void *context);
