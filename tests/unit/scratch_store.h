// A SQLite store in a scratch folder, with no threads: for a suite's `init` and `fini`.
#pragma once

#include "store/internal.h"

extern char scratch_folder[];
extern StoreConnection *writer;
extern StoreConnection *reader;

void scratch_store_make(void);
void scratch_store_remove(void);

bool scratch_store_open(void);
void scratch_store_close(void);

// Of a closed store. False if the folder holds more than the store and its reserve.
bool scratch_store_remove_files(void);
