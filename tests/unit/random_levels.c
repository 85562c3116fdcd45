#include "random_levels.h"

#include <string.h>

#include "base/date.h"
#include "base/memory.h"
#include "games/duel/duel_ground.h"
#include "games/srpg/srpg_view.h"

// The cells of a map, which are dealt in a random order.
typedef struct {
    json_t *map;
    int left;
    Cell cells[DUEL_MAX_CELLS];
} Deck;

LevelShape level_random_shape(Random *random, int least_cells, int most_count) {
    static const char *const MIXES[] = {"0", "1", "012345", "0011122345", "15", "0555", "04", "2345"};
    int longest = random_below(random, 12) ? 2 + random_below(random, 9) : 2 * SRPG_LEVEL_SIZE;
    LevelShape shape = {.digits = MIXES[random_below(random, COUNT_OF(MIXES))]};
    while (shape.rows * shape.cols < least_cells) {
        shape.rows = (int)earlier(1 + random_below(random, longest), SRPG_LEVEL_SIZE);
        shape.cols = (int)earlier(1 + random_below(random, longest++), SRPG_LEVEL_SIZE);
    }
    shape.count = 1 + random_below(random, 1 + random_below(random, most_count));
    return shape;
}

static void paint(Deck *deck, LevelShape shape, Random *random) {
    deck->map = json_array();
    deck->left = 0;
    for (int row = 0; row < shape.rows; row++) {
        char digits[SRPG_LEVEL_SIZE];
        for (int col = 0; col < shape.cols; col++) {
            digits[col] = shape.digits[random_below(random, (int)strlen(shape.digits))];
            deck->cells[deck->left++] = (Cell){row, col};
        }
        json_array_append_new(deck->map, json_stringn(digits, (size_t)shape.cols));
    }
}

static Cell deal(Deck *deck, Random *random) {
    int place = random_below(random, deck->left);
    Cell cell = deck->cells[place];
    deck->cells[place] = deck->cells[--deck->left];
    return cell;
}

static json_t *deal_list(Deck *deck, int count, Random *random) {
    json_t *list = json_array();
    for (; count > 0 && deck->left > 0; count--) {
        Cell cell = deal(deck, random);
        json_array_append_new(list, json_pack("[ii]", cell.row, cell.col));
    }
    return list;
}

static json_t *deal_unit(Deck *deck, SrpgSide side, bool is_leader, Random *random) {
    Cell at = deal(deck, random);
    int terrain = json_string_value(json_array_get(deck->map, (size_t)at.row))[at.col] - '0';
    const SrpgClass *class = NULL;
    while (!class || class->costs[terrain] == SRPG_IMPASSABLE)
        class = &SRPG_CLASSES[random_below(random, SRPG_CLASS_COUNT)];
    json_t *unit = json_pack("{ss ss s[ii] sb}", "side", SRPG_SIDE_NAMES[side], "class", class->name, "at",
                             at.row, at.col, "leader", is_leader);
    int stance = side == SRPG_ENEMY ? random_below(random, 2 * SRPG_STANCE_COUNT) : SRPG_STANCE_COUNT;
    if (stance < SRPG_STANCE_COUNT)
        json_object_set_new(unit, "stance", json_string(SRPG_STANCE_NAMES[stance]));
    if (stance == SRPG_WAIT && random_below(random, 2))
        json_object_set_new(unit, "advances_on", json_integer(1 + random_below(random, 5)));
    return unit;
}

json_t *level_random_battle(Random *random, LevelShape shape, int players) {
    Deck deck;
    paint(&deck, shape, random);
    json_t *units = json_array();
    for (int i = 0; i < shape.count && deck.left > 0; i++) {
        bool is_leader = (i == 0 || i == players) && random_below(random, 2);
        json_t *unit = deal_unit(&deck, i < players ? SRPG_PLAYER : SRPG_ENEMY, is_leader, random);
        json_array_insert_new(units, (size_t)random_below(random, i + 1), unit);
    }
    int kind = random_below(random, SRPG_OBJECTIVE_COUNT);
    json_t *objective = json_pack("{ss}", "kind", SRPG_OBJECTIVE_NAMES[kind]);
    int row = random_below(random, shape.rows);
    if (kind == SRPG_SEIZE)
        json_object_set_new(objective, "at", json_pack("[ii]", row, random_below(random, shape.cols)));
    return json_pack("{ss so so so}", "mode", "battle", "map", deck.map, "units", units, "objective",
                     objective);
}

json_t *level_random_duel(Random *random, LevelShape shape) {
    Deck deck;
    paint(&deck, shape, random);
    json_t *flags = deal_list(&deck, (int)earlier(shape.count, deck.left - DUEL_UNIT_COUNT), random);
    int spare = random_below(random, 2) ? 1 + (deck.left - DUEL_UNIT_COUNT) / 2 : 1;
    json_t *blue = deal_list(&deck, DUEL_ARMY_SIZE + random_below(random, spare), random);
    json_t *red = deal_list(&deck, DUEL_ARMY_SIZE + random_below(random, spare), random);
    return json_pack("{so s{soso} so}", "map", deck.map, "zones", "blue", blue, "red", red, "flags", flags);
}
