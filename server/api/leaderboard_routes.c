// The leaderboards, and a round's place on one. The answers are written on the store's reader.
#include <stdlib.h>
#include <string.h>

#include "api/round_reader.h"
#include "base/date.h"
#include "base/memory.h"
#include "room/round_records.h"
#include "store/leaderboards.h"

typedef struct {
    StoreRead read;
    HttpCall *call;
    JsonOut out;

    const Game *game;
    LeaderboardName board;
    SecretHash player; // whose entry is marked, or none

    RoomId id;
    int64_t round;
    bool has_room;
} Lookup;

static void on_read(StoreJob *job, StoreStatus status) {
    Lookup *lookup = CONTAINER_OF(job, Lookup, read.job);
    Fault fault = store_fault(status);
    if (status == STORE_OK)
        http_answer_json(lookup->call, 200, &lookup->out);
    else if (status == STORE_MISSING && lookup->has_room)
        http_answer_not_found(lookup->call, NO_SUCH_ROUND);
    else
        http_answer_fault(lookup->call, &fault);
    buffer_free(&lookup->out.text);
    free(lookup);
}

static void start(const Api *api, HttpCall *call, const Lookup *wanted) {
    Lookup *lookup = memory_copy(wanted, sizeof *wanted);
    lookup->call = call;
    lookup->read.job.done = on_read;
    store_read(api->store, &lookup->read);
}

static bool write_entry(Lookup *lookup, StoreConnection *connection, StoredResult result) {
    RoomId id;
    char *names = NULL;
    if (store_get_entry(connection, &result, &id, &names) != STORE_OK)
        return false;
    JsonOut *out = &lookup->out;
    out_object(out, NULL);
    out_json(out, "names", names);
    out_int(out, "score", result.score);
    if (lookup->game->leaderboards->has_tie_break)
        out_int(out, "tie_break", result.tie_break);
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
    Lookup *lookup = CONTAINER_OF(read, Lookup, read);
    StoredLeaderboard board;
    if (store_get_leaderboard(connection, &lookup->board, &board) != STORE_OK)
        return STORE_FAILED;
    out_object(&lookup->out, NULL);
    out_array(&lookup->out, "entries");
    for (int i = 0; i < board.count; i++)
        if (!write_entry(lookup, connection, board.entries[i]))
            return STORE_FAILED;
    out_array_end(&lookup->out);
    out_object_end(&lookup->out);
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

static bool read_asker(HttpCall *call, Lookup *lookup, Fault *fault) {
    if (call->method != HTTP_POST)
        return true;
    const char *player = NULL;
    json_t *body = http_parse_body(call, fault);
    bool is_read = body && secret_read(body, "player", true, &player, fault);
    lookup->player = secret_hash_player(player);
    json_decref(body);
    return is_read;
}

void route_leaderboard(const Api *api, HttpCall *call, PathPart part) {
    Lookup lookup = {.read.work = read_board};
    Fault fault;
    if (read_asker(call, &lookup, &fault) && choose_board(call, part.text, &lookup, &fault))
        start(api, call, &lookup);
    else
        http_answer_fault(call, &fault);
}

// A round of older rules is on no board that is shown.
static StoreStatus write_result(Lookup *lookup, StoreConnection *connection, const StoredResult *result) {
    LeaderboardName newest = leaderboard_name(lookup->game, lookup->game->rules, "");
    size_t length = strlen(newest.text);
    JsonOut *out = &lookup->out;
    if (strncmp(result->board.text, newest.text, length) != 0)
        return STORE_MISSING;
    int rank = 0;
    StoreStatus status = store_get_rank(connection, result, &rank);
    out_object(out, "result");
    out_object(out, "board");
    if (result->board.text[length])
        out_string(out, lookup->game->leaderboards->parameter, result->board.text + length);
    out_object_end(out);
    out_int(out, "score", result->score);
    if (rank)
        out_int(out, "rank", rank);
    else
        out_null(out, "rank");
    out_object_end(out);
    return status;
}

static StoreStatus read_result(StoreRead *read, StoreConnection *connection) {
    Lookup *lookup = CONTAINER_OF(read, Lookup, read);
    StoredRoom room = {0};
    StoredRound round = {0};
    StoreStatus status = store_get_room(connection, &lookup->id, &room);
    lookup->has_room = status == STORE_OK;
    lookup->game = game_find(room.game);
    if (status == STORE_OK)
        status =
            lookup->game ? store_get_round(connection, room.serial, lookup->round, &round) : STORE_FAILED;
    stored_room_free(&room);
    stored_round_free(&round);
    if (status != STORE_OK)
        return status;

    StoredResult result;
    out_object(&lookup->out, NULL);
    status = store_get_result(connection, room.serial, round.number, &result);
    if (status == STORE_OK)
        status = write_result(lookup, connection, &result);
    if (status == STORE_MISSING)
        out_null(&lookup->out, "result");
    out_object_end(&lookup->out);
    return status == STORE_FAILED ? STORE_FAILED : STORE_OK;
}

void route_result(const Api *api, HttpCall *call, PathPart part) {
    Lookup lookup = {.read.work = read_result, .id = room_id_read(part.text, part.length)};
    Fault fault;
    if (http_query_integer(call, "round", 1, &lookup.round, &fault))
        start(api, call, &lookup);
    else
        http_answer_fault(call, &fault);
}
