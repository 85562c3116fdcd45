#include "games/tank/tank_search.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

// Over three times the positions of the larger board.
enum { SET_BITS = 16, SET_SIZE = 1 << SET_BITS };

// Open addressing. No key is 0, as that would put all tanks on one place.
static bool set_add(TankKey *set, TankKey key) {
    size_t slot = (key * 0x9E3779B97F4A7C15U) >> (64 - SET_BITS);
    while (set[slot] != 0 && set[slot] != key)
        slot = (slot + 1) % SET_SIZE;
    bool is_new = set[slot] == 0;
    set[slot] = key;
    return is_new;
}

static int compare_keys(const void *one, const void *other) {
    TankKey first = *(const TankKey *)one;
    TankKey second = *(const TankKey *)other;
    return (first > second) - (first < second);
}

// Breadth first from the opening. Play stops at a solved position.
static void find_positions(TankTable *table) {
    TankKey *seen = memory_zeroed(SET_SIZE * sizeof *seen);
    TankKey *keys = memory_zeroed(SET_SIZE * sizeof *keys);
    TankPosition opening = tank_opening(table->board);
    size_t count = 1;
    keys[0] = tank_key(&opening);
    set_add(seen, keys[0]);
    for (size_t visited = 0; visited < count; visited++) {
        TankPosition position = tank_position_of(table->board, keys[visited]);
        TankMove moves[TANK_MAX_MOVES];
        int move_count = tank_is_solved(&position) ? 0 : tank_safe_moves(&position, moves);
        for (int i = 0; i < move_count; i++) {
            TankPosition next = tank_after(&position, moves[i]);
            TankKey key = tank_key(&next);
            if (set_add(seen, key))
                keys[count++] = key;
        }
    }
    free(seen);
    qsort(keys, count, sizeof *keys, compare_keys);
    table->keys = memory_resize(keys, count * sizeof *keys);
    table->count = (int)count;
}

// Breadth first from the goal. A safe move can always be driven back, so the positions before
// one are those that the side that just moved could reach from it.
static void measure_distances(TankTable *table) {
    uint8_t *distances = memset(memory_zeroed((size_t)table->count), TANK_NO_WAY, (size_t)table->count);
    int *queue = memory_zeroed((size_t)table->count * sizeof *queue);
    int queued = 0;
    for (int i = 0; i < table->count; i++) {
        TankPosition position = tank_position_of(table->board, table->keys[i]);
        if (tank_is_solved(&position)) {
            distances[i] = 0;
            queue[queued++] = i;
        }
    }
    for (int visited = 0; visited < queued; visited++) {
        TankPosition position = tank_position_of(table->board, table->keys[queue[visited]]);
        position.turn = tank_other_side(position.turn);
        TankMove moves[TANK_MAX_MOVES];
        int move_count = tank_safe_moves(&position, moves);
        for (int i = 0; i < move_count; i++) {
            TankPosition before = tank_after(&position, moves[i]);
            before.turn = position.turn;
            int index = tank_table_find(table, &before);
            if (index >= 0 && distances[index] == TANK_NO_WAY) {
                distances[index] = distances[queue[visited]] + 1;
                queue[queued++] = index;
            }
        }
    }
    free(queue);
    table->distances = distances;
}

const TankTable *tank_search(TankBoardId board) {
    static TankTable tables[TANK_BOARD_COUNT];
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    TankTable *table = &tables[board];
    pthread_mutex_lock(&lock);
    if (!table->board) {
        table->board = &TANK_BOARDS[board];
        find_positions(table);
        measure_distances(table);
        TankPosition opening = tank_opening(table->board);
        table->par = tank_distance(table, &opening);
    }
    pthread_mutex_unlock(&lock);
    return table;
}
