// Dijkstra's search with a bucket for each cost. A cell costs the same from every side, so the first
// way that finds it is a cheapest one, and it is queued only once.
#include "games/srpg/srpg_range.h"

#include <assert.h>
#include <string.h>

enum { BUCKETS = 8, END_OF_BUCKET = -1, DIRECTIONS = 4 };
static_assert((int)BUCKETS > (int)SRPG_MAX_STEP_COST, "the costs in the queue never share a bucket");

// By row and then column, which is how ties between paths are broken.
static const Cell STEPS[DIRECTIONS] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

// A ring of linked lists of places in `reached`.
typedef struct {
    int waiting;
    int16_t first[BUCKETS];
    int16_t next[SRPG_MAX_CELLS];
} Queue;

static SrpgSpot spot_of(Cell cell) {
    return (SrpgSpot){(uint8_t)cell.row, (uint8_t)cell.col};
}

static Cell step(Cell cell, int direction) {
    return (Cell){cell.row + STEPS[direction].row, cell.col + STEPS[direction].col};
}

static void enqueue(Queue *queue, int place, int cost) {
    queue->next[place] = queue->first[cost % BUCKETS];
    queue->first[cost % BUCKETS] = (int16_t)place;
    queue->waiting++;
}

static int reach(SrpgRange *range, Cell cell, int cost) {
    range->cost[cell.row][cell.col] = (uint16_t)cost;
    range->reached[range->count] = spot_of(cell);
    return range->count++;
}

void srpg_range_begin(SrpgRange *range, const SrpgMap *map, const uint8_t *step_costs) {
    range->map = map;
    range->step_costs = step_costs;
    range->count = 0;
    static_assert(SRPG_UNREACHED == 0xFFFF, "it is set byte by byte");
    memset(range->cost, 0xFF, (size_t)map->rows * sizeof range->cost[0]);
}

void srpg_range_bar(SrpgRange *range, Cell cell) {
    range->cost[cell.row][cell.col] = SRPG_BARRED;
}

void srpg_range_add_origin(SrpgRange *range, Cell cell, int cost) {
    if (srpg_range_cost(range, cell) == SRPG_UNREACHED)
        reach(range, cell, cost);
}

static void reach_neighbours(SrpgRange *range, Queue *queue, Cell from, int budget) {
    int spent = srpg_range_cost(range, from);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Cell cell = step(from, direction);
        if (!srpg_is_on_map(range->map, cell) || srpg_range_cost(range, cell) != SRPG_UNREACHED)
            continue;
        int price = srpg_range_step_cost(range, cell);
        if (price != SRPG_IMPASSABLE && spent + price <= budget)
            enqueue(queue, reach(range, cell, spent + price), spent + price);
    }
}

void srpg_range_spread(SrpgRange *range, int budget) {
    Queue queue;
    queue.waiting = 0;
    for (int bucket = 0; bucket < BUCKETS; bucket++)
        queue.first[bucket] = END_OF_BUCKET;
    for (int place = 0; place < range->count; place++)
        enqueue(&queue, place, srpg_range_cost(range, srpg_cell_of(range->reached[place])));

    for (int bucket = 0; queue.waiting > 0; bucket = (bucket + 1) % BUCKETS) {
        for (int place = queue.first[bucket]; place != END_OF_BUCKET; place = queue.next[place]) {
            reach_neighbours(range, &queue, srpg_cell_of(range->reached[place]), budget);
            queue.waiting--;
        }
        queue.first[bucket] = END_OF_BUCKET;
    }
}

Cell srpg_range_via(const SrpgRange *range, Cell cell) {
    int cost_before = srpg_range_cost(range, cell) - srpg_range_step_cost(range, cell);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Cell via = step(cell, direction);
        if (srpg_is_on_map(range->map, via) && srpg_range_cost(range, via) == cost_before)
            return via;
    }
    return cell;
}

SrpgPath srpg_range_path(const SrpgRange *range, Cell to) {
    SrpgPath path = {.length = 1};
    for (Cell cell = to; srpg_range_cost(range, cell) > 0; cell = srpg_range_via(range, cell))
        path.length++;
    Cell cell = to;
    for (int i = path.length - 1; i >= 0; i--) {
        path.cells[i] = spot_of(cell);
        cell = srpg_range_via(range, cell);
    }
    return path;
}

static int rank(const SrpgRange *range, Cell cell) {
    return srpg_range_cost(range, cell) * SRPG_MAX_CELLS + cell.row * SRPG_MAX_SIZE + cell.col;
}

bool srpg_range_precedes(const SrpgRange *range, Cell a, Cell b) {
    return rank(range, a) < rank(range, b);
}

// By insertion: the search leaves the cells nearly in order, and qsort may allocate.
void srpg_range_sort(SrpgRange *range) {
    for (int sorted = 1; sorted < range->count; sorted++) {
        SrpgSpot spot = range->reached[sorted];
        int spot_rank = rank(range, srpg_cell_of(spot));
        int place = sorted;
        for (; place > 0 && spot_rank < rank(range, srpg_cell_of(range->reached[place - 1])); place--)
            range->reached[place] = range->reached[place - 1];
        range->reached[place] = spot;
    }
}
