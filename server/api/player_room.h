// One row of a player's rooms, as JSON.
#pragma once

#include "protocol/json_out.h"
#include "store/player_rooms.h"

// It leaves out a room of a game that this server lacks.
void player_room_write(const PlayerRoom *room, JsonOut *out);
