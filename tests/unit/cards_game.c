// A contest of turns for three seats with hidden hands, which only the unit tests have. Each seat is dealt a
// card. All then `knock`, in any order and twice round, and the highest card wins. The seat `c` is the bot's
// in a room with the option `bot`, and its knock tells the sum of the cards that it was shown.
#include <string.h>

#include "base/memory.h"
#include "games/game.h"

enum { SEAT_COUNT = 3, BOT_SEAT = 2, LAPS = 2 };

static const char *const SEAT_NAMES[SEAT_COUNT] = {"a", "b", "c"};
static const char *const OPTION_NAMES[] = {"bot"};
static const char *const ACTION_NAMES[] = {"knock"};

typedef struct {
    int cards[SEAT_COUNT];
    int first;
    int knocks;
    int told;
    SeatSet knocked;
    bool has_bot;
    bool is_stopped;
} Cards;

static void start(void *state, const GameSetup *setup) {
    *(Cards *)state = (Cards){.first = game_first_seat(setup, SEAT_COUNT),
                              .has_bot = in_field(setup->options, "bot") != NULL};
}

// The seat that begins gets 10, and the next 20 and 30.
static void deal(void *state, JsonOut *events) {
    Cards *game = state;
    for (int i = 0; i < SEAT_COUNT; i++) {
        int seat = (game->first + i) % SEAT_COUNT;
        game->cards[seat] = 10 * (i + 1);
        if (!events)
            continue;
        out_object(events, NULL);
        out_string(events, "kind", "dealt");
        out_int(events, "seat", seat);
        out_int(events, "card", game->cards[seat]);
        out_object_end(events);
    }
}

static bool read_action(const json_t *json, GameAction *action, Fault *fault) {
    (void)fault;
    action->detail[0] = (unsigned char)json_integer_value(in_field(json, "sum"));
    return true;
}

static void write_action(const GameAction *action, JsonOut *out) {
    out_int(out, "sum", action->detail[0]);
}

static GameEffect apply(void *state, const GameAction *action, int seat, JsonOut *events, Fault *fault) {
    (void)events, (void)fault;
    Cards *game = state;
    game->knocked = ++game->knocks % SEAT_COUNT ? game->knocked | seat_bit(seat) : 0;
    game->told += action->detail[0];
    return GAME_SHOWN;
}

static bool is_over(const void *state) {
    const Cards *game = state;
    return game->is_stopped || game->knocks == LAPS * SEAT_COUNT;
}

static bool is_hidden(const void *state) {
    return !is_over(state);
}

static const char *status(const void *state) {
    return is_over(state) ? "over" : "playing";
}

static void write_state(const void *state, JsonOut *out) {
    const Cards *game = state;
    out_array(out, "cards");
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        out_int(out, NULL, game->cards[seat]);
    out_array_end(out);
    out_int(out, "told", game->told);
}

static bool answer(const void *state, const json_t *query, JsonOut *out, Fault *fault) {
    (void)query, (void)fault;
    write_state(state, out);
    return true;
}

static void outcome(const void *state, GameOutcome *result) {
    result->cause = "cards";
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        result->ranks[seat] = SEAT_COUNT + 1 - ((const Cards *)state)->cards[seat] / 10;
}

static SeatSet waits_for(const void *state) {
    return (seat_bit(SEAT_COUNT) - 1) & ~((const Cards *)state)->knocked;
}

static void stop(void *state, JsonOut *events) {
    (void)events;
    ((Cards *)state)->is_stopped = true;
}

static void hide(void *copy, int viewer) {
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (seat != viewer)
            ((Cards *)copy)->cards[seat] = 0;
}

static bool shows_event(const void *state, const json_t *event, int viewer) {
    (void)state;
    const json_t *seat = in_field(event, "seat");
    return !seat || json_integer_value(seat) == viewer;
}

static SeatSet bot_seats(const void *state) {
    return ((const Cards *)state)->has_bot ? seat_bit(BOT_SEAT) : 0;
}

static GameAction choose(const void *state, int seat) {
    (void)seat;
    const int *cards = ((const Cards *)state)->cards;
    return (GameAction){.detail = {(unsigned char)(cards[0] + cards[1] + cards[2])}};
}

static const Game CARDS_GAME = {
    .name = "cards",
    .rules = 1,
    .state_size = sizeof(Cards),
    .seats = {SEAT_NAMES, SEAT_COUNT},
    .options = {OPTION_NAMES, COUNT_OF(OPTION_NAMES)},
    .action_kinds = {ACTION_NAMES, COUNT_OF(ACTION_NAMES)},
    .start = start,
    .read_action = read_action,
    .write_action = write_action,
    .apply = apply,
    .write_state = write_state,
    .status = status,
    .is_over = is_over,
    .outcome = outcome,
    .answer = answer,
    .turns = &(const GameTurns){.waits_for = waits_for, .begin = deal, .stop = stop},
    .views =
        &(const GameViews){
            .hide = hide, .differ = is_hidden, .has_secret = is_hidden, .shows_event = shows_event},
    .bot = &(const GameBot){.pause_ms = 100, .seats = bot_seats, .choose = choose},
    .matches = &(const GameMatches){0},
};

// The linker sends the server's calls of game_find here.
const Game *find_real_game(const char *name) __asm__("__real_game_find");
const Game *find_test_game(const char *name) __asm__("__wrap_game_find");

const Game *find_test_game(const char *name) {
    return name && strcmp(name, CARDS_GAME.name) == 0 ? &CARDS_GAME : find_real_game(name);
}
