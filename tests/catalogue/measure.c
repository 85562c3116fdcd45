#include "measure.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/tank/tank_graph.h"
#include "shapes.h"

enum { TRIES = 24, FAR = 1 << 20, UNKNOWN = -1 };

typedef struct {
    const TankBoard *board;
    TankBoard whole; // without holes
    TankPosition opening;
    TankGraph graph;
    uint8_t drives[TANK_PLACE_COUNT][TANK_PLACE_COUNT]; // of a lone tank
    int *looks;                                         // for each position, or UNKNOWN
    int *needs;                                         // the same
} Study;

static void count_drives(Study *study) {
    for (int from = 0; from < TANK_PLACE_COUNT; from++) {
        TankPlaces reached = tank_bit((TankPlace)from);
        TankPlaces edge = reached;
        for (uint8_t drives = 0; edge; drives++) {
            TankPlaces next = 0;
            while (edge) {
                TankPlace place = tank_take_lowest(&edge);
                study->drives[from][place] = drives;
                next |= tank_rays(study->board, place, 0);
            }
            edge = next & ~reached;
            reached |= next;
        }
    }
}

// With the best choice of a goal for each tank.
// NOLINTNEXTLINE(misc-no-recursion): as deep as a side has tanks
static int drives_between(const Study *study, TankPlaces tanks, TankPlaces goals) {
    if (!tanks)
        return 0;
    TankPlace tank = tank_take_lowest(&tanks);
    int least = FAR;
    for (TankPlaces rest = goals; rest;) {
        TankPlace goal = tank_take_lowest(&rest);
        int drives = study->drives[tank][goal] + drives_between(study, tanks, goals ^ tank_bit(goal));
        least = drives < least ? drives : least;
    }
    return least;
}

static TankPlaces goals_of(const Study *study, TankSide side) {
    return tank_places_of(&study->opening, tank_other_side(side));
}

static int look_at(const Study *study, const TankPosition *position) {
    return drives_between(study, tank_places_of(position, TANK_BLUE), goals_of(study, TANK_BLUE)) +
           drives_between(study, tank_places_of(position, TANK_RED), goals_of(study, TANK_RED));
}

static TankPosition position_at(const Study *study, int index) {
    return tank_position_of(study->board, study->graph.keys[index]);
}

// How far from the goal a position looks.
static int look(Study *study, int index) {
    if (study->looks[index] == UNKNOWN) {
        TankPosition position = position_at(study, index);
        study->looks[index] = look_at(study, &position);
    }
    return study->looks[index];
}

// Learning real-time A*. `learnt` is what it has found each position to be worse than it looks.
static int play_once(Study *study, Random *random, int *learnt) {
    const TankGraph *graph = &study->graph;
    int moves = 0;
    for (int at = 0; graph->distances[at] != 0; moves++) {
        int best = 0;
        int least = 2 * FAR;
        int ties = 0;
        for (int move = graph->first_move[at]; move < graph->first_move[at + 1]; move++) {
            int next = graph->leads_to[move];
            int guess = look(study, next) + learnt[next];
            ties = guess < least ? 1 : ties + (guess == least);
            if (guess <= least && random_below(random, ties) == 0)
                best = next;
            least = guess < least ? guess : least;
        }
        if (least + 1 > look(study, at) + learnt[at])
            learnt[at] = least + 1 - look(study, at);
        if (graph->distances[best] == TANK_NO_WAY) {
            learnt[best] = FAR;
            moves++; // to undo it
        } else
            at = best;
    }
    return moves;
}

static int measure_effort(Study *study) {
    size_t size = (size_t)study->graph.count * sizeof(int);
    int *learnt = memory_zeroed(size);
    Random random = {0};
    int moves = 0;
    for (int i = 0; i < TRIES; i++)
        moves += play_once(study, &random, memset(learnt, 0, size));
    free(learnt);
    return moves / TRIES;
}

static bool has_lure_under_fire(Study *study, int at) {
    TankPosition position = position_at(study, at);
    for (TankPlaces own = tank_places_of(&position, position.turn); own;) {
        TankPlace from = tank_take_lowest(&own);
        for (TankPlaces exposed = tank_reach(&position, from) & tank_under_fire(&position); exposed;) {
            TankPosition shot = tank_after(&position, (TankMove){from, tank_take_lowest(&exposed)});
            if (look_at(study, &shot) < look(study, at))
                return true;
        }
    }
    return false;
}

