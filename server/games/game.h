// The border between the core and a game: one table for each, asked whatever differs between games.
//
// A state is a struct of `state_size` bytes, which the core copies byte by byte. Every function is
// deterministic and may run on any thread. The core keeps `restart` and the option `seed` to itself.
// In a contest of turns it also keeps the option `clock`, and the other actions that are listed below.
// What a game has no use for, it leaves NULL: a function, or one of the groups below. docs/games.md is the
// guide, and table_check.c holds each table to the rules that are stated here.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "protocol/fault.h"
#include "protocol/json_in.h"
#include "protocol/json_out.h"

enum { GAME_MAX_SEATS = 8, GAME_MAX_FIELDS = 12, GAME_NO_TICK = -1 };

// A viewer is a seat, or this.
enum { GAME_SPECTATOR = GAME_MAX_SEATS };

// The core's own kinds of action. No game is given one, but for a real-time contest: see GameLive.
enum {
    GAME_RESTART = -1,
    GAME_RESIGN = -2, // from here on, only in a contest
    GAME_DRAW = -3,
    GAME_BEGIN = -4, // from here on, only the server takes them
    GAME_LEAVE = -5,
    GAME_TIMEOUT = -6,
    GAME_GO = -7,
    GAME_PAUSE = -8,
    GAME_LET_GO = -9,
};

// Bit n stands for seat n.
typedef unsigned SeatSet;

static inline SeatSet seat_bit(int seat) {
    return 1U << (unsigned)seat;
}

// The set must not be empty.
static inline int seat_first(SeatSet seats) {
    return __builtin_ctz(seats);
}

// All that a round's first state may depend on.
typedef struct {
    const json_t *options; // checked; may be NULL
    uint64_t seed;         // up to game_largest_seed
    int rules;
    int round; // from 1
} GameSetup;

// The side that begins changes with each round.
static inline int game_first_seat(const GameSetup *setup, int seat_count) {
    return (setup->round - 1) % seat_count;
}

typedef struct {
    int kind; // an index into `action_kinds`, or one of the core's
    union {
        unsigned char detail[GAME_MAX_FIELDS * sizeof(int)]; // the game's own, if it reads its actions itself
        int values[GAME_MAX_FIELDS];                         // otherwise that kind's `fields`, in their order
    };
} GameAction;

// An integer that each action of one kind has. The core reads it, logs it, and refuses one out of its range.
typedef struct {
    int kind;
    const char *name;
    int least;
    int most;
} GameField;

typedef struct {
    const GameField *list;
    int count;
} GameFields;

// An option that is an integer. The core checks it, and the card of a board.js offers each of its values.
typedef struct {
    const char *name;
    int least;
    int most;
    int usual; // in a room that does not name it
} GameRange;

typedef struct {
    const GameRange *list;
    int count;
} GameRanges;

typedef enum {
    GAME_REFUSED, // with a fault, and nothing has changed
    GAME_IGNORED, // accepted, but nothing has changed: it is not logged
    GAME_QUIET,   // logged, with no update; only while ticks are running
    GAME_SHOWN,   // logged, with an update
} GameEffect;

// How a contest has ended.
typedef struct {
    int ranks[GAME_MAX_SEATS]; // from 1, and equal for a tie; 0 for a seat that took no part
    const char *cause;         // a constant
} GameOutcome;

enum { GAME_LEVEL_SIZE = 24, GAME_MOST_STARS = 3 };

// What the players have earned. The core keeps each player's best for each level.
typedef struct {
    char level[GAME_LEVEL_SIZE]; // of a-z, 0-9, / and -; empty for one that is not kept
    int stars;                   // from 1
    int score;                   // less is better
} GameAward;

// No clock has a base of 0.
typedef struct {
    int base_s;
    int increment_s;
} GameClock;

