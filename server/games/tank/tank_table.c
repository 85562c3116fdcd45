#include "games/tank/tank_table.h"

#include "base/random.h"

enum { PLACE_MASK = (1 << TANK_PLACE_BITS) - 1 };

TankKey tank_key(const TankPosition *position) {
    return tank_key_of(position->turn, (TankPlaces[]){tank_places_of(position, TANK_BLUE),
                                                      tank_places_of(position, TANK_RED)});
}

TankPosition tank_position_of(const TankBoard *board, TankKey key) {
    TankPosition position = {.board = board};
    for (int i = tank_count(&position) - 1; i >= 0; i--, key >>= TANK_PLACE_BITS)
        position.tanks[i] = key & PLACE_MASK;
    position.turn = (TankSide)key;
    return position;
}

int tank_table_find(const TankTable *table, const TankPosition *position) {
    TankKey key = tank_key(position);
    int low = 0;
    for (int high = table->count; low < high;) {
        int middle = low + (high - low) / 2;
        if (table->keys[middle] < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low < table->count && table->keys[low] == key ? low : -1;
}

int tank_distance(const TankTable *table, const TankPosition *position) {
    int index = tank_table_find(table, position);
    return index < 0 ? TANK_NO_WAY : table->distances[index];
}

TankMove tank_best_move(const TankTable *table, const TankPosition *position) {
    int wanted = tank_distance(table, position) - 1;
    TankMove moves[TANK_MAX_MOVES];
    int count = tank_safe_moves(position, moves);
    for (int i = 0; i < count; i++) {
        TankPosition next = tank_after(position, moves[i]);
        if (tank_distance(table, &next) == wanted)
            return moves[i];
    }
    return (TankMove){0};
}

TankPosition tank_pick_position(const TankTable *table, int distance, uint32_t seed) {
    int candidates = 0;
    for (int i = 0; i < table->count; i++)
        candidates += table->distances[i] == distance;
    int rank = random_below(&(Random){seed}, candidates);
    int index = 0;
    while (table->distances[index] != distance || rank-- > 0)
        index++;
    return tank_position_of(table->board, table->keys[index]);
}
