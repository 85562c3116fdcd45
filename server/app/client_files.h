// The build makes these tables with embed-files.sh, from what bundle-client.sh and gather-schemas.sh leave.
#pragma once

#include "api/api.h"

extern const Asset CLIENT_FILES[];
extern const Asset SCHEMA_FILES[];