// What a contest of turns adds, beside `outcome`. From this the core gives it a beginning, resigning,
// leaving, draws, rematches and clocks (protocol/contests.md). `apply` is called only while the round is on,
// and for a seat that is waited for.
typedef struct {
    // The seats that have to act. With no `is_over`, the round is over when there are none.
    SeatSet (*waits_for)(const void *state);

    // Optional. The players are there, and the round begins. Until then anybody may try a seat, so a game
    // with its own `differ` deals its secrets here. `events` is as for `apply`.
    void (*begin)(void *state, JsonOut *events);

    // Optional. The core has ended the round, as by a resignation: the state is to say that it is over, and
    // to give up its secrets.
    void (*stop)(void *state, JsonOut *events);

    GameClock default_clock;

    // `apply` is called for a seat that is not waited for too, and takes or refuses its action.
    bool hears_any_seat;
} GameTurns;

// What a game adds that does not show everybody the same.
typedef struct {
    // Takes out of a copy of the state all that the viewer may not know, and may note in it who looks.
    // `write_state`, `answer` and the bot's `choose` are given only such copies, and so can give nothing
    // away. A route, a frame and `gridhall replay` show the spectators' view.
    void (*hide)(void *copy, int viewer);

    // In place of `hide`, where a state is too large to copy for each update, and there is no query and no
    // `choose`. As `write_state`, which is the spectators' view.
    void (*write_view)(const void *state, int seat, JsonOut *out);

    // The rest is optional. By default, `hide` and the secret last until the round is over, a seat has the
    // spectators' view until a contest of turns has begun, and an event with a field `to` is for that seat
    // alone.

    // False while everybody sees the same. `hide` is then not called, an update is encoded once, and
    // a `point` is passed on.
    bool (*differ)(const void *state);

    // While it is true, the round's log is shown to nobody.
    bool (*has_secret)(const void *state);

    // Whether the viewer gets an event that led to this state. Asked while the views differ.
    bool (*shows_event)(const void *state, const json_t *event, int viewer);

    // What `hide` hides is what people chose, and no deal: the seed need not be a secret.
    bool has_open_seed;
} GameViews;

// What a game adds in which an action may take long to work out, as a hint that needs a search. `apply`
// accepts it at once, and may leave the state unfinished. The core has that finished, off the loop and off
// the store's threads, before anything is shown or asked of it. Along a log that nobody sees, only the last
// state is.
typedef struct {
    bool (*is_unfinished)(const void *state);

    // Adds the rest of the action's events to an open array, unless `events` is NULL. It changes neither the
    // status nor who is waited for.
    void (*finish)(void *state, JsonOut *events);
} GameSlowSteps;

// What a game adds in which the server can hold seats.
typedef struct {
    int pause_ms; // the time before it acts, so that people can follow; less if its clock is low
    SeatSet (*seats)(const void *state);

    // The seat for which it has to act now, or -1. NULL in a contest of turns, which says who is waited for.
    int (*seat_to_act)(const void *state);

    // Runs off the loop, and so may take its time. It is given that seat's view.
    // NULL, and so is all but `seats`, where the rules themselves play those seats.
    GameAction (*choose)(const void *state, int seat);
} GameBot;

// What a game adds in which strangers can be paired.
typedef struct {
    const char
        *default_options; // as JSON, or NULL. To name one of these values is the same as to leave it out.
} GameMatches;

// What a real-time game adds. While its ticks are running it is written behind.
// It may end in a tick, by one of the core's actions, or by its own while it is not running.
typedef struct {
    int a_second;
    GameAction pause; // the server takes it for seat 0 when it must stop the ticks
    int64_t (*tick)(const void *state);
    bool (*is_running)(const void *state);

    // The next tick at which something may happen, unless an action comes first.
    int64_t (*next_due)(const void *state);

    // Runs up to `until` or to that tick, whichever comes first. True if that makes an update. The events are
    // added to an open array, unless `events` is NULL; those of a tick that makes none go with the next.
    bool (*advance)(void *state, int64_t until, JsonOut *events);

    // Optional. False if the round cannot end by then, which spares the core a copy of the state.
    bool (*may_end_by)(const void *state, int64_t tick);
} GameTicks;

