// What the routes and sessions work with. All of it is borrowed.
#pragma once

#include "api/barred.h"
#include "hall/hall.h"

// A file of the web client, or a schema, compiled into the binary.
typedef struct {
    const char *name;
    const char *bytes;
    size_t length;
    const char *gzipped;
    size_t gzipped_length;
} Asset;

typedef struct {
    uv_loop_t *loop;
    Hall *hall;
    Store *store;
    Clock *real_clock;
    const char *version;
    int64_t started_ms;
    bool has_test_clock;
    const Asset *assets;  // ends with one that has no name
    const Asset *schemas; // likewise
    const char *choices;  // from client_write_choices
    const char *site_name;
    const char *contact; // a link, or NULL
    BarredPlayers *barred;
} Api;
