// One row of a player's rooms, as JSON.
#pragma once

#include "protocol/json_out.h"
#include "store/player_rooms.h"

// Within a read's `work`. It leaves out a room of a game that this server lacks.
bool player_room_write(StoreConnection *connection, const PlayerRoom *room, JsonOut *out);