// What a real-time contest adds, beside `ticks` and `outcome` (protocol/contests.md). The game knows nobody:
// the core tells it what people do by giving `apply` these actions, and so they are all in the log.
//
//   GAME_BEGIN   `can_begin` has held. Its seats are those that people hold. The countdown is to start.
//   GAME_GO      The countdown is over.
//   GAME_PAUSE   The ticks cannot go on. It must be the `pause` of GameTicks.
//   GAME_LET_GO  Its seats have lost the link, or used up their actions. It may come again and again.
//   GAME_RESIGN  From a player.
//   GAME_LEAVE   Its seats, which are among `people`, have been given up.
//
// An event whose first field is `seat` is kept from the other seats that are playing. No event may hold an
// object, or a text with a brace.
typedef struct {
    int countdown_ms;

    // From the first GAME_BEGIN to the end. Meanwhile nobody takes a seat or a new name.
    bool (*is_on)(const void *state);

    // It counts as running, but its tick stands.
    bool (*is_counting_down)(const void *state);

    // Whether it begins now, or goes on after a pause. Asked while a seated person is online. `present` are
    // those of them who can still act.
    bool (*can_begin)(const void *state, SeatSet seated, SeatSet present);

    // The seats whose leaving would change the state.
    SeatSet (*people)(const void *state);

    // Those that have a view of their own. Any other has the spectators'.
    SeatSet (*playing)(const void *state);
} GameLive;

// A round's result on one of its game's leaderboards.
typedef struct {
    char board[16]; // the level that all there play, as a value of the query's parameter; or empty
    int64_t score;
    int64_t tie_break; // less is better
    int64_t closes_ms; // the date from which it no longer counts, or 0
} GameResult;

typedef struct {
    const char *parameter; // of the query
    bool is_less_better;
    bool has_tie_break;

    // Sets `board` from the parameter's value, which is NULL if absent.
    bool (*read_board)(const char *value, GameResult *result, Fault *fault);

    // For a round that is over. False if it does not count.
    bool (*result)(const void *state, const json_t *options, uint64_t seed, GameResult *result);
} GameLeaderboards;

// What a game adds whose rooms can be given a level of one's own.
typedef struct {
    const char *option; // the one that holds it

    // Reads that option however it is written, and gives it as a new list of plain rows; or NULL.
    json_t *(*read)(const json_t *options, Fault *fault);

    // Optional. Whether a level that `check_options` took is fit for a new room. Never asked of a stored one.
    bool (*check_new)(const json_t *options, Fault *fault);
} GameLevels;

typedef struct {
    const char *const *names;
    int count;
} GameNames;

typedef struct {
    const char *name;
    int rules; // the newest version; all from 1 on still play
    size_t state_size;
    GameNames seats;
    GameNames options;
    GameNames action_kinds;

    void (*start)(void *state, const GameSetup *setup);

    // Adds the events to an open array, unless `events` is NULL.
    GameEffect (*apply)(void *state, const GameAction *action, int seat, JsonOut *events, Fault *fault);

    // Adds the fields to an open object.
    void (*write_state)(const void *state, JsonOut *out);

    bool (*is_over)(const void *state); // a contest of turns may do without

    // The rest is optional.

    // An action's fields other than `kind`: a list of integers, or else a reader and a writer of the game's
    // own. What is written must read back the same: it is the log.
    GameFields fields;
    bool (*read_action)(const json_t *json, GameAction *action, Fault *fault);
    void (*write_action)(const GameAction *action, JsonOut *out);

    // Everybody may know it, and `write_state` must write it as `status`. Without it the core writes that
    // field: `playing` or `over`, and `waiting` before a contest of turns.
    const char *(*status)(const void *state);

    // Options that are integers, and are not listed in `options`.
    GameRanges ranges;

    // Whatever it refuses is `bad_options`.
    bool (*check_options)(const json_t *options, Fault *fault);

    // For `point`, which without it may name any cell.
    bool (*has_cell)(const void *state, Cell cell);

    // Makes it a contest. For a state that the game's own rules have ended; `outcome` is all zeroes.
    void (*outcome)(const void *state, GameOutcome *outcome);

    // For a round that is over; `award` is all zeroes. False if it earns none.
    bool (*award)(const void *state, GameAward *award);

    // Adds to an open object what its pages need before any state: the ranges of its options, and constants.
    // A server asks once, before it listens.
    void (*write_choices)(JsonOut *out);

    // Adds the fields of a query's result to an open object.
    bool (*answer)(const void *state, const json_t *query, JsonOut *out, Fault *fault);

    // A new round's seed. `drawn` is the one that the options name, or else a random one. `before` is the
    // state of the round that it follows, or NULL.
    uint32_t (*choose_seed)(const json_t *options, int64_t date_ms, uint32_t drawn, const void *before);

    int (*seat_to_move)(const void *state);

    // Whether two people must both ask for this kind of action now.
    bool (*needs_consent)(const void *state, int kind);

    // Adds to an open object what a replay may tell of this state, once the round is over. It may be slow.
    void (*write_review)(const void *state, JsonOut *out);

    const GameTurns *turns;
    const GameViews *views;
    const GameSlowSteps *slow_steps;
    const GameBot *bot;
    const GameMatches *matches;
    const GameLevels *levels;
    const GameLeaderboards *leaderboards;
    const GameTicks *ticks;
    const GameLive *live;
} Game;

