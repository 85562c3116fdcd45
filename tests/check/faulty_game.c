// A game for the tests of the check: three seats play their hidden cards in turn, and the last card's owner
// wins. It is sound, but for the one fault that the environment's FAULT names.
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "games/kit.h"

enum { SEATS = 3, CARDS = 9, NOBODY = -1, BOT_SEAT = 2 };

static const char *const SEAT_NAMES[SEATS] = {"a", "b", "c"};
static const char *const OPTION_NAMES[] = {"bot"};
static const char *const ACTION_NAMES[] = {"play", "pass"};
static const char *const CARD_NAMES[CARDS] = {"ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "owl"};
enum { PLAY, PASS };

typedef struct {
    int owners[CARDS];
    uint32_t seed;
    int turn;
    int played;
    int passes;
    int has_bot;
} Hands;

static bool has(const char *fault) {
    const char *chosen = getenv("FAULT");
    return chosen && strcmp(chosen, fault) == 0;
}

static void start(void *state, const GameSetup *setup) {
    static uint32_t starts;
    *(Hands *)state =
        (Hands){.seed = (uint32_t)setup->seed,
                .turn = has("unseeded_start") ? (int)(starts++ % SEATS) : game_first_seat(setup, SEATS),
                .has_bot = in_field(setup->options, "bot") != NULL};
}

static void deal(void *state, JsonOut *events) {
    (void)events;
    static uint64_t deals;
    Hands *game = state;
    int first = has("unseeded_deal") ? (int)(deals++ % SEATS) : random_below(&(Random){game->seed}, SEATS);
    for (int card = 0; card < CARDS; card++)
        game->owners[card] = (first + card) % SEATS;
}

static bool read_action(const json_t *json, GameAction *action, Fault *fault) {
    if (has("password") || (has("password_to_play") && action->kind == PLAY))
        if (json_integer_value(in_field(json, "password")) != 271828)
            return fault_set(fault, FAULT_BAD_ACTION, NULL, "No.");
    if (action->kind == PASS)
        return true;
    int card = in_choice(in_field(json, "card"), CARD_NAMES, CARDS);
    action->detail[0] = (unsigned char)card;
    return card >= 0 || fault_expected(fault, FAULT_BAD_ACTION, "card", "a card");
}

static void write_action(const GameAction *action, JsonOut *out) {
    if (has("password") || has("password_to_play"))
        out_int(out, "password", 271828);
    int card = has("writes_next")    ? (action->detail[0] + 1) % CARDS
               : has("writes_first") ? 0
                                     : action->detail[0];
    if (action->kind == PLAY && !has("writes_nothing"))
        out_string(out, "card", CARD_NAMES[card]);
}

static GameEffect refuse(Hands *game, Fault *fault, FaultCode code) {
    game->passes += has("refusal_counts");
    if (!has("mute_refusal"))
        fault_set(fault, code, NULL, "Not now.");
    return GAME_REFUSED;
}

static void misbehave(Hands *game) {
    if (has("overflow"))
        game->played += INT_MAX;
    if (has("overrun"))
        memset(game, 0, sizeof *game + (size_t)game->played);
    if (has("leak"))
        json_object();
    for (volatile bool is_looping = has("loop"); is_looping;) // NOLINT(bugprone-infinite-loop)
        continue;
}

static GameEffect apply(void *state, const GameAction *action, int seat, JsonOut *events, Fault *fault) {
    Hands *game = state;
    if (seat != game->turn || (game->played == 4 && has("dead_end")))
        return refuse(game, fault, FAULT_NOT_YOUR_TURN);
    if (action->kind == PLAY && game->owners[action->detail[0]] != seat)
        return refuse(game, fault, FAULT_ILLEGAL_MOVE);
    game->turn = (seat + 1) % SEATS;
    if (action->kind == PASS) {
        game->passes += events || !has("needs_events");
        return has("ignored_pass") ? GAME_IGNORED : has("quiet_pass") ? GAME_QUIET : GAME_SHOWN;
    }
    game->owners[action->detail[0]] = NOBODY;
    if (++game->played == 4)
        misbehave(game);
    if (has("to_a_number"))
        GAME_EVENT(events, "drew", GAME_INT("to", seat));
    if (has("to_a_stranger"))
        GAME_EVENT(events, "drew", GAME_TEXT("to", "d"));
    if (events && has("open_event"))
        out_object(events, NULL);
    return GAME_SHOWN;
}

static void hide(void *copy, int viewer) {
    Hands *game = copy;
    for (int card = 0; card < CARDS; card++)
        if (game->owners[card] != viewer)
            game->owners[card] = NOBODY;
    if ((has("seat_view") && viewer == 1) ||
        (has("spectator_view") && viewer == GAME_SPECTATOR && game->played))
        game->turn = NOBODY;
}

static void write_state(const void *state, JsonOut *out) {
    const Hands *game = state;
    out_string(out, "status", game->played == CARDS && !has("stale_status") ? "over" : "playing");
    out_int(out, "turn", game->turn);
    out_int(out, "passes", game->passes);
    out_array(out, "hand");
    for (int card = 0; card < CARDS; card++)
        if (game->owners[card] != NOBODY)
            out_string(out, NULL, CARD_NAMES[card]);
    if (game->turn != NOBODY)
        out_array_end(out);
}

static bool is_over(const void *state) {
    return ((const Hands *)state)->played == CARDS;
}

static const char *status(const void *state) {
    return is_over(state) ? "over" : "playing";
}

static void outcome(const void *state, GameOutcome *result) {
    result->cause = "last_card";
    for (int seat = 0; seat < SEATS + has("fourth_seat"); seat++)
        result->ranks[seat] = (seat + 1) % SEATS == ((const Hands *)state)->turn && !has("no_winner") ? 1 : 2;
}

static SeatSet waits_for(const void *state) {
    const Hands *game = state;
    if (game->played == 4 && (has("waits_for_nobody") || has("waits_for_fourth")))
        return has("waits_for_fourth") ? seat_bit(SEATS) : 0;
    return seat_bit(game->turn);
}

static SeatSet bot_seats(const void *state) {
    return ((const Hands *)state)->has_bot ? seat_bit(BOT_SEAT) : 0;
}

static GameAction choose(const void *state, int seat) {
    for (int card = 0; card < CARDS; card++)
        if (((const Hands *)state)->owners[card] == seat || has("cheating_bot"))
            return (GameAction){.kind = PLAY, .detail = {(unsigned char)card}};
    return (GameAction){.kind = PASS};
}

static const Game HANDS_GAME = {
    .name = "hands",
    .rules = 1,
    .state_size = sizeof(Hands),
    .seats = {SEAT_NAMES, SEATS},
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
    .turns = &(const GameTurns){.waits_for = waits_for, .begin = deal, .hears_any_seat = true},
    .views = &(const GameViews){.hide = hide},
    .bot = &(const GameBot){.seats = bot_seats, .choose = choose},
};

// The linker sends the calls of game_find here.
const Game *find_faulty_game(const char *name) __asm__("__wrap_game_find");

const Game *find_faulty_game(const char *name) {
    return name && strcmp(name, HANDS_GAME.name) == 0 ? &HANDS_GAME : NULL;
}
