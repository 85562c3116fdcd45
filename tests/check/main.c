// Checks games by seeded random play. check.mk starts it, and docs/testing.md says what it holds them to.
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "players.h"
#include "referee.h"
#include "story.h"

enum { USUAL_ROUNDS = 20, USUAL_ACTIONS = 200, USUAL_PATIENCE_S = 10, MOST_ACTIONS = 10000, EXIT_USAGE = 2 };

static const char HINTS_ARE_SOUND[] = "its check.json can be used";
static const char PLAY_IS_FOUND[] = "the check finds its way through the game";

static struct {
    uint32_t seed;
    int rounds;
    int actions;
    int patience_s;
    const char *command;
    json_t *hint_files; // by game
} settings = {1, USUAL_ROUNDS, USUAL_ACTIONS, USUAL_PATIENCE_S, "make check-games", NULL};

// Most of the time would go to recording where each block was allocated, and to touching fresh memory.
const char *asan_options(void) __asm__("__asan_default_options");
const char *asan_options(void) {
    return "malloc_context_size=2:quarantine_size_mb=4";
}

static json_t *read_hints(const Game *game) {
    static const char *const FIELDS[] = {"options", "actions", "queries", "unreached"};
    const char *path = in_text(in_field(settings.hint_files, game->name));
    json_error_t error;
    json_t *hints = path ? json_load_file(path, JSON_REJECT_DUPLICATES, &error) : json_object();
    if (!json_is_object(hints))
        story_break(HINTS_ARE_SOUND, "%s: %s", path, hints ? "It must be an object." : error.text);
    size_t lists = 0;
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++)
        lists += json_is_array(in_field(hints, FIELDS[i]));
    if (lists != json_object_size(hints))
        story_break(HINTS_ARE_SOUND, "%s may have the lists `options`, `actions`, `queries` and `unreached`.",
                    path);
    const json_t *actions = in_field(hints, "actions");
    for (size_t i = 0; i < json_array_size(actions); i++) {
        Fault fault = {0};
        if (!game_read_action(game, json_array_get(actions, i), &(GameAction){0}, &fault))
            story_break(HINTS_ARE_SOUND, "%s: actions[%zu]: %s", path, i, fault.message);
    }
    return hints;
}

// The caller releases the list.
static json_t *read_options(const Game *game, const json_t *given) {
    json_t *sets = json_array();
    for (size_t i = 0; i == 0 || i < json_array_size(given); i++) {
        Fault fault = {0};
        json_t *options = game_read_new_options(game, json_array_get(given, i), &fault);
        if (!options)
            story_break(HINTS_ARE_SOUND, "The game refuses options[%zu]: %s", i, fault.message);
        json_array_append_new(sets, options);
    }
    return sets;
}

static void play_rounds(const Game *game, const json_t *hints, Counts *counts) {
    json_t *sets = read_options(game, in_field(hints, "options"));
    for (int round = 0; round < settings.rounds; round++) {
        uint32_t seed = settings.seed + (uint32_t)round;
        players_play(&(RoundPlan){game, json_array_get(sets, seed % json_array_size(sets)),
                                  in_field(hints, "actions"), in_field(hints, "queries"), seed,
                                  settings.actions, settings.patience_s},
                     counts);
    }
    json_decref(sets);
}

static int print_counts(const Game *game, const Counts *counts) {
    int accepted = 0;
    for (int kind = 0; kind < game->action_kinds.count; kind++)
        accepted += counts->accepted[kind];
    printf("%s: %d rounds, %d finished, %d stuck; %d actions refused, %d accepted", game->name,
           counts->rounds, counts->finished, counts->stuck, counts->refused, accepted);
    for (int kind = 0; kind < game->action_kinds.count; kind++)
        printf("%s %d %s", kind ? "," : ":", counts->accepted[kind], game_action_name(game, kind));
    printf("\n");
    fflush(stdout);
    return accepted;
}

static bool is_excused(const json_t *hints, const char *name) {
    const json_t *names = in_field(hints, "unreached");
    for (size_t i = 0; i < json_array_size(names); i++)
        if (in_choice(json_array_get(names, i), &name, 1) == 0)
            return true;
    return false;
}

