// Fills a data folder for people.mjs: 100,000 rooms of Tank Change between two players, each a few moves in.
// Every hundredth is that of one player, whose rooms are at rest, and as many are another's, whose rooms were
// all cut off by a crash. Takes the folder and the secrets of those two.
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <uv.h>

#include "base/memory.h"
#include "room/round_records.h"

enum { ROOMS = 100000, SPACING = 100, ROOMS_AT_ONCE = 2000, SEATS = 2, MOST_MOVES = 4 };

static const char *const MOVES[MOST_MOVES] = {
    "{\"kind\":\"move\",\"from\":[0,0],\"to\":[1,1]}",
    "{\"kind\":\"move\",\"from\":[6,0],\"to\":[5,1]}",
    "{\"kind\":\"move\",\"from\":[1,1],\"to\":[0,0]}",
    "{\"kind\":\"move\",\"from\":[5,1],\"to\":[6,0]}",
};

typedef struct {
    StoreWrite making;
    StoreWrite playing;
    StoredRoom room;
    StoredSeat seats[SEATS];
    StoredSeating seating;
    StoredEntry entries[MOST_MOVES];
    StoredRest rest;
} Table;

static void on_written(StoreJob *job, StoreStatus status) {
    (void)job;
    if (status != STORE_OK)
        _Exit(EXIT_FAILURE);
}

// `player` has the first seat; with NULL, somebody who has no other room does.
static void set_table(Table *table, const NewRound *round, const char *player, bool is_at_rest) {
    const Game *game = round->play.game;
    int moves = 1 + (int)randombytes_uniform(MOST_MOVES);
    int64_t last_ms = randombytes_uniform(HOUR_MS);
    *table = (Table){
        .making.job.done = on_written,
        .playing.job.done = on_written,
        .room = {.id = room_id_random(),
                 .game = (char *)game->name,
                 .options = "{}",
                 .created_ms = round->stored.started_ms},
        .seating = {.names = game->seats.names, .seats = table->seats, .changed = game_all_seats(game)},
        .rest = {round->stored.started_ms + last_ms, round->stored.progress.summary},
    };
    for (int seat = 0; seat < SEATS; seat++) {
        table->seats[seat] =
            (StoredSeat){.first_round = 1, .held = true, .has_joined = true, .name = "Somebody"};
        randombytes_buf(&table->seats[seat].holder, sizeof(Credentials));
    }
    if (player)
        table->seats[0].holder.player = secret_hash_player(player);
    for (int i = 0; i < moves; i++)
        table->entries[i] = (StoredEntry){.index = i,
                                          .seq = i + 1,
                                          .ms = last_ms,
                                          .tick = GAME_NO_TICK,
                                          .seat = game->seats.names[i % SEATS],
                                          .action = MOVES[i],
                                          .waits = seat_bit((i + 1) % SEATS)};
    table->rest.summary.waits = table->entries[moves - 1].waits;
    STORE_ADD(&table->making, STORE_ADD_ROOM, .room = &table->room);
    STORE_ADD(&table->making, STORE_ADD_ROUND, .round = &round->stored);
    STORE_ADD(&table->playing, STORE_SET_SEATS, .seating = &table->seating);
    STORE_ADD(&table->playing, STORE_ADD_LATE_ACTIONS, .number = moves, .entries = table->entries);
    if (is_at_rest)
        STORE_ADD(&table->playing, STORE_SET_REST, .rest = &table->rest);
}

int main(int count, char **arguments) {
    if (count != 4) {
        fputs("usage: player_store DIR PLAYER CRASHED_PLAYER\n", stderr);
        return 2;
    }
    Store *store = sodium_init() < 0 ? NULL : store_open(uv_default_loop(), arguments[1]);
    if (!store)
        return EXIT_FAILURE;
    NewRound round = new_round(game_find("tank"), NULL, NULL, (int64_t)time(NULL) * SECOND_MS - HOUR_MS);
    Table *tables = memory_zeroed(ROOMS_AT_ONCE * sizeof *tables);
    for (int made = 0; made < ROOMS; made += ROOMS_AT_ONCE) {
        for (int i = 0; i < ROOMS_AT_ONCE; i++) {
            bool has_crashed = i % SPACING == SPACING / 2;
            const char *other = has_crashed ? arguments[3] : NULL;
            set_table(&tables[i], &round, i % SPACING == 0 ? arguments[2] : other, !has_crashed);
            store_write(store, &tables[i].making);
        }
        uv_run(uv_default_loop(), UV_RUN_DEFAULT);
        for (int i = 0; i < ROOMS_AT_ONCE; i++) {
            tables[i].playing.room = tables[i].making.room;
            store_write(store, &tables[i].playing);
        }
        uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    }
    free(tables);
    new_round_free(&round);
    store_close(store);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    return EXIT_SUCCESS;
}
