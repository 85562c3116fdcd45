// The tables in PostgreSQL, as the steps that lead to them.
#pragma once

#include "store/postgres/connection.h"

// Takes the steps that are left, all or none, while any other node that starts waits.
// After a failure the connection's error says why, and closing the link rolls back.
bool postgres_migrate(PostgresConnection *connection, PGconn *link);

// Whether it needs none, and is not too new. It changes nothing.
bool postgres_check_layout(PostgresConnection *connection, PGconn *link);