// A short run, such as the repeat of a failure, need not reach everything.
static void require_play(const Game *game, const json_t *hints, const Counts *counts) {
    static const char ADVICE[] =
        "Put a legal one among the `actions` of the game's check.json: see docs/testing.md.";
    if (print_counts(game, counts) == 0)
        story_break(PLAY_IS_FOUND, "No action was accepted. %s", ADVICE);
    if (settings.rounds < USUAL_ROUNDS || settings.actions < USUAL_ACTIONS)
        return;
    for (int kind = 0; kind < game->action_kinds.count; kind++)
        if (counts->accepted[kind] == 0 && !is_excused(hints, game_action_name(game, kind)))
            story_break(PLAY_IS_FOUND,
                        "No `%s` was accepted. %s\n  If chance cannot get there, name it in `unreached`.",
                        game_action_name(game, kind), ADVICE);
    if (counts->finished == 0 && !is_excused(hints, "end"))
        story_break(
            PLAY_IS_FOUND,
            "No round was finished. Raise ACTIONS=%d, or give the game's check.json `options` for a short "
            "round.\n  If chance cannot get there, put \"end\" in its `unreached`: see docs/testing.md.",
            settings.actions);
}

static void check(const Game *game) {
    story_begin(0, NULL);
    referee_check_choices(game);
    json_t *hints = read_hints(game);
    Counts counts = {.accepted = memory_zeroed((size_t)game->action_kinds.count * sizeof(int))};
    play_rounds(game, hints, &counts);
    story_begin(0, NULL);
    require_play(game, hints, &counts);
    free(counts.accepted);
    json_decref(hints);
}

static bool passes(const char *name) {
    const Game *game = game_find(name);
    if (!game) {
        printf("%s: FAILED: the build has this game\n  It needs GAMES=DIR, and a table with no mistake.\n",
               name);
        return false;
    }
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        check(game);
        exit(EXIT_SUCCESS);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        perror("check-games");
        return false;
    }
    if (status != 0)
        story_tell(game->name, status, settings.command);
    return status == 0;
}

static long long read_number(const char *name, long long least, long long most) {
    char *end = NULL;
    long long number = strtoll(optarg, &end, 10);
    if (end != optarg && !*end && number >= least && number <= most)
        return number;
    fprintf(stderr, "%s must be a whole number from %lld to %lld.\n", name, least, most);
    exit(EXIT_USAGE);
}

static void read_flag(int flag) {
    const char *equals = flag == 'h' ? strchr(optarg, '=') : NULL;
    if (flag == 's')
        settings.seed = (uint32_t)read_number("SEED", 0, UINT32_MAX);
    else if (flag == 'r')
        settings.rounds = (int)read_number("ROUNDS", 1, 1000000);
    else if (flag == 'a')
        settings.actions = (int)read_number("ACTIONS", 1, MOST_ACTIONS);
    else if (flag == 'p')
        settings.patience_s = (int)read_number("PATIENCE", 1, 3600);
    else if (flag == 'c')
        settings.command = optarg;
    else if (equals)
        json_object_setn_new(settings.hint_files, optarg, (size_t)(equals - optarg), json_string(equals + 1));
    else
        exit(EXIT_USAGE);
}

// check-games [--seed N] [--rounds N] [--actions N] [--patience S] [--command TEXT] [--hints GAME=FILE]…
// GAME…
int main(int argc, char **argv) {
    static const struct option FLAGS[] = {
        {"seed", required_argument, NULL, 's'},
        {"rounds", required_argument, NULL, 'r'},
        {"actions", required_argument, NULL, 'a'},
        {"patience", required_argument, NULL, 'p'},
        {"command", required_argument, NULL, 'c'},
        {"hints", required_argument, NULL, 'h'},
        {0},
    };
    settings.hint_files = json_object();
    for (int flag = 0; (flag = getopt_long(argc, argv, "", FLAGS, NULL)) != -1;)
        read_flag(flag);
    story_open();
    bool have_passed = optind < argc;
    for (int i = optind; i < argc; i++)
        have_passed &= passes(argv[i]);
    return have_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
