// What a database gives the store's threads, beside the store_get functions. All of it blocks.
#pragma once

#include "store/store.h"

typedef STAILQ_HEAD(StoreJobs, StoreJob) StoreJobs;

// Opens both connections, bringing the layout up to date. Logs the cause of a failure.
bool backend_open(const char *folder, StoreConnection **writer, StoreConnection **reader);
void backend_close(StoreConnection *writer, StoreConnection *reader);

// One transaction for all the StoreWrites. With none, it still writes and syncs.
// If the fault lies with one of them, that one's `status` says so.
StoreStatus backend_write(StoreConnection *writer, StoreJobs *writes);
StoreStatus backend_read(StoreConnection *reader, StoreRead *read);

// Sets the two sizes. From any thread.
void backend_measure(const StoreConnection *writer, StoreFigures *figures);

// Why the connection last failed.
const char *backend_error(const StoreConnection *connection);
