// The log in PostgreSQL, with every entry in its index. Its journal takes rows, and not whole pages.
#pragma once

#include "store/sql.h"

extern const SqlLog POSTGRES_LOG;
