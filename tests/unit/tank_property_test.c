// Seeded random play, compared after each action with a model that shares no code with the rules.
#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "games/tank/tank_rules.h"
#include "games/tank/tank_search.h"

enum { GAMES = 500, ACTIONS = 600 };

// Letters on a grid, 'b' and 'r' for tanks, and '.' where a place is missing.
typedef struct {
    char cells[8][8];
    char turn;
} Grid;

static Grid grid_of(const TankPosition *position) {
    Grid grid = {.turn = position->turn == TANK_BLUE ? 'b' : 'r'};
    for (int i = 0; i < 64; i++)
        if (i / 8 < position->board->rows && position->board->places[i / 8][i % 8] == '.')
            grid.cells[i / 8][i % 8] = '.';
    for (int i = 0; i < tank_count(position); i++) {
        Cell cell = tank_cell(position->tanks[i]);
        grid.cells[cell.row][cell.col] = i < tank_count(position) / 2 ? 'b' : 'r';
    }
    return grid;
}

static char enemy_of(char side) {
    return side == 'b' ? 'r' : 'b';
}

static bool is_clear_between(const Grid *grid, Cell from, Cell to) {
    int length = abs(to.row - from.row);
    if (length == 0 || length != abs(to.col - from.col))
        return false;
    for (int i = 1; i < length; i++)
        if (grid->cells[from.row + i * (to.row - from.row) / length]
                       [from.col + i * (to.col - from.col) / length])
            return false;
    return true;
}

static bool is_inside(const TankBoard *board, Cell cell) {
    return (unsigned)cell.row < (unsigned)board->rows && (unsigned)cell.col < (unsigned)board->cols;
}

static bool can_drive(const TankBoard *board, const Grid *grid, Cell from, Cell to) {
    return is_inside(board, from) && is_inside(board, to) && grid->cells[from.row][from.col] == grid->turn &&
           !grid->cells[to.row][to.col] && is_clear_between(grid, from, to);
}

static TankPlaces shooters_at(Grid grid, Cell from, Cell to) {
    grid.cells[from.row][from.col] = 0;
    TankPlaces shooters = 0;
    for (int i = 0; i < 64; i++)
        if (grid.cells[i / 8][i % 8] == enemy_of(grid.turn) &&
            is_clear_between(&grid, to, (Cell){i / 8, i % 8}))
            shooters |= (TankPlaces)1 << i;
    return shooters;
}

static TankStatus status_of(const TankBoard *board, const Grid *grid) {
    bool is_solved = true;
    bool can_move = false;
    for (int i = 0; i < 64; i++) {
        Cell from = {i / 8, i % 8};
        char side = grid->cells[from.row][from.col];
        is_solved =
            is_solved && (!side || side == '.' || board->places[from.row][from.col] == enemy_of(side));
        for (int j = 0; j < 64 && side == grid->turn && !can_move; j++) {
            Cell to = {j / 8, j % 8};
            can_move = can_drive(board, grid, from, to) && !shooters_at(*grid, from, to);
        }
    }
    if (is_solved)
        return TANK_SOLVED;
    return can_move ? TANK_PLAYING : TANK_STUCK;
}

// Mostly along a diagonal from some tank; now and then the best move, so that games get solved.
static TankAction random_move(Random *random, const TankState *state) {
    if (state->status == TANK_PLAYING && random_below(random, 8) == 0) {
        TankMove best;
        tank_find_way(&state->position, &best, 1);
        return (TankAction){TANK_MOVE, tank_cell(best.from), tank_cell(best.to)};
    }
    Cell from = tank_cell(state->position.tanks[random_below(random, tank_count(&state->position))]);
    int rows = random_below(random, 9) - 4;
    Cell to = {from.row + rows, from.col + (random_below(random, 2) ? rows : -rows)};
    Cell *stray = random_below(random, 2) ? &from : &to;
    if (random_below(random, 6) == 0)
        *stray = (Cell){random_below(random, 10) - 1, random_below(random, 10) - 1};
    return (TankAction){TANK_MOVE, from, to};
}

typedef struct {
    Grid past[ACTIONS + 1]; // the grid after each counted move
    int moves;
    int most_moves;
} Model;

static int seen[TANK_EVENT_GAVE_UP + 1];

static void check_move(Model *model, TankState *state, TankAction action, TankEvents *events) {
    const TankBoard *board = state->position.board;
    Grid grid = model->past[model->moves];
    bool is_legal =
        status_of(board, &grid) == TANK_PLAYING && can_drive(board, &grid, action.from, action.to);
    cr_assert_eq(tank_apply(state, &action, state->position.turn, events) == TANK_ACCEPTED, is_legal);
    if (!is_legal)
        return;
    TankPlaces shooters = shooters_at(grid, action.from, action.to);
    cr_assert_eq(events->count == 3 ? events->list[1].shooters : 0, shooters);
    if (shooters)
        return;
    grid.cells[action.from.row][action.from.col] = 0;
    grid.cells[action.to.row][action.to.col] = grid.turn;
    grid.turn = enemy_of(grid.turn);
    model->past[++model->moves] = grid;
    if (model->moves > model->most_moves)
        model->most_moves = model->moves;
}

static void check_undo(Model *model, TankState *state, TankEvents *events) {
    bool is_legal = model->moves > 0 && model->most_moves - model->moves < 100;
    cr_assert_eq(tank_apply(state, &(TankAction){.kind = TANK_UNDO}, TANK_BLUE, events) == TANK_ACCEPTED,
                 is_legal);
    model->moves -= is_legal;
}

static void play_one(uint32_t seed) {
    Random random = {seed};
    bool is_named = seed % 4 < TANK_BOARD_COUNT;
    TankLevel level = is_named ? (TankLevel){.number = seed % 4}
                               : (TankLevel){TANK_PUZZLE, .number = 1 + seed * TANK_LADDER_STEPS / GAMES};
    const TankBoard *board = tank_level_board(level);
    TankState state =
        tank_start(level, TANK_NO_BOT, is_named ? random_below(&random, board->par + 1) : 0, seed);
    Model model = {.past = {grid_of(&state.position)}};
    for (int i = 0; i < ACTIONS && state.status != TANK_SOLVED; i++) {
        TankEvents events;
        if (random_below(&random, state.status == TANK_STUCK ? 2 : 30) == 0)
            check_undo(&model, &state, &events);
        else
            check_move(&model, &state, random_move(&random, &state), &events);
        Grid grid = grid_of(&state.position);
        cr_assert_arr_eq(&grid, &model.past[model.moves], sizeof grid, "seed %u, action %d", seed, i);
        cr_assert_eq(state.moves, model.moves, "seed %u, action %d", seed, i);
        cr_assert_eq(state.status, status_of(board, &grid), "seed %u, action %d", seed, i);
        cr_assert_eq(tank_find_way(&state.position, NULL, 0) == TANK_NO_WAY, state.status == TANK_STUCK,
                     "seed %u, action %d", seed, i);
        for (int e = 0; e < events.count; e++)
            seen[events.list[e].kind]++;
    }
}

Test(tank_properties, random_play_agrees_with_the_model) {
    for (uint32_t seed = 0; seed < GAMES; seed++)
        play_one(seed);
    for (TankEventKind kind = TANK_EVENT_MOVED; kind <= TANK_EVENT_UNDONE; kind++)
        cr_expect(kind == TANK_EVENT_HINT || seen[kind] >= 10, "event %d came only %d times", kind,
                  seen[kind]);
}
