// Pages of frames: what they hold, and that they fit together wherever they begin.
#include <criterion/criterion.h>
#include <string.h>

#include "base/memory.h"
#include "protocol/limits.h"
#include "round/frames.h"

#define MOVE(from, to) "{\"kind\":\"move\",\"from\":" from ",\"to\":" to "}"
#define RESUME "{\"kind\":\"resume\"}"
#define PAUSE "{\"kind\":\"pause\"}"
#define STEER(direction) "{\"kind\":\"steer\",\"dir\":" direction "}"

enum { MOVE_MS = 100, MANY_MOVES = 1000 };

// Nothing happens here until the air runs low. Holding down wins on tick 13.
static bool add_entry(FramePage *page, int64_t ms, int64_t tick, const char *seat, const char *action) {
    return frames_add(page, &(PlayEntry){.ms = ms, .tick = tick, .seat = seat, .action = action});
}

static const char QUIET_FIELD[] = "{\"field\":[\"...@...\",\".......\"]}";

static void begin(FramePage *draft, const char *game, const char *options) {
    cr_assert(play_start_stored(&draft->play, game, options, (GameSetup){.seed = 1, .rules = 1, .round = 1}));
    out_object(&draft->out, NULL);
    frames_begin(draft);
}

static json_t *end(FramePage *draft, int64_t tick) {
    frames_end(draft, tick);
    cr_assert_leq(draft->out.text.length, FRAMES_PAGE_BYTES);
    json_t *page = json_loadb(draft->out.text.bytes, draft->out.text.length, JSON_REJECT_DUPLICATES, NULL);
    cr_assert_not_null(page);
    frames_free(draft);
    return page;
}

// A game that never ends: blue and red each drive one place out, and back.
static json_t *tank_page(FramePage draft, int moves) {
    static const char *const MOVES[] = {MOVE("[0,0]", "[1,1]"), MOVE("[6,0]", "[5,1]"),
                                        MOVE("[1,1]", "[0,0]"), MOVE("[5,1]", "[6,0]")};
    begin(&draft, "tank", "{}");
    for (int64_t i = 0; i < moves; i++)
        cr_assert(add_entry(&draft, (i + 1) * MOVE_MS, GAME_NO_TICK, i % 2 ? "red" : "blue", MOVES[i % 4]));
    return end(&draft, GAME_NO_TICK);
}

static int64_t integer(const json_t *object, const char *key) {
    cr_assert(json_is_integer(json_object_get(object, key)), "%s", key);
    return json_integer_value(json_object_get(object, key));
}

static int64_t frame_count(const json_t *page) {
    return (int64_t)json_array_size(json_object_get(page, "frames"));
}

static json_t *frame_at(const json_t *page, int64_t index) {
    return json_array_get(json_object_get(page, "frames"), (size_t)index);
}

static const char *state_text(const json_t *frame, const char *key) {
    return json_string_value(json_object_get(json_object_get(frame, "state"), key));
}

static bool is_last(const json_t *page) {
    return json_is_null(json_object_get(page, "next"));
}

Test(frames, has_the_start_and_a_frame_for_each_move) {
    json_t *page = tank_page((FramePage){0}, 3);
    cr_assert(frame_count(page) == 4 && integer(page, "from") == 0 && is_last(page));
    for (int64_t i = 0; i < 4; i++) {
        const json_t *frame = frame_at(page, i);
        cr_expect_eq(integer(frame, "ms"), i * MOVE_MS);
        cr_expect_eq(json_array_size(json_object_get(frame, "events")) > 0, i > 0);
        cr_expect_str_eq(state_text(frame, "turn"), i % 2 ? "red" : "blue");
        cr_expect_null(json_object_get(frame, "review"));
    }
    json_decref(page);
}

Test(frames, reviews_each_frame_if_it_is_asked_to) {
    json_t *page = tank_page((FramePage){.has_review = true}, 1);
    for (int64_t i = 0; i < 2; i++)
        cr_expect_gt(integer(json_object_get(frame_at(page, i), "review"), "left"), 0);
    json_decref(page);
}

Test(frames, begins_at_a_number_or_at_a_time) {
    static const struct {
        int64_t from, from_ms, first;
    } ROWS[] = {{2, 0, 2},   {5, 0, 5},   {6, 0, 6},   {99, 0, 6},  {0, 1, 1},
                {0, 200, 2}, {0, 201, 3}, {0, 501, 6}, {4, 200, 4}, {1, 300, 3}};
    json_t *whole = tank_page((FramePage){0}, 5);
    for (size_t row = 0; row < COUNT_OF(ROWS); row++) {
        json_t *page = tank_page((FramePage){.from = ROWS[row].from, .from_ms = ROWS[row].from_ms}, 5);
        int64_t first = ROWS[row].first;
        cr_assert(integer(page, "from") == first && frame_count(page) == 6 - first, "row %zu", row);
        for (int64_t i = 0; i < frame_count(page); i++)
            cr_expect(json_equal(frame_at(page, i), frame_at(whole, first + i)), "row %zu", row);
        json_decref(page);
    }
    json_decref(whole);
}

