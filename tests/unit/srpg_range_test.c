// Ranges and paths on seeded maps, compared with a plain search that shares no code with the rules.
#include <criterion/criterion.h>
#include <stdlib.h>

#include "base/random.h"
#include "games/srpg/srpg_rules.h"

enum { FAR = 1000000, CROWDED_FIELDS = 400, MOVES_A_FIELD = 8 };

typedef struct {
    int of[SRPG_MAX_SIZE][SRPG_MAX_SIZE];
} Costs;

static const Cell SIDES[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

static int cost_at(const Costs *costs, const SrpgMap *map, int row, int col) {
    return row < 0 || col < 0 || row >= map->rows || col >= map->cols ? FAR : costs->of[row][col];
}

static const SrpgUnit *occupant(const SrpgField *field, Cell cell) {
    for (const SrpgUnit *unit = field->units; unit < field->units + field->unit_count; unit++)
        if (unit->hp > 0 && unit->at.row == cell.row && unit->at.col == cell.col)
            return unit;
    return NULL;
}

// What it costs unit 0 to enter a cell.
static int price_of(const SrpgField *field, Cell cell) {
    const SrpgUnit *other = occupant(field, cell);
    int price = SRPG_CLASSES[field->units[0].class_id].costs[field->map.terrain[cell.row][cell.col]];
    return price == SRPG_IMPASSABLE || (other && other->side == SRPG_ENEMY) ? FAR : price;
}

// The first of the cheapest neighbours.
static Cell best_neighbour(const Costs *costs, const SrpgMap *map, Cell cell) {
    Cell best = {-1, -1};
    for (int side = 0; side < 4; side++) {
        Cell next = {cell.row + SIDES[side].row, cell.col + SIDES[side].col};
        if (cost_at(costs, map, next.row, next.col) < cost_at(costs, map, best.row, best.col))
            best = next;
    }
    return best;
}

// Improves every cell from its neighbours, until nothing changes.
static void brute_force(const SrpgField *field, int budget, Costs *costs) {
    const SrpgMap *map = &field->map;
    for (int i = 0; i < SRPG_MAX_CELLS; i++)
        costs->of[i / SRPG_MAX_SIZE][i % SRPG_MAX_SIZE] = FAR;
    costs->of[field->units[0].at.row][field->units[0].at.col] = 0;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int i = 0; i < map->rows * map->cols; i++) {
            Cell cell = {i / map->cols, i % map->cols};
            Cell via = best_neighbour(costs, map, cell);
            int cost = cost_at(costs, map, via.row, via.col) + price_of(field, cell);
            if (cost <= budget && cost < costs->of[cell.row][cell.col]) {
                costs->of[cell.row][cell.col] = cost;
                has_changed = true;
            }
        }
    }
}

static bool is_the_plain_path(const Costs *costs, const SrpgField *field, SrpgPath path, Cell to) {
    for (int i = path.length - 1; i >= 0; i--) {
        if (!srpg_is_same_cell(srpg_cell_of(path.cells[i]), to))
            return false;
        to = best_neighbour(costs, &field->map, to);
    }
    return srpg_is_same_cell(srpg_cell_of(path.cells[0]), field->units[0].at);
}

// Criterion's assertions are too slow for each cell, so this counts what is wrong.
static int count_differences(const SrpgField *field, int budget) {
    Costs costs;
    SrpgRange range;
    brute_force(field, budget, &costs);
    srpg_unit_range(field, &field->units[0], budget, &range);
    int wrong = 0;
    int reached = 0;
    for (int i = 0; i < field->map.rows * field->map.cols; i++) {
        Cell cell = {i / field->map.cols, i % field->map.cols};
        int cost = costs.of[cell.row][cell.col];
        reached += cost < FAR;
        if (cost != (srpg_range_has(&range, cell) ? srpg_range_cost(&range, cell) : FAR))
            wrong++;
        else if (cost <= SRPG_MAX_SPEED)
            wrong += !is_the_plain_path(&costs, field, srpg_range_path(&range, cell), cell);
    }
    srpg_range_sort(&range);
    for (int i = 1; i < range.count; i++)
        wrong +=
            !srpg_range_precedes(&range, srpg_cell_of(range.reached[i - 1]), srpg_cell_of(range.reached[i]));
    return wrong + (reached != range.count);
}

static Cell random_cell(const SrpgMap *map, Random *random) {
    int row = random_below(random, map->rows);
    return (Cell){row, random_below(random, map->cols)};
}

