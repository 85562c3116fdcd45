#include "players.h"

#include <stdlib.h>
#include <sys/time.h>

#include "base/date.h"
#include "base/memory.h"
#include "guesses.h"
#include "referee.h"
#include "round/viewer.h"
#include "story.h"

enum {
    REPAIRS = 12,         // of one guess
    GUESSES_A_KIND = 64,  // before another kind or seat is tried
    KINDS_A_STEP = 60,    // before the round counts as stuck
    STOPPED_ROUNDS = 5,   // one contest in so many is ended by the core
    DISTURBED_STEPS = 20, // one step in so many has a pause or a lost link
};

typedef struct {
    int weight;
    int guesses;
} Taste;

typedef struct {
    const RoundPlan *plan;
    const Game *game;
    Counts *counts;
    Random random;
    Referee referee;
    Guesses guesses;
    SeatSet seated;
    Taste *tastes;     // for each kind
    int least_actions; // before it gives up
    bool is_desperate; // many kinds have failed in this step
} Table;

static int below(Table *table, int bound) {
    return random_below(&table->random, bound);
}

// The set must not be empty.
static int any_seat(Table *table, SeatSet seats) {
    for (int skip = below(table, __builtin_popcount(seats)); skip > 0; skip--)
        seats &= seats - 1;
    return seat_first(seats);
}

static int any_kind(Table *table) {
    int sum = 0;
    for (int kind = 0; kind < table->game->action_kinds.count; kind++)
        sum += table->tastes[kind].weight;
    int kind = 0;
    for (int drawn = below(table, sum); drawn >= table->tastes[kind].weight; kind++)
        drawn -= table->tastes[kind].weight;
    return kind;
}

// Pausing and giving up are always legal, and a round that does so at once shows little.
static bool is_hasty(Table *table, const json_t *json, const GameAction *action, int seat) {
    const Play *play = &table->referee.play;
    if (play_is_stopped_by(play, action))
        return below(table, 8) > 0;
    if (json_object_size(json) > 1 || play->actions >= table->least_actions || table->is_desperate)
        return false;
    Play trial = play_copy(play);
    bool ends = play_apply(&trial, action, seat, NULL, &(Fault){0}) == GAME_SHOWN && play_is_over(&trial);
    play_free(&trial);
    return ends;
}

typedef enum { ACCEPTED, MISSED, FUTILE } Attempt;

static Attempt try_guess(Table *table, int kind, int seat) {
    json_t *json = guess_action(&table->guesses, kind);
    GameAction action;
    Fault fault;
    bool is_read = referee_read(&table->referee, json, seat, &action, &fault);
    bool needed_repair = !is_read && json_object_size(json) == 1;
    for (int i = 0; needed_repair && !is_read && i < REPAIRS && guess_repair(&table->guesses, json, &fault);
         i++)
        is_read = referee_read(&table->referee, json, seat, &action, &fault);
    GameEffect effect = !is_read ? GAME_REFUSED
                        : is_hasty(table, json, &action, seat)
                            ? GAME_IGNORED
                            : referee_act(&table->referee, &action, seat, &fault);
    bool is_accepted = effect == GAME_SHOWN || effect == GAME_QUIET;
    table->counts->accepted[kind] += is_accepted;
    table->counts->refused += effect == GAME_REFUSED;
    if (is_accepted || (is_read && needed_repair && table->referee.play.actions_of[seat] == 0))
        guesses_learn(&table->guesses, kind, json);
    // One without fields is found at once, and would crowd out the others.
    if (is_accepted && json_object_size(json) == 1)
        table->tastes[kind].weight -= table->tastes[kind].weight / 2;
    if (is_read && effect == GAME_REFUSED)
        guesses_note_miss(&table->guesses, json, &fault);
    bool is_futile = is_read && (json_object_size(json) == 1 || effect == GAME_IGNORED ||
                                 fault.code == FAULT_NOT_YOUR_TURN || fault.code == FAULT_GAME_OVER);
    json_decref(json);
    return is_accepted ? ACCEPTED : is_futile ? FUTILE : MISSED;
}

