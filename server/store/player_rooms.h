// Lists a player's rooms, within a job's `work`, without playing any.
#pragma once

#include "store/store.h"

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
} PlayerRoom;

typedef bool PlayerRoomVisitor(void *context, StoreConnection *connection, const PlayerRoom *room);
bool store_get_player_rooms(StoreConnection *connection, const PlayerRoomsQuery *wanted,
                            PlayerRoomVisitor *visit, void *context);

typedef struct {
    bool is_held;
    char name[NAME_SIZE];
} SeatName;

// One for each of the seats, with the reservations laid over them.
bool store_get_seat_names(StoreConnection *connection, int64_t room, const char *const *seats, int count,
                          SeatName *names);
