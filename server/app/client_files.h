// The web client. The build makes this table from client-web/ with bundle-client.sh and embed-files.sh.
#pragma once

#include "api/api.h"

extern const Asset CLIENT_FILES[];
