// Tank Change's boards, and what follows from where the tanks stand. Pure.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"

typedef enum { TANK_BLUE, TANK_RED, TANK_SIDE_COUNT } TankSide;

// The boards that have a name, and one id for all others.
typedef enum { TANK_CLASSIC, TANK_DUDENEY, TANK_BOARD_COUNT, TANK_CATALOGUE = TANK_BOARD_COUNT } TankBoardId;

enum {
    TANK_MAX_ROWS = 7,
    TANK_MAX_COLS = 7,
    TANK_PLACE_COUNT = 8 * TANK_MAX_ROWS,
    TANK_MAX_TANKS = 8,
    TANK_DIRECTIONS = 4,
    TANK_MAX_MOVES = 64, // 4 tanks, none of which reaches 16 places
};

typedef struct {
    int rows;
    int cols;
    int tanks_a_side;
    int par;
    char places[TANK_MAX_ROWS][TANK_MAX_COLS + 1]; // '.' none, 'o' a place, 'b' and 'r' the sides' homes
} TankBoard;

extern const TankBoard TANK_BOARDS[TANK_BOARD_COUNT];

// A place is row * 8 + col, so that lower places come first in reading order and a set of them
// fits 64 bits.
typedef uint8_t TankPlace;
typedef uint64_t TankPlaces;

typedef struct {
    TankPlace from;
    TankPlace to;
} TankMove;

typedef struct {
    const TankBoard *board;
    TankSide turn;
    TankPlace tanks[TANK_MAX_TANKS]; // blue's, then red's
} TankPosition;

static inline TankSide tank_other_side(TankSide side) {
    return side == TANK_BLUE ? TANK_RED : TANK_BLUE;
}

static inline TankPlace tank_place(Cell cell) {
    return (TankPlace)(cell.row * 8 + cell.col);
}

static inline Cell tank_cell(TankPlace place) {
    return (Cell){place / 8, place % 8};
}

static inline TankPlaces tank_bit(TankPlace place) {
    return (TankPlaces)1 << place;
}

// Removes and returns the lowest of a set that is not empty.
static inline TankPlace tank_take_lowest(TankPlaces *places) {
    TankPlace lowest = (TankPlace)__builtin_ctzll(*places);
    *places &= *places - 1;
    return lowest;
}

static inline int tank_count(const TankPosition *position) {
    return TANK_SIDE_COUNT * position->board->tanks_a_side;
}

static inline TankSide tank_side_of(const TankPosition *position, int index) {
    return index < position->board->tanks_a_side ? TANK_BLUE : TANK_RED;
}

TankBoardId tank_board_id(const TankBoard *board);

// Whether the cell is within the rows and columns; and whether it is a place as well.
bool tank_on_board(const TankBoard *board, Cell cell);
bool tank_is_place(const TankBoard *board, Cell cell);

TankPosition tank_opening(const TankBoard *board);
TankPlaces tank_places_of(const TankPosition *position, TankSide side);

// The places along one diagonal from `from`, up to and including the first of `stops`. A missing
// place ends it.
TankPlaces tank_ray(const TankBoard *board, TankPlace from, int direction, TankPlaces stops);

// All four rays together.
TankPlaces tank_rays(const TankBoard *board, TankPlace from, TankPlaces stops);

// Where the tank on `from` can drive, safe or not.
TankPlaces tank_reach(const TankPosition *position, TankPlace from);

// The places on which a tank of the side to move would be shot.
TankPlaces tank_under_fire(const TankPosition *position);

// The safe moves of the side to move, by `from` and then `to`. Returns how many.
int tank_safe_moves(const TankPosition *position, TankMove moves[TANK_MAX_MOVES]);

// Drives a tank without any check, and hands the turn over.
TankPosition tank_after(const TankPosition *position, TankMove move);

// The letter of the places on which that side must end.
char tank_goal_letter(TankSide side);

bool tank_is_solved(const TankPosition *position);
