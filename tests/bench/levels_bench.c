// Prints the CPU time of the slowest steps on the largest battles and duels of one's own, and fails if one
// misses its target. Each is the least of repeated runs, and the most over seeded levels.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../unit/random_levels.h"
#include "base/memory.h"
#include "games/duel/duel_game.h"
#include "games/duel/duel_rules.h"
#include "games/srpg/srpg_game.h"
#include "games/srpg/srpg_rules.h"

enum { RUNS = 3, BATTLES = 120, TURNS = 8, DUELS = 24 };
enum { CHECK, START, ENEMY_TURN, STATE, THREATS, BOT_TURN, FIGURE_COUNT };

// Nothing but road gives the widest ranges, and water the longest ways.
static const char *const TERRAINS[] = {"0", "0", "1", "012345", "0005", "5554"};

static struct {
    const char *name;
    int target_ms;
    double ms;
} figures[FIGURE_COUNT] = {
    [CHECK] = {"checking a level, off the loop", 5},
    [START] = {"starting a round", 5},
    [ENEMY_TURN] = {"the enemy's turn, with up to 19 units", 5},
    [STATE] = {"writing the state", 5},
    [THREATS] = {"answering `threats`", 5},
    [BOT_TURN] = {"a whole turn of Duel's `hard` bot, off the loop", 200},
};

static size_t largest_state;

typedef struct {
    const Game *game;
    json_t *options;
    union {
        SrpgState battle;
        DuelState duel;
    } state;
} Trial;

static double cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

// Leaves the trial as one run of the step does.
static void measure(int figure, void (*step)(Trial *), Trial *trial) {
    const Trial before = *trial;
    double least = 0;
    for (int run = 0; run < RUNS; run++) {
        *trial = before;
        double start = cpu_ms();
        step(trial);
        double ms = cpu_ms() - start;
        least = run == 0 || ms < least ? ms : least;
    }
    figures[figure].ms = least > figures[figure].ms ? least : figures[figure].ms;
}

static bool is_playable(const Trial *trial) {
    json_t *plain = game_read_new_options(trial->game, trial->options, &(Fault){0});
    json_decref(plain);
    return plain != NULL;
}

static void check(Trial *trial) {
    is_playable(trial);
}

static void start(Trial *trial) {
    trial->game->start(&trial->state, &(GameSetup){trial->options, .rules = 1, .round = 1});
}

static void play_enemy_turn(Trial *trial) {
    JsonOut events = {0};
    out_array(&events, NULL);
    trial->game->apply(&trial->state, &(GameAction){.kind = SRPG_END_TURN}, 0, &events, &(Fault){0});
    buffer_free(&events.text);
}

static void write_state(Trial *trial) {
    JsonOut out = {0};
    game_write_state(trial->game, &trial->state, &out, NULL);
    largest_state = out.text.length > largest_state ? out.text.length : largest_state;
    buffer_free(&out.text);
}

static void ask_threats(Trial *trial) {
    json_t *query = json_pack("{ss}", "kind", "threats");
    JsonOut out = {0};
    out_object(&out, NULL);
    trial->game->answer(&trial->state, query, &out, &(Fault){0});
    buffer_free(&out.text);
    json_decref(query);
}

static void play_bot_turn(Trial *trial) {
    DuelState *state = &trial->state.duel;
    int seat = seat_first(DUEL_GAME.turns->waits_for(state));
    do {
        GameAction action = DUEL_GAME.bot->choose(state, seat);
        if (DUEL_GAME.apply(state, &action, seat, NULL, &(Fault){0}) != GAME_SHOWN)
            abort();
    } while (duel_to_move(state) == seat);
}

// Releases the options.
static void play(const Game *game, json_t *options, int figure, void (*turn)(Trial *), int turns) {
    Trial trial = {game, .options = options};
    measure(CHECK, check, &trial);
    if (is_playable(&trial)) {
        measure(START, start, &trial);
        for (; turns > 0 && !game->is_over(&trial.state); turns--) {
            measure(STATE, write_state, &trial);
            measure(THREATS, ask_threats, &trial);
            measure(figure, turn, &trial);
        }
    }
    json_decref(options);
}

static LevelShape largest(int seed, int count) {
    return (LevelShape){SRPG_LEVEL_SIZE, SRPG_LEVEL_SIZE, TERRAINS[(size_t)seed % COUNT_OF(TERRAINS)], count};
}

// Riders who all advance have the most to weigh.
static json_t *largest_battle(int seed) {
    LevelShape shape = largest(seed, SRPG_MAX_UNITS);
    json_t *options = level_random_battle(&(Random){(uint64_t)seed}, shape, 1 + seed % 5 / 3 * (seed % 9));
    json_t *units = in_field(options, "units");
    json_object_del(options, "objective");
    for (size_t i = 0; (size_t)seed % COUNT_OF(TERRAINS) && i < json_array_size(units); i++) {
        json_t *unit = json_array_get(units, i);
        json_object_del(unit, "stance");
        json_object_del(unit, "advances_on");
        if (shape.digits[1] == '\0')
            json_object_set_new(unit, "class", json_string("rider"));
    }
    return options;
}

int main(void) {
    for (int seed = 0; seed < BATTLES; seed++)
        play(&SRPG_GAME, largest_battle(seed), ENEMY_TURN, play_enemy_turn, TURNS);
    for (int seed = 0; seed < DUELS; seed++) {
        int flags = seed < DUELS / 2 ? DUEL_MAX_FLAGS : 3;
        json_t *options = level_random_duel(&(Random){(uint64_t)seed}, largest(seed, flags));
        json_object_set_new(options, "strength", json_string("hard"));
        play(&DUEL_GAME, options, BOT_TURN, play_bot_turn, TURNS);
    }
    puts("\n### The largest levels (32 × 32)\n\n| figure | measured | target |\n|---|---|---|");
    bool is_met = true;
    for (int i = 0; i < FIGURE_COUNT; i++) {
        printf("| %s | %.2f ms | under %d ms |\n", figures[i].name, figures[i].ms, figures[i].target_ms);
        is_met &= figures[i].ms < figures[i].target_ms;
    }
    printf("| the largest state | %zu kB | |\n", largest_state / 1000);
    return is_met ? 0 : 1;
}
