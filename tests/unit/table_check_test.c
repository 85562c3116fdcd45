// Each mistake in a game's table is named.
#include <criterion/criterion.h>
#include <string.h>

#include "games/duel/duel_game.h"
#include "games/kit.h"
#include "games/table_check.h"

#define NAMES(...) ((GameNames)GAME_ALL(((const char *const[]){__VA_ARGS__})))
#define FIELDS(...) ((GameFields)GAME_ALL(((const GameField[]){__VA_ARGS__})))
#define RANGES(...) ((GameRanges)GAME_ALL(((const GameRange[]){__VA_ARGS__})))

static void expect_mistake(const Game *game, const char *words) {
    Fault fault = {0};
    cr_expect(!table_check(game, "duel", &fault) && strstr(fault.message, words), "%s: %s", words,
              fault.message);
}

// Duel's table, with no reader of actions of its own, and one part changed.
#define EXPECT_MISTAKE(part, value, words)                                                                   \
    do {                                                                                                     \
        Game game = DUEL_GAME;                                                                               \
        game.read_action = NULL;                                                                             \
        game.write_action = NULL;                                                                            \
        cr_assert(table_check(&game, "duel", &(Fault){0}));                                                  \
        game.part = (value);                                                                                 \
        expect_mistake(&game, words);                                                                        \
    } while (0)

Test(table_check, names_a_missing_function) {
    EXPECT_MISTAKE(start, NULL, "`start` is missing");
    EXPECT_MISTAKE(apply, NULL, "`apply` is missing");
    EXPECT_MISTAKE(write_state, NULL, "`write_state` is missing");
    EXPECT_MISTAKE(outcome, NULL, "`outcome` is missing");
    EXPECT_MISTAKE(read_action, DUEL_GAME.read_action, "`write_action` is missing");
    EXPECT_MISTAKE(turns, &(GameTurns){0}, "`turns->waits_for` is missing");
    EXPECT_MISTAKE(views, &(GameViews){0}, "`views->hide` is missing");
    EXPECT_MISTAKE(bot, &(GameBot){0}, "`bot->seats` is missing");
    EXPECT_MISTAKE(levels, &(GameLevels){0}, "`levels->option` is missing");
    EXPECT_MISTAKE(live, &(GameLive){0}, "`ticks` is missing");
}

Test(table_check, names_a_bad_name) {
    EXPECT_MISTAKE(name, "tank", "`name` must be \"duel\"");
    EXPECT_MISTAKE(name, NULL, "`name` must be \"duel\"");
    EXPECT_MISTAKE(seats, NAMES("blue", "Red \"1\""), "`seats` has \"Red \"1\"\", but");
    EXPECT_MISTAKE(seats, NAMES("blue", NULL), "`seats` has \"\", but");
    EXPECT_MISTAKE(seats, NAMES("blue", "abcdefghijklmnopqrstuvwxy"), "`seats` has \"abc");
    EXPECT_MISTAKE(seats, NAMES("blue", "blue"), "`seats` has \"blue\" twice");
    EXPECT_MISTAKE(action_kinds, NAMES("play", "draw"), "\"draw\", which is the core's own");
    EXPECT_MISTAKE(options, NAMES("clock"), "\"clock\", which is the core's own");
    EXPECT_MISTAKE(fields, FIELDS({0, "kind", 0, 1}), "\"kind\", which is the core's own");
    EXPECT_MISTAKE(fields, FIELDS({0, "x", 0, 1}, {0, "x", 0, 1}), "\"x\" twice");
    EXPECT_MISTAKE(ranges, RANGES({"seed", 0, 1, 0}), "\"seed\", which is the core's own");
    EXPECT_MISTAKE(ranges, RANGES({"x", 0, 1, 0}, {"x", 0, 1, 0}), "\"x\" twice");
}

Test(table_check, names_a_limit) {
    EXPECT_MISTAKE(rules, 0, "`rules` must be at least 1");
    EXPECT_MISTAKE(state_size, 0, "`state_size` is 0");
    EXPECT_MISTAKE(state_size, (1 << 20) + 1, "`state_size` is 1048577");
    EXPECT_MISTAKE(seats, (GameNames){0}, "`seats` has 0 names");
    EXPECT_MISTAKE(seats, NAMES("a", "b", "c", "d", "e", "f", "g", "h", "i"),
                   "`seats` has 9 names, and must have 1 to 8");
    EXPECT_MISTAKE(seats, NAMES("a"), "`matches` needs two seats");
    EXPECT_MISTAKE(fields, FIELDS({99, "x", 0, 1}), "of kind 99");
    EXPECT_MISTAKE(fields, FIELDS({0, "x", 1, 0}), "has no value from 1 to 0");
    EXPECT_MISTAKE(fields,
                   FIELDS({.name = "a"}, {.name = "b"}, {.name = "c"}, {.name = "d"}, {.name = "e"},
                          {.name = "f"}, {.name = "g"}, {.name = "h"}, {.name = "i"}, {.name = "j"},
                          {.name = "k"}, {.name = "l"}, {.name = "m"}),
                   "more than 12 fields");
    EXPECT_MISTAKE(turns, (&(GameTurns){.waits_for = DUEL_GAME.turns->waits_for, .default_clock = {5, 0}}),
                   "`default_clock`");
    EXPECT_MISTAKE(ranges, RANGES({"x", 2, 6, 0}), "is usually 0, which is not from 2 to 6");
    EXPECT_MISTAKE(ranges, RANGES({"x", 0, 100, 0}), "more than 100 values");
    EXPECT_MISTAKE(matches, &(GameMatches){"[]"}, "`default_options`");
}
