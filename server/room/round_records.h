// What is stored when a round begins, and when it ends with a result.
#pragma once

#include "room/record.h"

typedef struct {
    StoredRound stored;
    Play play;
} NewRound;

// `before` is NULL for a room's first round. For a later one, the caller sets where it begins. Any thread.
NewRound new_round(const Game *game, const json_t *options, const RoomRecord *before, int64_t date);

// Whether a round that began now could not have the current one's seed, as with yesterday's daily puzzle.
bool round_is_out_of_date(const RoomRecord *record, int64_t date);

// Takes all zeroes too.
void new_round_free(NewRound *round);

StoredSummary round_summary(const Play *play);

// The name under which results are stored. It ends in `board`, which is a GameResult's.
LeaderboardName leaderboard_name(const Game *game, int rules, const char *board);

// For a `play` that has just ended the record's round. False if it counts for no leaderboard.
bool round_result(const RoomRecord *record, const Play *play, int64_t date, StoredResult *stored);
