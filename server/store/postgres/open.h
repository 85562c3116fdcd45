// Opens the store in a PostgreSQL database.
#pragma once

#include "store/sql.h"

// Brings the layout up to date. `node` is NULL for a command. It borrows `url`, and logs the cause of
// a failure, never with the password: NULL.
StoreConnection *postgres_open(const char *url, const char *node);

// The same for a command that must leave the layout as it is.
StoreConnection *postgres_open_existing(const char *url);

// Whether it last failed because its server does not write. Its next transaction dials again.
bool postgres_was_read_only(StoreConnection *connection);

// One more to the same database, which connects when it is first used.
StoreConnection *postgres_open_another(StoreConnection *first);
