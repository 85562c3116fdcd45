// Three seats with hidden hands, for the tests of the core's defaults. Each plays one card, and the highest
// wins.
#include "games/kit.h"

enum { SEAT_COUNT = 3, HAND = 2, DECK = 12 };
enum { PLAY };

static const char *const SEATS[] = {"north", "east", "west"};
static const char *const KINDS[] = {[PLAY] = "play"};
static const GameField FIELDS[] = {{PLAY, "index", 0, HAND - 1}};
static const GameRange RANGES[] = {{.name = "cards", .least = 6, .most = DECK, .usual = DECK}};

typedef struct {
    int hands[SEAT_COUNT][HAND]; // 0 for a card that is hidden
    int played[SEAT_COUNT];
    SeatSet done;
} Hands;

static void start(void *state, const GameSetup *setup) {
    Hands *game = state;
    int deck[DECK];
    for (int i = 0; i < DECK; i++)
        deck[i] = i + 1;
    Random random = {setup->seed};
    random_shuffle(&random, deck, game_option(setup, &RANGES[0]));
    for (int i = 0; i < SEAT_COUNT * HAND; i++)
        game->hands[i / HAND][i % HAND] = deck[i];
}

static void hide(void *copy, int viewer) {
    Hands *game = copy;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (seat == viewer)
            continue;
        game->played[seat] = 0;
        for (int i = 0; i < HAND; i++)
            game->hands[seat][i] = 0;
    }
}

static GameEffect apply(void *state, const GameAction *action, int seat, JsonOut *events, Fault *fault) {
    (void)fault;
    Hands *game = state;
    int card = game->played[seat] = game->hands[seat][action->values[0]];
    game->done |= seat_bit(seat);
    GAME_EVENT(events, "played", GAME_TEXT("seat", SEATS[seat]));
    GAME_EVENT(events, "chose", GAME_TEXT("to", SEATS[seat]), GAME_INT("card", card));
    return GAME_SHOWN;
}

static SeatSet waits_for(const void *state) {
    const Hands *game = state;
    return (seat_bit(SEAT_COUNT) - 1) & ~game->done;
}

static void outcome(const void *state, GameOutcome *result) {
    const Hands *game = state;
    game_rank(result, game->played, SEAT_COUNT);
}

static void write_state(const void *state, JsonOut *out) {
    const Hands *game = state;
    out_object(out, "hands");
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        game_write_ints(out, SEATS[seat], game->hands[seat], HAND);
    out_object_end(out);
}

const Game GAME_TABLE = {
    .name = GAME_NAME,
    .rules = 1,
    .state_size = sizeof(Hands),
    .seats = GAME_ALL(SEATS),
    .action_kinds = GAME_ALL(KINDS),
    .fields = GAME_ALL(FIELDS),
    .ranges = GAME_ALL(RANGES),
    .start = start,
    .apply = apply,
    .write_state = write_state,
    .outcome = outcome,
    .turns = &(const GameTurns){.waits_for = waits_for},
    .views = &(const GameViews){.hide = hide},
    .matches = &(const GameMatches){0},
};
