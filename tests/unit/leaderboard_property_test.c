// The leaderboards against a plain model, through random results, holders, listings and deletions.
#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "scratch_store.h"
#include "store/leaderboards.h"
#include "store/results.h"

enum { MOST_ROOMS = 250, STEPS = 1200, STEPS_A_CHECK = 100 };

typedef struct {
    int rooms;
    int people; // every third has no player
    int scores;
    const char *board;
} Crowd;

typedef struct {
    int room;
    int round;
    int person;
    int score;
    bool is_listed;
    bool is_deleted;
    bool was_entry;
} Result;

static struct {
    Crowd crowd;
    Random random;
    LeaderboardName name;
    int holders[MOST_ROOMS + 1];
    int rounds[MOST_ROOMS + 1];
    bool is_listed[MOST_ROOMS + 1];
    Result results[STEPS];
    int count;
    Result *entries[LEADERBOARD_ENTRIES];
    int matches[LEADERBOARD_ENTRIES];
    int entry_count;
} model;

TestSuite(leaderboard_property, .init = scratch_store_make, .fini = scratch_store_remove);

static bool has_player(int person) {
    return person % 3 != 0;
}

static Credentials credentials_of(int person) {
    SecretHash hash = {{1, (unsigned char)person, (unsigned char)(person / 256)}};
    return has_player(person) ? (Credentials){hash, hash} : (Credentials){.key = hash};
}

static void run(int room, StoreOperation operation) {
    StoreWrite write = {.room = room, .count = 1, .operations = {operation}};
    cr_assert(store_run_operations(writer, &write), "%s", writer->error);
}

static void seat_somebody(int room) {
    int person = model.holders[room] = random_below(&model.random, model.crowd.people);
    StoredSeat seat = {.held = true, .holder = credentials_of(person)};
    run(room, (StoreOperation){STORE_SET_SEATS,
                               .seating = &(StoredSeating){
                                   .names = (const char *[]){"player"}, .seats = &seat, .changed = 1}});
}

static void add_result(int room) {
    int score = random_below(&model.random, model.crowd.scores);
    Result *result = &model.results[model.count++];
    *result =
        (Result){room, ++model.rounds[room], model.holders[room], score, model.is_listed[room], false, false};
    run(room, (StoreOperation){STORE_ADD_RESULT,
                               .result = &(StoredResult){.round = result->round,
                                                         .board = model.name,
                                                         .sort_key = score,
                                                         .holder = credentials_of(result->person)}});
}

static void switch_listing(int room) {
    model.is_listed[room] = !model.is_listed[room];
    run(room,
        (StoreOperation){STORE_SET_SETTINGS, .settings = &(StoredSettings){.listed = model.is_listed[room]}});
    for (Result *result = model.results; result < model.results + model.count; result++)
        if (result->room == room && result->person == model.holders[room])
            result->is_listed = model.is_listed[room];
}

static void delete_rounds(int room) {
    int first = 1 + random_below(&model.random, model.rounds[room] + 1);
    cr_assert(results_delete(writer, room, first, first + 1), "%s", writer->error);
    for (Result *result = model.results; result < model.results + model.count; result++)
        result->is_deleted |= result->room == room && (result->round == first || result->round == first + 1);
}

static int compare_results(const void *one, const void *other) {
    const Result *first = *(Result *const *)one;
    const Result *second = *(Result *const *)other;
    return first->score != second->score ? first->score - second->score : (int)(first - second);
}

static bool shares_entry(const Result *one, const Result *other) {
    return has_player(one->person) ? one->person == other->person
                                   : !has_player(other->person) && one->room == other->room;
}

static bool is_beaten(Result *const *better, int count, const Result *result) {
    while (count--)
        if (better[count]->person == result->person && shares_entry(better[count], result))
            return true;
    return false;
}

static void offer_entry(Result *result) {
    int last = model.entry_count - 1;
    if (leaderboard_is_one_level(&model.name) && last >= 0 && model.entries[last]->score == result->score)
        return;
    for (int i = 0; i <= last; i++)
        if (shares_entry(model.entries[i], result))
            return;
    result->was_entry = true;
    model.entries[model.entry_count++] = result;
}