static inline SeatSet game_all_seats(const Game *game) {
    return seat_bit(game->seats.count) - 1;
}

// A game whose table has a mistake is left out, and the first call of these logs why.
// NULL for a name that no game has, and for NULL.
const Game *game_find(const char *name);

bool game_exists(const char *name);

// NULL past the last.
const Game *game_at(int index);

// The game that a request's field names, or NULL with the fault.
const Game *game_require(const char *name, Fault *fault);

// The index of a seat's name, or -1.
int game_find_seat(const Game *game, const char *name);

// As a list of their names.
void game_write_seats(const Game *game, SeatSet seats, JsonOut *out, const char *key);

// Checks the options of a new room, which may be NULL, and gives the plain form in which they are played
// and stored: no nulls, and a level as a list of rows. The caller releases it. NULL with a fault. It shares
// its parts with `given`, in which those become plain too.
json_t *game_read_new_options(const Game *game, json_t *given, Fault *fault);

// For options from the store or a replay file, which may be NULL.
bool game_check_options(const Game *game, json_t *options, Fault *fault);

// Whether the options hold a level of one's own.
bool game_has_level(const Game *game, const json_t *options);

// Checked options as a JSON text that is the same for all that mean the same. The caller frees it.
char *game_match_options(const Game *game, json_t *options);

// Whether whoever knew the seed would know what is hidden from them, such as the others' hands.
bool game_has_secret_seed(const Game *game);

// All its bits are set. A secret seed has as many as JSON carries, or a program could find it from one hand.
uint64_t game_largest_seed(const Game *game);

// False if checked options name no seed.
bool game_read_seed(const Game *game, const json_t *options, uint64_t *seed);

// Whether the option `clock` could name it.
bool game_is_clock(GameClock clock);

// As the option `clock` would name it.
void game_write_clock(GameClock clock, JsonOut *out, const char *key);

// The clock that checked options give a contest of turns.
GameClock game_clock(const Game *game, const json_t *options);

bool game_has_core_kind(const Game *game, int kind);

// One that only the server takes, and the seats that it is about.
GameAction game_server_action(int kind, SeatSet seats);

static inline SeatSet game_action_seats(const GameAction *action) {
    return action->detail[0];
}

// From a player; and from a log, which has the server's too.
bool game_read_action(const Game *game, const json_t *json, GameAction *action, Fault *fault);
bool game_read_logged_action(const Game *game, const json_t *json, GameAction *action, Fault *fault);
void game_write_action(const Game *game, const GameAction *action, JsonOut *out);

// Refuses an action with a value outside its field's range, and otherwise applies it.
GameEffect game_apply(const Game *game, void *state, const GameAction *action, int seat, JsonOut *events,
                      Fault *fault);

// By the game's own rules. The core may have ended the round before: see play_is_over.
bool game_is_over(const Game *game, const void *state);

const char *game_action_name(const Game *game, int kind);
void game_write_state(const Game *game, const void *state, JsonOut *out, const char *key);
