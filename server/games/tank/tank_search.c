#include "games/tank/tank_search.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/queue.h>

#include "base/memory.h"
#include "games/tank/tank_graph.h"

typedef struct Cached {
    TankTable table;
    TAILQ_ENTRY(Cached) link;
} Cached;

// The one that was used last comes first. The lock is held for look-ups, and never for a search.
static TAILQ_HEAD(Cache, Cached) cache = TAILQ_HEAD_INITIALIZER(cache);
static int cached_positions;
static pthread_mutex_t cache_lock = PTHREAD_MUTEX_INITIALIZER;

static TankTable named_tables[TANK_BOARD_COUNT];

static int compare_keys(const void *one, const void *other) {
    TankKey first = *(const TankKey *)one;
    TankKey second = *(const TankKey *)other;
    return (first > second) - (first < second);
}

// Each distance rides through the sort in the lowest byte of its key.
static TankTable search(const TankBoard *board) {
    TankGraph graph;
    tank_graph_search(board, &graph);
    size_t count = (size_t)graph.count;
    for (size_t i = 0; i < count; i++)
        graph.keys[i] = graph.keys[i] << 8 | graph.distances[i];
    qsort(graph.keys, count, sizeof *graph.keys, compare_keys);
    for (size_t i = 0; i < count; i++) {
        graph.distances[i] = (uint8_t)graph.keys[i];
        graph.keys[i] >>= 8;
    }
    TankTable table = {board, graph.count, memory_copy(graph.keys, count * sizeof *graph.keys),
                       memory_copy(graph.distances, count)};
    tank_graph_free(&graph);
    return table;
}

static void search_named_boards(void) {
    for (int board = 0; board < TANK_BOARD_COUNT; board++)
        named_tables[board] = search(&TANK_BOARDS[board]);
}

const TankTable *tank_named_table(TankBoardId board) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, search_named_boards);
    return &named_tables[board];
}

static int follow_way(const TankTable *table, TankPosition position, TankMove *moves, int most) {
    int distance = tank_distance(table, &position);
    for (int i = 0; distance != TANK_NO_WAY && i < distance && i < most; i++) {
        moves[i] = tank_best_move(table, &position);
        position = tank_after(&position, moves[i]);
    }
    return distance;
}

static Cached *find_cached(const TankBoard *board) {
    Cached *cached = TAILQ_FIRST(&cache);
    while (cached && cached->table.board != board)
        cached = TAILQ_NEXT(cached, link);
    return cached;
}

// Two threads may have searched the same board. The twin is never found, and so leaves in its turn.
static void add_to_cache(Cached *cached) {
    cached_positions += cached->table.count;
    for (Cached *oldest = TAILQ_LAST(&cache, Cache), *next; cached_positions > TANK_CACHE_POSITIONS;
         oldest = next) {
        next = TAILQ_PREV(oldest, Cache, link);
        TAILQ_REMOVE(&cache, oldest, link);
        cached_positions -= oldest->table.count;
        free(oldest->table.keys);
        free(oldest->table.distances);
        free(oldest);
    }
    TAILQ_INSERT_HEAD(&cache, cached, link);
}

int tank_find_way(const TankPosition *position, TankMove *moves, int most) {
    TankBoardId id = tank_board_id(position->board);
    if (id != TANK_CATALOGUE)
        return follow_way(tank_named_table(id), *position, moves, most);
    pthread_mutex_lock(&cache_lock);
    Cached *cached = find_cached(position->board);
    if (cached) {
        TAILQ_REMOVE(&cache, cached, link);
        TAILQ_INSERT_HEAD(&cache, cached, link);
    } else {
        pthread_mutex_unlock(&cache_lock);
        cached = memory_zeroed(sizeof *cached);
        cached->table = search(position->board);
        pthread_mutex_lock(&cache_lock);
        add_to_cache(cached);
    }
    int distance = follow_way(&cached->table, *position, moves, most);
    pthread_mutex_unlock(&cache_lock);
    return distance;
}

int tank_cached_positions(void) {
    pthread_mutex_lock(&cache_lock);
    int count = cached_positions;
    pthread_mutex_unlock(&cache_lock);
    return count;
}
