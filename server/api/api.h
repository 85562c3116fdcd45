// What the routes and sessions work with. All of it is borrowed.
#pragma once

#include "rooms/hall.h"

// A file of the web client, compiled into the binary.
typedef struct {
    const char *path;
    const char *etag;
    const unsigned char *bytes;
    size_t length;
} Asset;

typedef struct {
    Hall *hall;
    Store *store;
    Clock *real_clock;
    bool has_test_clock;
    const Asset *assets; // ends with one that has no path
} Api;
