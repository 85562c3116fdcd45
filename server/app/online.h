// How a command learns who is online.
//
// Nodes keep that in PostgreSQL for each other anyway. A server on SQLite is asked instead, on an abstract
// Unix socket that is named after the data folder. That costs it nothing until somebody asks, works on a full
// disk, and keeps spectators' names out of the store and its backups. Only root and its own user are
// answered.
#pragma once

#include <uv.h>

#include "app/config.h"
#include "hall/hall.h"

typedef struct {
    uv_pipe_t listener;
    Hall *hall; // NULL unless it listens
    LIST_HEAD(, Asker) askers;
} OnlineDesk;

// The server runs on after a failure, which is logged. The caller keeps `desk` until the loop has run out.
void online_desk_open(OnlineDesk *desk, uv_loop_t *loop, const char *folder, Hall *hall);
void online_desk_close(OnlineDesk *desk);

// An array of {node, version, rooms}, which the caller releases; or NULL after a failure, which is logged. A
// server that does not say has a `version` of null, and no rooms.
json_t *online_read_servers(StoreConnection *connection, const Config *config);
