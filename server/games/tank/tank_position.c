#include "games/tank/tank_position.h"

const TankBoard TANK_BOARDS[TANK_BOARD_COUNT] = {
    [TANK_CLASSIC] = {7, 5, 3, 18, {"b.b.b", ".o.o.", "o.o.o", ".o.o.", "o.o.o", ".o.o.", "r.r.r"}},
    [TANK_DUDENEY] = {5, 4, 4, 36, {"bbbb", "oooo", "oooo", "oooo", "rrrr"}},
};

static const char HOME_LETTERS[TANK_SIDE_COUNT] = {'b', 'r'};
static const Cell STEPS[TANK_DIRECTIONS] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

TankBoardId tank_board_id(const TankBoard *board) {
    TankBoardId id = TANK_CLASSIC;
    while (id < TANK_CATALOGUE && board != &TANK_BOARDS[id])
        id++;
    return id;
}

bool tank_on_board(const TankBoard *board, Cell cell) {
    return cell.row >= 0 && cell.row < board->rows && cell.col >= 0 && cell.col < board->cols;
}

bool tank_is_place(const TankBoard *board, Cell cell) {
    return tank_on_board(board, cell) && board->places[cell.row][cell.col] != '.';
}

TankPosition tank_opening(const TankBoard *board) {
    TankPosition position = {.board = board, .turn = TANK_BLUE};
    int count = 0;
    for (int side = 0; side < TANK_SIDE_COUNT; side++)
        for (int row = 0; row < board->rows; row++)
            for (int col = 0; col < board->cols; col++)
                if (board->places[row][col] == HOME_LETTERS[side])
                    position.tanks[count++] = tank_place((Cell){row, col});
    return position;
}

TankPlaces tank_places_of(const TankPosition *position, TankSide side) {
    TankPlaces places = 0;
    for (int i = 0; i < tank_count(position); i++)
        if (tank_side_of(position, i) == side)
            places |= tank_bit(position->tanks[i]);
    return places;
}

TankPlaces tank_ray(const TankBoard *board, TankPlace from, int direction, TankPlaces stops) {
    TankPlaces ray = 0;
    Cell cell = tank_cell(from);
    while (!(ray & stops)) {
        cell.row += STEPS[direction].row;
        cell.col += STEPS[direction].col;
        if (!tank_is_place(board, cell))
            break;
        ray |= tank_bit(tank_place(cell));
    }
    return ray;
}

TankPlaces tank_rays(const TankBoard *board, TankPlace from, TankPlaces stops) {
    TankPlaces rays = 0;
    for (int direction = 0; direction < TANK_DIRECTIONS; direction++)
        rays |= tank_ray(board, from, direction, stops);
    return rays;
}

TankPlaces tank_reach(const TankPosition *position, TankPlace from) {
    TankPlaces taken = tank_places_of(position, TANK_BLUE) | tank_places_of(position, TANK_RED);
    return tank_rays(position->board, from, taken) & ~taken;
}

// Nothing gives cover: a tank in between would itself be in the line of fire.
TankPlaces tank_under_fire(const TankPosition *position) {
    TankPlaces covered = 0;
    for (TankPlaces enemies = tank_places_of(position, tank_other_side(position->turn)); enemies;)
        covered |= tank_rays(position->board, tank_take_lowest(&enemies), 0);
    return covered;
}

int tank_safe_moves(const TankPosition *position, TankMove moves[TANK_MAX_MOVES]) {
    TankPlaces under_fire = tank_under_fire(position);
    int count = 0;
    for (TankPlaces own = tank_places_of(position, position->turn); own;) {
        TankPlace from = tank_take_lowest(&own);
        for (TankPlaces safe = tank_reach(position, from) & ~under_fire; safe;)
            moves[count++] = (TankMove){from, tank_take_lowest(&safe)};
    }
    return count;
}

TankPosition tank_after(const TankPosition *position, TankMove move) {
    TankPosition next = *position;
    for (int i = 0; i < tank_count(position); i++)
        if (next.tanks[i] == move.from)
            next.tanks[i] = move.to;
    next.turn = tank_other_side(position->turn);
    return next;
}

char tank_goal_letter(TankSide side) {
    return HOME_LETTERS[tank_other_side(side)];
}

bool tank_is_solved(const TankPosition *position) {
    for (int i = 0; i < tank_count(position); i++) {
        Cell cell = tank_cell(position->tanks[i]);
        if (position->board->places[cell.row][cell.col] != tank_goal_letter(tank_side_of(position, i)))
            return false;
    }
    return true;
}
