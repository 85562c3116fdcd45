// Fills a data folder for hall-load.mjs, and prints what is in it as JSON: 100,000 rounds with made-up
// results and empty logs, in the shapes that cost a leaderboard most, and one Driller round that is won.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <uv.h>

#include "../unit/driller_route.h"
#include "base/date.h"
#include "base/memory.h"
#include "games/game.h"
#include "room/round_records.h"

typedef struct {
    const char *game;
    const char *name;
    const char *path;
    char *options;
} Board;

static const Board BOARDS[] = {
    {"driller", "", "driller", "{}"},
    {"driller", "2026-01-01", "driller?day=2026-01-01", "{\"daily\":true}"},
    {"srpg", "1", "srpg?scenario=1", "{\"mode\":\"battle\",\"scenario\":1}"},
    {"srpg", "2", "srpg?scenario=2", "{\"mode\":\"battle\",\"scenario\":2}"},
    {"srpg", "3", "srpg?scenario=3", "{\"mode\":\"battle\",\"scenario\":3}"},
    {"srpg", "4", "srpg?scenario=4", "{\"mode\":\"battle\",\"scenario\":4}"},
    {"srpg", "5", "srpg?scenario=5", "{\"mode\":\"battle\",\"scenario\":5}"},
};

typedef struct {
    int rooms;
    int rounds; // of each
    bool listed;
    bool is_level; // all have the same result
} Crowd;

// On each board, from the best down. Otherwise every round of a room is better than all of the next room's.
static const Crowd CROWDS[] = {{2000, 1, false, false}, {2286, 1, true, true}, {100, 100, true, false}};

typedef struct {
    StoreWrite write;
    StoredRoom room;
    StoredRound round;
    StoredResult result;
} Draft;

static void on_written(StoreJob *job, StoreStatus status) {
    (void)job;
    if (status != STORE_OK)
        _Exit(EXIT_FAILURE);
}

static void draft_room(Draft *draft, const Board *board, bool listed) {
    int64_t now = (int64_t)time(NULL) * SECOND_MS;
    const Game *game = game_find(board->game);
    *draft = (Draft){
        .write.job.done = on_written,
        .room = {.id = room_id_random(),
                 .game = (char *)game->name,
                 .options = board->options,
                 .settings.listed = listed,
                 .created_ms = now},
        .round = {.number = 1,
                  .rules = game->rules,
                  .started_ms = now,
                  .names = "{\"player\":\"Somebody\"}",
                  .progress.tick = game->ticks ? 0 : GAME_NO_TICK},
        .result = {.board = leaderboard_name(game, game->rules, board->name),
                   .ended_ms = now,
                   .holder.key = {{1}}},
    };
    STORE_ADD(&draft->write, STORE_ADD_ROOM, .room = &draft->room);
}

// Its results take the places from `first` on.
static void store_crowd(Store *store, const Board *board, Crowd crowd, int first) {
    enum { BEST_POINTS = 200000 };
    bool is_less_better = game_find(board->game)->leaderboards->is_less_better;
    Draft *drafts = memory_zeroed((size_t)crowd.rooms * sizeof *drafts);
    for (int round = 1; round <= crowd.rounds; round++) {
        for (int room = 0; room < crowd.rooms; room++) {
            Draft *draft = &drafts[room];
            if (round == 1)
                draft_room(draft, board, crowd.listed);
            else
                draft->write.count = 0;
            int place = first + (crowd.is_level ? 0 : room * crowd.rounds) + round;
            draft->result.score = is_less_better ? place : BEST_POINTS - place;
            draft->result.sort_key = is_less_better ? place : place - BEST_POINTS;
            draft->result.round = draft->round.number = round;
            STORE_ADD(&draft->write, STORE_ADD_ROUND, .round = &draft->round);
            STORE_ADD(&draft->write, STORE_ADD_RESULT, .result = &draft->result);
            store_write(store, &draft->write);
        }
        uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    }
    free(drafts);
}

static void log_action(Buffer *log, const DrillerState *state, int64_t seq, const char *action) {
    StoredEntry entry = {
        .index = (int64_t)(log->length / sizeof entry),
        .seq = seq,
        .ms = (int64_t)state->tick * SECOND_MS / DRILLER_TICKS_A_SECOND,
        .tick = state->tick,
        .seat = "player",
        .action = action,
    };
    buffer_append(log, &entry, sizeof entry);
}

