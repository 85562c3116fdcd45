// How large the store is, and was over the last week, within a job's `work`.
#pragma once

#include "store/store.h"

typedef struct {
    int64_t bytes; // without SQLite's journal
    int64_t rooms;
    int64_t new_rooms;     // in the last day
    int64_t earlier_ms;    // the date of the oldest note, or 0 with none
    int64_t earlier_bytes; // and the size then
} StoredSize;

bool store_get_size(StoreConnection *connection, int64_t date, StoredSize *size);

// Keeps the first note of each hour.
bool store_note_size(StoreConnection *connection, int64_t date);