static void rank_results(void) {
    static Result *bests[STEPS];
    int listed = 0;
    for (Result *result = model.results; result < model.results + model.count; result++)
        if (result->is_listed && !result->is_deleted)
            bests[listed++] = result;
    qsort(bests, listed, sizeof(Result *), compare_results);
    int count = 0;
    for (int i = 0; i < listed; i++)
        if (!is_beaten(bests, count, bests[i]))
            bests[count++] = bests[i];
    model.entry_count = 0;
    for (int i = 0; i < count && model.entry_count < LEADERBOARD_ENTRIES; i++)
        offer_entry(bests[i]);
    for (int entry = 0; entry < model.entry_count; entry++) {
        model.matches[entry] = 0;
        for (int i = 0; i < count; i++)
            model.matches[entry] +=
                bests[i] != model.entries[entry] && bests[i]->score == model.entries[entry]->score;
    }
}

static void check_board(void) {
    StoredLeaderboard board;
    cr_assert_eq(store_get_leaderboard(writer, &model.name, &board), STORE_OK);
    cr_assert_eq(board.count, model.entry_count);
    for (int i = 0; i < board.count; i++) {
        const StoredResult *entry = &board.entries[i];
        int64_t matches = 0;
        StoredRank rank;
        cr_assert(entry->room == model.entries[i]->room && entry->round == model.entries[i]->round,
                  "place %d", i + 1);
        cr_assert(store_count_matches(writer, entry, &matches) == STORE_OK && matches == model.matches[i]);
        cr_assert(store_get_rank(writer, entry, &rank) == STORE_OK && rank.place == i + 1 && !rank.is_match);
    }
}

// Returns how many are not kept.
static int check_kept(void) {
    int dropped = 0;
    for (const Result *result = model.results; result < model.results + model.count; result++) {
        bool is_kept = results_find_placed(writer, result->room, result->round, result->round) == STORE_OK;
        cr_assert_eq(is_kept, result->was_entry && result->is_listed && !result->is_deleted, "result %td",
                     result - model.results);
        dropped += !is_kept;
    }
    return dropped;
}

static void play(Crowd crowd) {
    static void (*const CHANGES[])(int) = {add_result,    add_result,     add_result,
                                           add_result,    add_result,     add_result,
                                           seat_somebody, switch_listing, delete_rounds};
    model.crowd = crowd;
    model.random = (Random){crowd.rooms};
    snprintf(model.name.text, sizeof model.name.text, "%s", crowd.board);
    cr_assert(writer->driver->begin(writer, SQL_WRITING));
    for (int room = 1; room <= crowd.rooms; room++) {
        model.is_listed[room] = true;
        StoredRoom stored = {
            .id = room_id_random(), .game = "srpg", .options = "{}", .settings.listed = true};
        run(0, (StoreOperation){STORE_ADD_ROOM, .room = &stored});
        seat_somebody(room);
    }
    for (int step = 1; step <= STEPS; step++) {
        CHANGES[random_below(&model.random, COUNT_OF(CHANGES))](1 + random_below(&model.random, crowd.rooms));
        rank_results();
        if (step % STEPS_A_CHECK == 0)
            check_board();
    }
    cr_expect_gt(check_kept(), 0);
    writer->driver->end(writer);
}

Test(leaderboard_property, a_few_players_with_many_rounds_on_one_level) {
    play((Crowd){.rooms = 12, .people = 9, .scores = 60, .board = "srpg/1/1"});
}

Test(leaderboard_property, a_crowd_with_many_equal_results_on_one_level) {
    play((Crowd){.rooms = MOST_ROOMS, .people = 400, .scores = 300, .board = "srpg/1/1"});
    cr_expect_eq(model.entry_count, LEADERBOARD_ENTRIES);
}

Test(leaderboard_property, a_crowd_on_levels_of_their_own) {
    play((Crowd){.rooms = MOST_ROOMS, .people = 400, .scores = 50, .board = "driller/1/"});
    cr_expect_eq(model.entry_count, LEADERBOARD_ENTRIES);
}
