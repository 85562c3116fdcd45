// The cookie that keeps a spare copy of a player's secret. Another site's page can neither read nor set it.
#pragma once

#include "api/http.h"

// False unless the call has it exactly once, with a secret's shape.
bool cookie_read_player(HttpCall *call, char player[SECRET_SIZE]);

// Adds the header that sets it, if the call may.
void cookie_write_player(const HttpCall *call, const char *player, Buffer *headers);
