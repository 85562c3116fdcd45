// Space that a server sets aside in the data folder, as a file, for the day that the disk is full. Even
// deleting rows needs room in the journal, and folding the journal in needs room in the store.
//
// `folder` is a descriptor. With no space for a reserve, or no way to allocate it, there is none.
#pragma once

#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>

// Enough to open the store, or for a small commit.
enum { RESERVE_STEP_BYTES = 128 * 1024 };

// Makes it as large as the store needs, unless the disk is short of space already.
void reserve_top_up(int folder);

// False if nothing was left to give.
bool reserve_give(int folder, int64_t bytes);

// Before the store is opened.
void reserve_give_for_opening(int folder);

// Folds the journal in and empties it, which frees at least as much as it borrows from the reserve. It has
// the writer's lock meanwhile, so nobody can start the journal afresh under it (checkpoints.h). True if all
// of it is in.
bool reserve_fold(int folder, sqlite3 *db);
