// The log in SQLite, which is only appended to.
//
// An index of all entries would give each move a page of its own to rewrite. So an entry names its room's
// `previous` one instead, and `log_heads`, where some ninety rooms share a page, names each room's last. The
// index has only every 32nd, the last before a gap, and all that an older layout stored. Any other entry is
// reached from the next of those or from the head, by walking back.
#pragma once

#include "store/sql.h"

extern const SqlLog SQLITE_LOG;
