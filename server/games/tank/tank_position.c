#include "games/tank/tank_position.h"

#include <endian.h>
#include <string.h>

const TankBoard TANK_BOARDS[TANK_BOARD_COUNT] = {
    [TANK_CLASSIC] = {7, 5, 3, 18, {"b.b.b", ".o.o.", "o.o.o", ".o.o.", "o.o.o", ".o.o.", "r.r.r"}},
    [TANK_DUDENEY] = {5, 4, 4, 36, {"bbbb", "oooo", "oooo", "oooo", "rrrr"}},
};

static const char HOME_LETTERS[TANK_SIDE_COUNT] = {'b', 'r'};

// From a place to the next on each diagonal. The eighth column has no places, so none leads round the edge.
static const int STEPS[TANK_DIRECTIONS] = {-9, -7, 7, 9};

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

// Letters have the bit 0x40, which a dot and a row's end lack. The product gathers that bit of eight bytes.
static TankPlaces all_places(const TankBoard *board) {
    TankPlaces places = 0;
    for (int row = 0; row < TANK_MAX_ROWS; row++) {
        uint64_t letters = 0;
        memcpy(&letters, board->places[row], sizeof board->places[row]);
        places |= (le64toh(letters) >> 6U & 0x0101010101010101U) * 0x0102040810204080U >> 56U << 8 * row;
    }
    return places;
}

static TankPlaces moved(TankPlaces places, int step) {
    return step > 0 ? places << step : places >> -step;
}

// From all of `starts` at once.
static TankPlaces slide(TankPlaces places, TankPlaces starts, int step, TankPlaces stops) {
    TankPlaces passed = starts;
    for (int i = 2; i < TANK_MAX_ROWS; i++)
        passed |= moved(passed, step) & places & ~stops;
    return moved(passed, step) & places;
}

static TankPlaces slide_all_ways(const TankBoard *board, TankPlaces starts, TankPlaces stops) {
    TankPlaces places = all_places(board);
    return slide(places, starts, STEPS[0], stops) | slide(places, starts, STEPS[1], stops) |
           slide(places, starts, STEPS[2], stops) | slide(places, starts, STEPS[3], stops);
}

TankPlaces tank_ray(const TankBoard *board, TankPlace from, int direction, TankPlaces stops) {
    return slide(all_places(board), tank_bit(from), STEPS[direction], stops);
}

TankPlaces tank_rays(const TankBoard *board, TankPlace from, TankPlaces stops) {
    return slide_all_ways(board, tank_bit(from), stops);
}

TankPlaces tank_reach(const TankPosition *position, TankPlace from) {
    TankPlaces taken = tank_places_of(position, TANK_BLUE) | tank_places_of(position, TANK_RED);
    return tank_rays(position->board, from, taken) & ~taken;
}

// Nothing gives cover: a tank in between would itself be in the line of fire.
TankPlaces tank_under_fire(const TankPosition *position) {
    return slide_all_ways(position->board, tank_places_of(position, tank_other_side(position->turn)), 0);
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
