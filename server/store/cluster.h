// What nodes tell each other through PostgreSQL, within a job's `work`.
#pragma once

#include "store/store.h"

enum { NODE_NAME_SIZE = 32 + 1 };

// Who has a room in memory, and so alone may change its game.
typedef struct {
    int64_t room;  // its serial; 0 if there is no such room
    int64_t lease; // this node's if the claim is, and otherwise 0
    char node[NODE_NAME_SIZE];
    bool is_takeover; // this node was not the last to have it
} StoredClaim;

// Takes the room unless another node has it. With a room and no node, one is just taking it: try again.
bool store_claim_room(StoreConnection *connection, const RoomId *id, StoredClaim *claim);
bool store_release_room(StoreConnection *connection, int64_t room);

// What only a room's owner knows at first hand.
typedef struct {
    unsigned online; // a bit for each seat
    int spectators;
    bool has_offer;
    int offer_kind;
    int offer_by;
    unsigned offer_agreed;
    int64_t clocks_resumed_ms; // the date since which a contest's clocks have not stood, or -1 while they do
    char *lobby;               // its entry there, as JSON, or NULL; owned, and not read back
    char *guests;              // as JSON, or NULL; owned
    char *roster;              // likewise, for `gridhall status`
} StoredPresence;

bool store_set_presence(StoreConnection *connection, int64_t room, const StoredPresence *presence);

// STORE_MISSING unless another node has the room, and so always on SQLite.
StoreStatus store_get_presence(StoreConnection *connection, int64_t room, StoredPresence *presence);

// Visits the other nodes' newest `count` entries of the lobby with a serial below `before`.
typedef void StoreLobbyVisitor(void *context, int64_t room, const char *entry);
StoreStatus store_get_lobby(StoreConnection *connection, int64_t before, int count, StoreLobbyVisitor *visit,
                            void *context);

// Appends {node, version, rooms} for each node that runs, with the rosters of its rooms.
StoreStatus store_get_nodes(StoreConnection *connection, json_t *nodes);

// This node's rooms in which matching has decided something that is not stored as a seat yet.
StoreStatus store_get_reserved_rooms(StoreConnection *connection, RoomBatch *batch);

// STORE_MISSING while another node is removing rooms, and so never on SQLite. It lasts until the commit.
StoreStatus store_lock_upkeep(StoreConnection *connection);
