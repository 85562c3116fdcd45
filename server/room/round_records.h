// What is stored when a round begins, and when it ends with a result.
#pragma once

#include "room/record.h"

typedef struct {
    StoredRound stored;
    Play play;
} NewRound;

// A room's first round has no `seats`; for a later one, the caller sets where it begins. Any thread.
NewRound new_round(const Game *game, const json_t *options, int number, const StoredSeat *seats,
                   int64_t date);

// Takes all zeroes too.
void new_round_free(NewRound *round);

// The name under which results are stored. It ends in `board`, which is a GameResult's.
StoredSummary round_summary(const Play *play);

LeaderboardName leaderboard_name(const Game *game, int rules, const char *board);

// For a `play` that has just ended the record's round. False if it counts for no leaderboard.
bool round_result(const RoomRecord *record, const Play *play, int64_t date, StoredResult *stored);
