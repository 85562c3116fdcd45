// Each player's best award for each level, within a job's `work`. It outlives the rooms that it was won in.
#pragma once

#include "store/store.h"

// For the players of all the room's seats.
bool stars_award_seats(StoreConnection *connection, int64_t room, const StoredAward *award);
bool store_award_player(StoreConnection *connection, const SecretHash *player, const StoredAward *award);
bool stars_absorb(StoreConnection *connection, const SecretHash *player, const SecretHash *absorbed);

// Those of a game come together. An award lasts for its call.
typedef void AwardVisitor(void *context, const StoredAward *award);
bool store_get_awards(StoreConnection *connection, const SecretHash *player, AwardVisitor *visit,
                      void *context);