// Some maps have only the first kinds of terrain, for long paths and many ties.
static SrpgState random_start(int rows, int cols, Random *random) {
    SrpgMap map = {.rows = rows, .cols = cols};
    int kinds = 1 + random_below(random, SRPG_TERRAIN_COUNT);
    for (int i = 0; i < rows * cols; i++)
        map.terrain[i / cols][i % cols] = random_below(random, kinds);
    Cell start = random_cell(&map, random);
    return srpg_start_exploring(&map, start, random_below(random, SRPG_MAX_SPEED + 1));
}

// Unit 0 gets any class, and friends, enemies and fallen units around it.
static SrpgState random_crowd(Random *random) {
    int rows = 1 + random_below(random, 14);
    SrpgState state = random_start(rows, 1 + random_below(random, 14), random);
    SrpgField *field = &state.field;
    field->units[0].class_id = random_below(random, SRPG_CLASS_COUNT);
    for (int tries = 1; tries < SRPG_MAX_UNITS; tries++) {
        SrpgUnit unit = {.id = field->unit_count, .at = random_cell(&field->map, random)};
        unit.side = random_below(random, 2);
        unit.hp = random_below(random, 4);
        if (!occupant(field, unit.at))
            field->units[field->unit_count++] = unit;
    }
    return state;
}

Test(srpg_range, equals_brute_force_on_maps_of_every_height_and_width) {
    Random random = {1};
    for (int size = 1; size <= SRPG_MAX_SIZE; size++) {
        int other = 1 + random_below(&random, SRPG_MAX_SIZE);
        const Cell shapes[] = {{size, size}, {1, size}, {size, 1}, {size, other}, {other, size}};
        for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
            SrpgState state = random_start(shapes[i].row, shapes[i].col, &random);
            cr_assert_eq(count_differences(&state.field, state.field.units[0].speed), 0, "%d x %d",
                         shapes[i].row, shapes[i].col);
        }
    }
}

Test(srpg_range, equals_brute_force_on_the_largest_map_with_no_limit) {
    Random random = {2};
    for (int i = 0; i < 4; i++) {
        SrpgState state = random_start(SRPG_MAX_SIZE, SRPG_MAX_SIZE, &random);
        cr_assert_eq(count_differences(&state.field, SRPG_MAX_SPEED), 0, "map %d", i);
        cr_assert_eq(count_differences(&state.field, SRPG_ANY_COST), 0, "map %d", i);
    }
}

Test(srpg_range, equals_brute_force_for_every_class_among_friends_and_enemies) {
    Random random = {3};
    for (int i = 0; i < CROWDED_FIELDS; i++) {
        SrpgState state = random_crowd(&random);
        cr_assert_eq(count_differences(&state.field, state.field.units[0].speed), 0, "field %d", i);
    }
}

static SrpgVerdict plain_verdict(const SrpgField *field, const Costs *costs, Cell to) {
    if (occupant(field, to))
        return occupant(field, to)->id == 0 ? SRPG_ACCEPTED : SRPG_OCCUPIED;
    if (price_of(field, to) == FAR)
        return SRPG_BAD_TERRAIN;
    if (costs->of[to.row][to.col] == FAR)
        return SRPG_NO_PATH;
    return costs->of[to.row][to.col] <= field->units[0].speed ? SRPG_ACCEPTED : SRPG_TOO_FAR;
}

Test(srpg_range, a_move_is_judged_and_walked_as_brute_force_says) {
    Random random = {4};
    int seen[SRPG_OUT_OF_REACH + 1] = {0};
    for (int i = 0; i < CROWDED_FIELDS; i++) {
        const SrpgState start = random_crowd(&random);
        Costs costs;
        brute_force(&start.field, FAR - 1, &costs);
        for (int move = 0; move < MOVES_A_FIELD; move++) {
            SrpgState state = start;
            SrpgEvents events;
            Cell to = random_cell(&start.field.map, &random);
            SrpgVerdict verdict = srpg_apply(&state, &(SrpgAction){SRPG_MOVE, {.to = to}}, &events);
            cr_assert_eq(verdict, plain_verdict(&start.field, &costs, to), "field %d", i);
            bool has_moved = verdict == SRPG_ACCEPTED;
            cr_assert(srpg_is_same_cell(state.field.units[0].at, has_moved ? to : start.field.units[0].at) &&
                      events.count == has_moved &&
                      (!has_moved || is_the_plain_path(&costs, &start.field, events.list[0].path, to)));
            seen[verdict]++;
        }
    }
    cr_assert(seen[SRPG_ACCEPTED] && seen[SRPG_OCCUPIED] && seen[SRPG_BAD_TERRAIN] && seen[SRPG_NO_PATH] &&
              seen[SRPG_TOO_FAR]);
}
