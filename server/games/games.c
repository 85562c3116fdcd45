// The games of this build. games.mk finds them by their folders, and defines GAME_LIST as an X(name, table)
// for each.
#include <pthread.h>
#include <string.h>

#include "base/memory.h"
#include "games/table_check.h"

#define X(name, table) extern const Game table;
GAME_LIST
#undef X

#define X(name, table) {name, &(table)},
static const struct {
    const char *folder;
    const Game *table;
} BUILT[] = {GAME_LIST};

// Ends with NULL.
static const Game *sound_games[COUNT_OF(BUILT) + 1];

static void check_tables(void) {
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(BUILT); i++) {
        Fault fault;
        if (table_check(BUILT[i].table, BUILT[i].folder, &fault))
            sound_games[count++] = BUILT[i].table;
        else
            log_error("the game %s is left out, for a mistake in its table: %s", BUILT[i].folder,
                      fault.message);
    }
}

const Game *game_at(int index) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, check_tables);
    return (size_t)index < COUNT_OF(BUILT) ? sound_games[index] : NULL;
}

const Game *game_find(const char *name) {
    const Game *game = NULL;
    for (int i = 0; name && (game = game_at(i)); i++)
        if (strcmp(name, game->name) == 0)
            break;
    return game;
}

bool game_exists(const char *name) {
    return game_find(name) != NULL;
}

const Game *game_require(const char *name, Fault *fault) {
    const Game *game = game_find(name);
    if (!game)
        fault_expected(fault, FAULT_UNKNOWN_GAME, "game", "a game that this server has");
    return game;
}
