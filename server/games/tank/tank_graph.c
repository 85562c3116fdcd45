#include "games/tank/tank_graph.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { SLOT_BITS = 17, SLOT_COUNT = 1 << SLOT_BITS };
static_assert(TANK_MAX_POSITIONS + TANK_MAX_MOVES <= UINT16_MAX, "a slot holds a position's number");

typedef struct {
    TankGraph *graph;
    int move_count;
    int move_capacity;
    TankPlaces goals[TANK_SIDE_COUNT];
    TankPlaces rays[TANK_PLACE_COUNT][TANK_DIRECTIONS];
    TankPlaces fire[TANK_PLACE_COUNT];
    uint16_t slots[SLOT_COUNT]; // open addressing: one more than a position's index, or 0
} Search;

static int find_or_add(Search *search, TankKey key) {
    TankGraph *graph = search->graph;
    size_t slot = (key * 0x9E3779B97F4A7C15U) >> (64 - SLOT_BITS);
    while (search->slots[slot] && graph->keys[search->slots[slot] - 1] != key)
        slot = (slot + 1) % SLOT_COUNT;
    if (!search->slots[slot]) {
        graph->keys[graph->count++] = key;
        search->slots[slot] = (uint16_t)graph->count;
    }
    return search->slots[slot] - 1;
}

// As tank_reach, from the rays. Only a friend can be in the way, since no tank is ever under fire.
static TankPlaces reach(const Search *search, TankPlace from, TankPlaces friends) {
    TankPlaces places = search->fire[from];
    for (int direction = 0; (places & friends) && direction < TANK_DIRECTIONS; direction++)
        for (TankPlaces blocks = search->rays[from][direction] & friends; blocks;) {
            TankPlace block = tank_take_lowest(&blocks);
            places &= ~(tank_bit(block) | search->rays[block][direction]);
        }
    return places;
}

static void add_moves(Search *search, TankSide turn, const TankPlaces sides[TANK_SIDE_COUNT]) {
    TankGraph *graph = search->graph;
    if (search->move_count + TANK_MAX_MOVES > search->move_capacity) {
        search->move_capacity = 2 * search->move_capacity + TANK_MAX_MOVES;
        graph->leads_to = memory_resize(graph->leads_to, (size_t)search->move_capacity * sizeof(int));
    }
    TankPlaces under_fire = 0;
    for (TankPlaces enemies = sides[tank_other_side(turn)]; enemies;)
        under_fire |= search->fire[tank_take_lowest(&enemies)];
    TankPlaces next[TANK_SIDE_COUNT] = {sides[TANK_BLUE], sides[TANK_RED]};
    for (TankPlaces own = sides[turn]; own;) {
        TankPlace from = tank_take_lowest(&own);
        for (TankPlaces safe = reach(search, from, sides[turn]) & ~under_fire; safe;) {
            next[turn] = sides[turn] ^ tank_bit(from) ^ tank_bit(tank_take_lowest(&safe));
            graph->leads_to[search->move_count++] =
                find_or_add(search, tank_key_of(tank_other_side(turn), next));
        }
    }
}

// Breadth first from the opening. Play stops at a solved position.
static bool find_positions(Search *search, const TankPosition *opening) {
    TankGraph *graph = search->graph;
    int tanks_a_side = opening->board->tanks_a_side;
    find_or_add(search, tank_key(opening));
    for (int i = 0; i < graph->count && graph->count <= TANK_MAX_POSITIONS; i++) {
        TankPosition position = tank_position_of(opening->board, graph->keys[i]);
        TankPlaces sides[TANK_SIDE_COUNT] = {0};
        for (int tank = 0; tank < tanks_a_side; tank++) {
            sides[TANK_BLUE] |= tank_bit(position.tanks[tank]);
            sides[TANK_RED] |= tank_bit(position.tanks[tanks_a_side + tank]);
        }
        bool is_solved = memcmp(sides, search->goals, sizeof sides) == 0;
        graph->distances[i] = is_solved ? 0 : TANK_NO_WAY;
        if (!is_solved)
            add_moves(search, position.turn, sides);
        graph->first_move[i + 1] = search->move_count;
    }
    return graph->count <= TANK_MAX_POSITIONS;
}

// Breadth first from the goal, along the moves turned round.
static void measure_distances(TankGraph *graph) {
    int move_count = graph->first_move[graph->count];
    int *first_source = memory_zeroed((size_t)(graph->count + 1) * sizeof *first_source);
    uint16_t *sources = memory_zeroed((size_t)(move_count + 1) * sizeof *sources);
    uint16_t *queue = memory_zeroed((size_t)graph->count * sizeof *queue);
    int queued = 0;
    for (int move = 0; move < move_count; move++)
        first_source[graph->leads_to[move]]++;
    for (int i = 0; i < graph->count; i++)
        first_source[i + 1] += first_source[i];
    for (int i = 0; i < graph->count; i++) {
        for (int move = graph->first_move[i]; move < graph->first_move[i + 1]; move++)
            sources[--first_source[graph->leads_to[move]]] = (uint16_t)i;
        if (graph->distances[i] == 0)
            queue[queued++] = (uint16_t)i;
    }
    for (int visited = 0; visited < queued; visited++) {
        int after = queue[visited];
        for (int i = first_source[after]; i < first_source[after + 1]; i++)
            if (graph->distances[sources[i]] == TANK_NO_WAY) {
                graph->distances[sources[i]] = graph->distances[after] + 1;
                queue[queued++] = sources[i];
            }
    }
    free(first_source);
    free(sources);
    free(queue);
}

bool tank_graph_search(const TankBoard *board, TankGraph *graph) {
    size_t capacity = TANK_MAX_POSITIONS + TANK_MAX_MOVES;
    *graph = (TankGraph){
        .keys = memory_resize(NULL, capacity * sizeof *graph->keys),
        .distances = memory_resize(NULL, capacity),
        .first_move = memory_resize(NULL, capacity * sizeof *graph->first_move),
    };
    graph->first_move[0] = 0;
    TankPosition opening = tank_opening(board);
    Search *search = memory_zeroed(sizeof *search);
    search->graph = graph;
    for (TankSide side = TANK_BLUE; side < TANK_SIDE_COUNT; side++)
        search->goals[side] = tank_places_of(&opening, tank_other_side(side));
    for (int place = 0; place < TANK_PLACE_COUNT; place++)
        for (int direction = 0; direction < TANK_DIRECTIONS; direction++) {
            search->rays[place][direction] = tank_ray(board, (TankPlace)place, direction, 0);
            search->fire[place] |= search->rays[place][direction];
        }
    bool fits = find_positions(search, &opening);
    free(search);
    if (fits)
        measure_distances(graph);
    else
        tank_graph_free(graph);
    return fits;
}

void tank_graph_free(TankGraph *graph) {
    free(graph->keys);
    free(graph->distances);
    free(graph->first_move);
    free(graph->leads_to);
    *graph = (TankGraph){0};
}
