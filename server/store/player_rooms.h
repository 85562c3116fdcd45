// Lists a player's rooms, within a job's `work`, without playing any.
#pragma once

#include "store/people.h"

// A room's place in the list, which runs from the greatest down.
typedef struct {
    int64_t is_own_turn;
    int64_t active_ms;
    int64_t serial;
} PlayerRoomPlace;

typedef struct {
    SecretHash player;
    bool wants_history;
    PlayerRoomPlace after;
    int count;
} PlayerRoomsQuery;

typedef struct {
    char seat[32];
    bool is_held;
    char name[NAME_SIZE];
} PlayerRoomSeat;

// Its texts last for the visit, and are empty where there is nothing.
typedef struct {
    PlayerRoomPlace place;
    RoomId id;
    const char *game;
    const char *options;
    const char *score;
    bool has_next;
    unsigned seats;
    unsigned left_seats; // only without `seats`. The rest is then of the last round that they finished.
    int round;
    const char *names;
    StoredSummary summary; // all zeroes, but for the empty status, if the round has none
    const char *outcome;
    bool has_result;
    int64_t result_score;
    PlayerRoomSeat holders[STORE_MOST_HOLDERS];
    int holder_count;
} PlayerRoom;

typedef void PlayerRoomVisitor(void *context, const PlayerRoom *room);
bool store_get_player_rooms(StoreConnection *connection, const PlayerRoomsQuery *wanted,
                            PlayerRoomVisitor *visit, void *context);

// The name of whoever holds or has reserved the seat, or NULL.
const char *player_room_holder(const PlayerRoom *room, const char *seat);