// A kind that fails is tried less hard the next time, since it may belong to another phase.
static bool try_kind(Table *table, int kind, int seat) {
    Taste *taste = &table->tastes[kind];
    Attempt attempt = MISSED;
    json_object_clear(table->guesses.misses);
    for (int i = 0; attempt == MISSED && i < (table->is_desperate ? GUESSES_A_KIND : taste->guesses); i++)
        attempt = try_guess(table, kind, seat);
    if (attempt != FUTILE)
        taste->guesses = attempt == ACCEPTED ? GUESSES_A_KIND : 4 + taste->guesses / 2;
    return attempt == ACCEPTED;
}

static int bot_turn(const Play *play) {
    const GameBot *bot = play->game->bot;
    if (!bot || !bot->choose)
        return -1;
    SeatSet waited = play_waited_seats(play) & play_bot_seats(play);
    return !play->turns ? bot->seat_to_act(play->state) : waited ? seat_first(waited) : -1;
}

static SeatSet people(const Table *table) {
    return table->seated & ~play_bot_seats(&table->referee.play);
}

static void ask(Table *table, int seat) {
    size_t count = json_array_size(table->plan->queries);
    if (count == 0)
        return;
    json_t *query = guess_variation(&table->guesses,
                                    json_array_get(table->plan->queries, (size_t)below(table, (int)count)));
    referee_ask(&table->referee, query,
                below(table, 4) ? viewer_of(&table->referee.play, seat_bit(seat)) : GAME_SPECTATOR);
    json_decref(query);
}

// False if no action is found.
static bool let_people_act(Table *table, int kinds) {
    SeatSet waited = play_waited_seats(&table->referee.play) & people(table);
    SeatSet others = people(table) & ~waited;
    for (int i = 0; i < kinds && people(table); i++) {
        bool is_out_of_turn = !waited || (others && below(table, 8) == 0);
        int seat = any_seat(table, is_out_of_turn ? others : waited);
        table->guesses.view = referee_view(&table->referee, seat);
        if (i == 0)
            ask(table, seat);
        table->is_desperate = i >= KINDS_A_STEP / 2;
        int kind = table->is_desperate ? below(table, table->game->action_kinds.count) : any_kind(table);
        if (try_kind(table, kind, seat))
            return true;
    }
    return false;
}

static void act_for_server(Table *table, int kind, SeatSet seats) {
    GameAction action = game_server_action(kind, kind <= GAME_BEGIN ? seats : 0);
    referee_act_unread(&table->referee, &action, seats ? seat_first(seats) : 0);
}

static void stop_contest(Table *table) {
    static const int KINDS[] = {GAME_RESIGN, GAME_LEAVE, GAME_DRAW, GAME_TIMEOUT};
    const Play *play = &table->referee.play;
    if (!play_is_on(play) || !people(table))
        return;
    int kind = KINDS[below(table, play->turns ? 4 : 2)];
    SeatSet seat = seat_bit(any_seat(table, kind == GAME_TIMEOUT ? play_waited_seats(play) : people(table)));
    if (table->game->live && kind == GAME_LEAVE) {
        if (!(table->game->live->people(play->state) & seat))
            return;
        table->seated &= ~seat;
    }
    act_for_server(table, kind, seat);
}

static void disturb_ticks(Table *table) {
    const GameLive *live = table->game->live;
    SeatSet playing = live ? live->playing(table->referee.play.state) : 0;
    if (playing && below(table, 2))
        act_for_server(table, GAME_LET_GO, seat_bit(any_seat(table, playing)));
    else
        referee_act_unread(&table->referee, &table->game->ticks->pause, 0);
}

