#include "room/round_records.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

StoredSummary round_summary(const Play *play) {
    return (StoredSummary){
        .status = play_status(play),
        .is_over = play_is_over(play),
        .waits = play_waited_seats(play),
        .people = game_all_seats(play->game) & ~play_bot_seats(play),
    };
}

static uint64_t next_seed(const Game *game, const json_t *options, const RoomRecord *before, int64_t date) {
    uint64_t drawn = 0;
    if (!game_read_seed(game, options, &drawn))
        randombytes_buf(&drawn, sizeof drawn);
    drawn &= game_largest_seed(game);
    return game->choose_seed
               ? game->choose_seed(options, date, (uint32_t)drawn, before ? before->play.state : NULL)
               : drawn;
}

NewRound new_round(const Game *game, const json_t *options, const RoomRecord *before, int64_t date) {
    int number = before ? before->round.number + 1 : 1;
    NewRound round = {
        .stored = {.number = number, .rules = game->rules, .started_ms = date, .has_summary = true}};
    round.stored.seed = next_seed(game, options, before, date);
    round.play = play_start(game, &(GameSetup){options, round.stored.seed, game->rules, number});
    round.stored.progress.tick = play_tick(&round.play);
    round.stored.progress.summary = round_summary(&round.play);
    SeatSet bots = play_bot_seats(&round.play);
    const char *names[GAME_MAX_SEATS] = {0};
    for (int seat = 0; seat < game->seats.count; seat++)
        if (bots & seat_bit(seat))
            names[seat] = BOT_NAME;
        else if (before)
            names[seat] = before->seats[seat].name;
    round.stored.names = round_names_text(game, names);
    return round;
}

bool round_is_out_of_date(const RoomRecord *record, int64_t date) {
    if (!record->game->choose_seed)
        return false;
    json_t *options = in_parse(record->options, strlen(record->options), NULL);
    uint32_t seed = record->game->choose_seed(options, date, (uint32_t)record->round.seed, NULL);
    json_decref(options);
    return seed != record->round.seed;
}

void new_round_free(NewRound *round) {
    stored_round_free(&round->stored);
    play_free(&round->play);
}

LeaderboardName leaderboard_name(const Game *game, int rules, const char *board) {
    LeaderboardName name;
    snprintf(name.text, sizeof name.text, "%s/%d/%s", game->name, rules, board);
    return name;
}

bool round_result(const RoomRecord *record, const Play *play, int64_t date, StoredResult *stored) {
    const GameLeaderboards *leaderboards = record->game->leaderboards;
    if (!leaderboards)
        return false;
    GameResult result = {0};
    json_t *options = in_parse(record->options, strlen(record->options), NULL);
    bool counts = leaderboards->result(play->state, options, record->round.seed, &result);
    json_decref(options);
    *stored = (StoredResult){
        .round = record->round.number,
        .board = leaderboard_name(record->game, record->round.rules, result.board),
        .score = result.score,
        .sort_key = leaderboards->is_less_better ? result.score : -result.score,
        .tie_break = result.tie_break,
        .ended_ms = date,
        .holder = record->seats[0].holder,
    };
    return counts && (!result.closes_ms || date < result.closes_ms);
}