static bool has_dead_end(Study *study, int at, int next) {
    const TankGraph *graph = &study->graph;
    for (int move = graph->first_move[at]; move < graph->first_move[at + 1]; move++)
        if (graph->distances[graph->leads_to[move]] == TANK_NO_WAY &&
            look(study, graph->leads_to[move]) <= look(study, next))
            return true;
    return false;
}

static int ideas_of_move(Study *study, int at, int next) {
    TankPosition before = position_at(study, at);
    TankPosition after = position_at(study, next);
    TankPlaces own = tank_places_of(&before, before.turn);
    TankPlaces moved = tank_places_of(&after, before.turn);
    TankPlaces from = own & ~moved;
    TankPlaces opened = 0;
    for (TankPlaces friends = own & moved; friends;) {
        TankPlace friend = tank_take_lowest(&friends);
        opened |= tank_reach(&after, friend) & ~tank_reach(&before, friend);
    }
    int gain = look(study, at) - look(study, next);
    before.board = &study->whole;
    return has_lure_under_fire(study, at) << IDEA_FIRE | (gain <= 0) << IDEA_WAIT |
           ((tank_under_fire(&before) & moved & ~own) != 0) << IDEA_HOLE |
           (gain <= 0 && (opened & ~from)) << IDEA_BLOCK | (gain < 0) << IDEA_BACK |
           has_dead_end(study, at, next) << IDEA_DEAD_END |
           ((from & goals_of(study, before.turn)) != 0) << IDEA_LEAVE;
}

// The ideas that every shortest way from a position has.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the par
static int needed_ideas(Study *study, int at) {
    const TankGraph *graph = &study->graph;
    if (study->needs[at] != UNKNOWN)
        return study->needs[at];
    int ideas = graph->distances[at] == 0 ? 0 : (1 << IDEA_COUNT) - 1;
    for (int move = graph->first_move[at]; move < graph->first_move[at + 1]; move++) {
        int next = graph->leads_to[move];
        if (graph->distances[next] == graph->distances[at] - 1)
            ideas &= ideas_of_move(study, at, next) | needed_ideas(study, next);
    }
    return study->needs[at] = ideas;
}

static bool is_fit(const Study *study) {
    const TankGraph *graph = &study->graph;
    TankPlaces used = 0;
    for (int i = 0; i < graph->count; i++) {
        if (graph->distances[i] != TANK_NO_WAY) {
            TankPosition position = position_at(study, i);
            for (int tank = 0; tank < tank_count(&position); tank++)
                used |= tank_bit(position.tanks[tank]);
        } else if (graph->first_move[i] < graph->first_move[i + 1])
            return false;
    }
    for (int place = 0; place < TANK_PLACE_COUNT; place++)
        if (tank_is_place(study->board, tank_cell((TankPlace)place)) && !(used & tank_bit((TankPlace)place)))
            return false;
    return true;
}

// After `needed_ideas`, which has been to just the positions on shortest ways.
static uint64_t fingerprint_way(const Study *study) {
    TankPlaces used = 0;
    for (int i = 0; i < study->graph.count; i++)
        if (study->needs[i] != UNKNOWN) {
            TankPosition position = position_at(study, i);
            used |= tank_places_of(&position, TANK_BLUE) | tank_places_of(&position, TANK_RED);
        }
    return shape_part_fingerprint(study->board, used);
}

static int *all_unknown(int count) {
    size_t size = (size_t)count * sizeof(int);
    return memset(memory_zeroed(size), UNKNOWN, size);
}

bool measure(const TankBoard *board, Measured *measured) {
    Study study = {.board = board, .whole = shape_without_holes(board), .opening = tank_opening(board)};
    bool fits = tank_graph_search(board, &study.graph) && is_fit(&study);
    if (fits) {
        count_drives(&study);
        study.looks = all_unknown(study.graph.count);
        study.needs = all_unknown(study.graph.count);
        *measured = (Measured){.board = *board,
                               .ground = shape_ground_fingerprint(board),
                               .positions = study.graph.count,
                               .effort = measure_effort(&study),
                               .ideas = (unsigned)needed_ideas(&study, 0)};
        measured->way = fingerprint_way(&study);
        measured->board.par = study.graph.distances[0];
    }
    free(study.looks);
    free(study.needs);
    tank_graph_free(&study.graph);
    return fits;
}