Test(frames, fills_its_pages_and_leaves_no_frame_out) {
    int64_t seen = 0;
    int pages = 0;
    for (bool has_more = true; has_more; pages++) {
        json_t *page = tank_page((FramePage){.from = seen}, MANY_MOVES);
        cr_assert(integer(page, "from") == seen && frame_count(page) > 0);
        for (int64_t i = 0; i < frame_count(page); i++)
            cr_assert_eq(integer(frame_at(page, i), "ms"), seen++ * MOVE_MS);
        has_more = !is_last(page);
        if (has_more) {
            cr_assert_eq(integer(page, "next"), seen);
            size_t frame_bytes = json_dumpb(frame_at(page, 1), NULL, 0, JSON_COMPACT);
            cr_expect_gt(json_dumpb(page, NULL, 0, JSON_COMPACT) + 2 * frame_bytes, FRAMES_PAGE_BYTES);
        }
        json_decref(page);
    }
    cr_expect_eq(seen, MANY_MOVES + 1);
    cr_expect_gt(pages, 1);
}

Test(frames, reports_an_entry_that_cannot_be_played_and_writes_nothing_of_it) {
    FramePage draft = {0};
    begin(&draft, "tank", "{}");
    size_t length = draft.out.text.length;
    cr_expect_not(add_entry(&draft, 0, GAME_NO_TICK, "blue", MOVE("[0,0]", "[0,1]")));
    cr_expect_not(add_entry(&draft, 0, GAME_NO_TICK, "green", MOVE("[0,0]", "[1,1]")));
    cr_expect_not(add_entry(&draft, 0, GAME_NO_TICK, "blue", "{\"kind\":"));
    cr_expect_eq(draft.out.text.length, length);
    frames_free(&draft);
}

// The times of the log are far off, since only the ticks may count.
static void add_at(FramePage *draft, int64_t tick, const char *action) {
    cr_assert(add_entry(draft, 987654, tick, "player", action));
}

static void expect_ticks(json_t *page, const int64_t *ticks, size_t count) {
    cr_assert_eq(frame_count(page), (int64_t)count);
    for (size_t i = 0; i < count; i++) {
        const json_t *frame = frame_at(page, (int64_t)i);
        cr_expect_eq(integer(json_object_get(frame, "state"), "tick"), ticks[i], "frame %zu", i);
        cr_expect_eq(integer(frame, "ms"), ticks[i] * 1000 / 60, "frame %zu", i);
    }
    json_decref(page);
}

static FramePage resumed(void) {
    FramePage draft = {0};
    begin(&draft, "driller", QUIET_FIELD);
    add_at(&draft, 0, RESUME);
    return draft;
}

Test(frames, ends_on_the_latest_tick_without_repeating_it) {
    FramePage draft = resumed();
    expect_ticks(end(&draft, 120), (int64_t[]){0, 0, 60, 120}, 4);
    draft = resumed();
    expect_ticks(end(&draft, 121), (int64_t[]){0, 0, 60, 120, 121}, 5);
}

Test(frames, shows_a_pause_but_not_its_length_nor_a_steer) {
    FramePage draft = resumed();
    add_at(&draft, 10, STEER("null"));
    add_at(&draft, 30, PAUSE);
    add_at(&draft, 30, RESUME);
    expect_ticks(end(&draft, 60), (int64_t[]){0, 0, 30, 30, 60}, 5);
}

Test(frames, stops_where_the_round_ends) {
    FramePage draft = resumed();
    add_at(&draft, 0, STEER("\"down\""));
    json_t *page = end(&draft, 600);
    const json_t *last = frame_at(page, frame_count(page) - 1);
    cr_expect_str_eq(state_text(last, "status"), "won");
    cr_expect_eq(integer(json_object_get(last, "state"), "tick"), 13);
    json_decref(page);
}

Test(frames, reports_a_tick_that_a_paused_round_never_reached) {
    FramePage draft = {0};
    begin(&draft, "driller", QUIET_FIELD);
    cr_expect_not(add_entry(&draft, 0, 5, "player", RESUME));
    frames_free(&draft);
}
