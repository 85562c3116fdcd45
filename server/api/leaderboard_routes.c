// The leaderboards, and a round's place on one. The answers are written on the store's reader.
#include <stdlib.h>
#include <string.h>

#include "api/errand.h"
#include "api/round_reader.h"
#include "base/date.h"
#include "base/memory.h"
#include "room/round_records.h"
#include "store/leaderboards.h"

typedef struct {
    Errand errand;

    const Game *game;
    LeaderboardName board;
    SecretHash player; // whose entry is marked, or none

    RoomId id;
    int64_t round;
} Lookup;

static bool write_entry(Lookup *lookup, StoreConnection *connection, StoredResult result) {
    RoomId id;
    char *names = NULL;
    int64_t matches = 0;
    bool is_one_level = leaderboard_is_one_level(&result.board);
    if ((is_one_level && store_count_matches(connection, &result, &matches) != STORE_OK) ||
        store_get_entry(connection, &result, &id, &names) != STORE_OK)
        return false;
    JsonOut *out = &lookup->errand.out;
    out_object(out, NULL);
    out_json(out, "names", names);
    out_int(out, "score", result.score);
    if (lookup->game->leaderboards->has_tie_break)
        out_int(out, "tie_break", result.tie_break);
    if (is_one_level)
        out_int(out, "matched", matches);
    out_string(out, "room", id.text);
    out_int(out, "round", result.round);
    out_string(out, "ended", date_text(result.ended_ms).text);
    if (!secret_is_none(&lookup->player) && secret_equal(&lookup->player, &result.holder.player))
        out_bool(out, "own", true);
    out_object_end(out);
    free(names);
    return true;
}

static StoreStatus read_board(StoreRead *read, StoreConnection *connection) {
    Lookup *lookup = CONTAINER_OF(read, Lookup, errand.read);
    StoredLeaderboard board;
    if (store_get_leaderboard(connection, &lookup->board, &board) != STORE_OK)
        return STORE_FAILED;
    out_object(&lookup->errand.out, NULL);
    out_array(&lookup->errand.out, "entries");
    for (int i = 0; i < board.count; i++)
        if (!write_entry(lookup, connection, board.entries[i]))
            return STORE_FAILED;
    out_array_end(&lookup->errand.out);
    out_object_end(&lookup->errand.out);
    return STORE_OK;
}

static bool choose_board(const HttpCall *call, const char *game_name, Lookup *lookup, Fault *fault) {
    const Game *game = lookup->game = game_require(game_name, fault);
    if (!game)
        return false;
    if (!game->leaderboards)
        return fault_set(fault, FAULT_NOT_FOUND, NULL, "This game has no leaderboard.");
    GameResult chosen = {0};
    if (!game->leaderboards->read_board(http_query_value(call, game->leaderboards->parameter), &chosen,
                                        fault))
        return false;
    lookup->board = leaderboard_name(game, game->rules, chosen.board);
    return true;
}

void route_leaderboard(const Api *api, HttpCall *call, PathPart part) {
    Lookup *lookup = errand_create(sizeof *lookup, api, call);
    lookup->errand.read.work = read_board;
    if (call->method != HTTP_POST || errand_read_player(&lookup->errand, &lookup->player))
        choose_board(call, part.text, lookup, &lookup->errand.fault);
    errand_run(&lookup->errand);
}

// A round of older rules is on no board that is shown.
static StoreStatus write_result(Lookup *lookup, StoreConnection *connection, const StoredResult *result) {
    LeaderboardName newest = leaderboard_name(lookup->game, lookup->game->rules, "");
    size_t length = strlen(newest.text);
    JsonOut *out = &lookup->errand.out;
    if (strncmp(result->board.text, newest.text, length) != 0)
        return STORE_MISSING;
    StoredRank rank;
    StoreStatus status = store_get_rank(connection, result, &rank);
    out_object(out, "result");
    out_object(out, "board");
    if (result->board.text[length])
        out_string(out, lookup->game->leaderboards->parameter, result->board.text + length);
    out_object_end(out);
    out_int(out, "score", result->score);
    if (rank.place)
        out_int(out, "rank", rank.place);
    else
        out_null(out, "rank");
    if (rank.is_match)
        out_bool(out, "is_match", true);
    out_object_end(out);
    return status;
}

static StoreStatus read_result(StoreRead *read, StoreConnection *connection) {
    Lookup *lookup = CONTAINER_OF(read, Lookup, errand.read);
    StoredRoom room = {0};
    StoredRound round = {0};
    StoreStatus status = store_get_room(connection, &lookup->id, &room);
    bool has_room = status == STORE_OK;
    lookup->game = game_find(room.game);
    if (status == STORE_OK)
        status =
            lookup->game ? store_get_round(connection, room.serial, lookup->round, &round) : STORE_NO_GAME;
    stored_room_free(&room);
    stored_round_free(&round);
    if (has_room && status == STORE_MISSING)
        fault_set(&lookup->errand.fault, FAULT_NOT_FOUND, NULL, NO_SUCH_ROUND);
    if (status != STORE_OK)
        return status;

    StoredResult result;
    out_object(&lookup->errand.out, NULL);
    status = store_get_result(connection, room.serial, round.number, &result);
    if (status == STORE_OK)
        status = write_result(lookup, connection, &result);
    if (status == STORE_MISSING)
        out_null(&lookup->errand.out, "result");
    out_object_end(&lookup->errand.out);
    return status == STORE_FAILED ? STORE_FAILED : STORE_OK;
}

void route_result(const Api *api, HttpCall *call, PathPart part) {
    Lookup *lookup = errand_create(sizeof *lookup, api, call);
    lookup->errand.read.work = read_result;
    lookup->id = room_id_read(part.text, part.length);
    http_query_integer(call, "round", 1, &lookup->round, &lookup->errand.fault);
    errand_run(&lookup->errand);
}