// Taps a key for each step, and stops to think at each turn, as a person does. The seq is made up.
static DrillerState play_driller(uint32_t seed, Buffer *log) {
    static const char *const STEERS[] = {
        [DRILLER_LEFT] = "{\"kind\":\"steer\",\"dir\":\"left\"}",
        [DRILLER_RIGHT] = "{\"kind\":\"steer\",\"dir\":\"right\"}",
        [DRILLER_UP] = "{\"kind\":\"steer\",\"dir\":\"up\"}",
        [DRILLER_DOWN] = "{\"kind\":\"steer\",\"dir\":\"down\"}",
        [DRILLER_NO_DIRECTION] = "{\"kind\":\"steer\",\"dir\":null}",
    };
    static const DrillerTester TESTER = {.seeks_capsules = true, .minds_falls = true, .turn_ticks = 15};
    DrillerState state = driller_start(seed);
    DrillerOutlook outlook = {&TESTER, &state, .heading = DRILLER_DOWN};
    driller_resume(&state);
    log_action(log, &state, 1, "{\"kind\":\"resume\"}");
    for (int32_t thinks_until = 0; !driller_is_over(&state);) {
        if (!state.player.out && state.tick + 1 >= state.player.busy_until && state.tick >= thinks_until) {
            outlook.tick = state.tick;
            outlook.at = state.player.at;
            DrillerDirection keys[] = {driller_route(&outlook), DRILLER_NO_DIRECTION};
            if (keys[0] != outlook.heading)
                thinks_until = state.tick + TESTER.turn_ticks;
            for (size_t i = 0; i < COUNT_OF(keys) && keys[0] == outlook.heading; i++) {
                driller_steer(&state, keys[i]);
                log_action(log, &state, 1, STEERS[keys[i]]);
            }
            outlook.heading = keys[0];
        }
        DrillerTick happened;
        driller_run_tick(&state, &happened);
        if (happened.deed == DRILLER_STEPS)
            outlook.came_from = happened.from;
    }
    return state;
}

static RoomId store_long_round(Store *store) {
    Draft draft;
    draft_room(&draft, &BOARDS[0], false);
    Buffer log = {0};
    DrillerState end;
    while ((end = play_driller((uint32_t)draft.round.seed, &log)).status != DRILLER_WON) {
        draft.round.seed++;
        log.length = 0;
    }
    StoredProgress progress = {.tick = end.tick, .seq = end.tick, .seq_ceiling = end.tick};
    STORE_ADD(&draft.write, STORE_ADD_ROUND, .round = &draft.round);
    STORE_ADD(&draft.write, STORE_ADD_LATE_ACTIONS, .number = (int64_t)(log.length / sizeof(StoredEntry)),
              .entries = (const void *)log.bytes);
    STORE_ADD(&draft.write, STORE_SET_PROGRESS, .number = 1, .progress = &progress);
    store_write(store, &draft.write);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    buffer_free(&log);
    return draft.room.id;
}

int main(int count, char **arguments) {
    if (count != 2) {
        fputs("usage: hall_store DIR\n", stderr);
        return 2;
    }
    Store *store = store_open(uv_default_loop(), arguments[1]);
    if (!store)
        return EXIT_FAILURE;
    JsonOut out = {0};
    int rounds = 0;
    out_object(&out, NULL);
    out_array(&out, "boards");
    for (const Board *board = BOARDS; board < BOARDS + COUNT_OF(BOARDS); board++) {
        out_string(&out, NULL, board->path);
        for (const Crowd *crowd = CROWDS; crowd < CROWDS + COUNT_OF(CROWDS); crowd++) {
            store_crowd(store, board, *crowd, rounds);
            rounds += crowd->rooms * crowd->rounds;
        }
    }
    out_array_end(&out);
    out_int(&out, "rounds", rounds);
    out_string(&out, "long_room", store_long_round(store).text);
    out_object_end(&out);
    puts(buffer_text(&out.text));
    buffer_free(&out.text);
    store_close(store);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    return EXIT_SUCCESS;
}