static void step_in_real_time(Table *table) {
    const Play *play = &table->referee.play;
    if (below(table, DISTURBED_STEPS) == 0)
        disturb_ticks(table);
    else if (play_is_counting_down(play) && below(table, 2))
        act_for_server(table, GAME_GO, 0);
    else
        let_people_act(table, 2);
    if (play_is_ticking(play))
        referee_run_ticks(&table->referee, below(table, 2 * table->game->ticks->a_second));
}

static SeatSet free_seat(Table *table) {
    SeatSet seats = game_all_seats(table->game) & ~play_bot_seats(&table->referee.play);
    return seats ? seat_bit(any_seat(table, seats)) : 0;
}

// People come one by one, and not all of them stay online.
static bool gathers(Table *table) {
    const Play *play = &table->referee.play;
    if (!play_is_on(play) && below(table, 4) == 0)
        table->seated |= free_seat(table);
    return table->seated &&
           table->game->live->can_begin(play->state, table->seated, seat_bit(any_seat(table, table->seated)));
}

// False if the round is stuck.
static bool step(Table *table) {
    const Play *play = &table->referee.play;
    const GameLive *live = table->game->live;
    if (play->turns && !play->turns->has_begun)
        act_for_server(table, GAME_BEGIN, 0);
    else if (play_is_running(play))
        step_in_real_time(table);
    else if (live && gathers(table))
        act_for_server(table, GAME_BEGIN, table->seated);
    else if (bot_turn(play) >= 0)
        referee_let_bot_act(&table->referee, bot_turn(play));
    else
        return let_people_act(table, KINDS_A_STEP);
    return true;
}

static void start(Table *table) {
    const RoundPlan *plan = table->plan;
    const Game *game = table->game;
    char *options = memory_checked(json_dumps(plan->options, JSON_COMPACT));
    story_begin(plan->seed, options);
    free(options);
    // The seed is also the day, for a game that has a daily level.
    uint32_t seed = game->choose_seed
                        ? game->choose_seed(plan->options, (int64_t)plan->seed * DAY_MS, plan->seed, NULL)
                        : plan->seed;
    int rules = below(table, 2) ? game->rules : 1 + below(table, game->rules);
    int round = game->outcome ? 1 + below(table, game->seats.count) : 1;
    referee_start(&table->referee, game, &(GameSetup){plan->options, seed, rules, round});
    table->guesses = guesses_start(game, &table->random, plan->actions);
    table->seated = game->live ? free_seat(table) : game_all_seats(game);
    // Each round has its own tastes, so that some pass a lot and others hardly ever.
    table->tastes = memory_zeroed((size_t)game->action_kinds.count * sizeof *table->tastes);
    for (int kind = 0; kind < game->action_kinds.count; kind++)
        table->tastes[kind] = (Taste){4 << below(table, 4), GUESSES_A_KIND};
    table->least_actions = below(table, 40);
}

static void wind_watchdog(int seconds) {
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = seconds}, NULL);
}

void players_play(const RoundPlan *plan, Counts *counts) {
    Table table = {.plan = plan, .game = plan->game, .counts = counts, .random = {plan->seed}};
    const Play *play = &table.referee.play;
    wind_watchdog(plan->patience_s);
    start(&table);
    int stop_at = below(&table, STOPPED_ROUNDS) ? -1 : 1 + below(&table, 20);
    bool is_stuck = false;
    bool is_finished = false;
    for (int i = 0; i < plan->most_actions && !is_stuck && !play_is_over(play); i++) {
        wind_watchdog(plan->patience_s);
        if (i == stop_at) {
            stop_contest(&table);
        } else {
            is_stuck = !step(&table);
            is_finished = play_is_over(play);
        }
    }
    if (play_is_over(play))
        let_people_act(&table, 1);
    else
        stop_contest(&table);
    counts->rounds++;
    counts->finished += is_finished;
    counts->stuck += is_stuck;
    referee_end(&table.referee);
    guesses_free(&table.guesses);
    free(table.tastes);
    wind_watchdog(0);
}
