// A node's lease: its row in the database, which a thread of its own renews each second.
//
// Rooms are claimed under a lease, and every write locks its row. So once the row is deleted, no write
// under it can commit, and its claims are gone with it. Any node deletes a lease that has lapsed.
#pragma once

#include "store/sql.h"

typedef struct Lease Lease;

// Takes over the connection, and borrows the texts. Logs the cause of a failure: NULL.
Lease *lease_start(StoreConnection *connection, const char *node, const char *version);

// Hands the lease back, if the database answers.
void lease_stop(Lease *lease);

// These are for any thread.

// The lease's number, or 0 once it may have lapsed. The next lease has another.
int64_t lease_current(Lease *lease);

// Whether the last try to renew it worked.
bool lease_is_renewed(Lease *lease);
void lease_give_up(Lease *lease, int64_t number, const char *cause);
