// A layer under SQLite that joins the writes to its journal.
//
// SQLite makes two system calls for each page of a commit, and a commit of many moves has a page for each.
// Here they wait for whatever is next asked of the file. That is the sync at the latest, which then reports
// their failure, and no reader looks at a commit before it is synced.
#pragma once

// The name to give sqlite3_open_v2. The connection must have `synchronous = FULL` and `cache_spill = OFF`,
// so that a sync follows every write: bytes that outlived a rollback could land on another process's commit.
const char *sqlite_joined_writes(void);
