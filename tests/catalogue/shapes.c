#include "shapes.h"

#include <string.h>

#include "base/memory.h"

enum { MOST_TANKS = 3, HOME_ROWS = 2, MOST_SPURS = 4, CELLS_FOR_A_PAIR_OF_HOLES = 10, SYMMETRIES = 8 };

// Red's half is blue's, turned half round or mirrored. Either keeps a place's colour at these sizes.
typedef enum { TURNED, MIRRORED } Symmetry;

typedef struct {
    int rows;
    int cols;
    Symmetry symmetry;
} Frame;

// By tanks a side.
static const Frame FRAMES[MOST_TANKS][9] = {
    {{5, 3, TURNED},
     {5, 5, TURNED},
     {5, 5, MIRRORED},
     {5, 4, MIRRORED},
     {6, 4, TURNED},
     {7, 5, TURNED},
     {7, 5, MIRRORED},
     {6, 6, TURNED},
     {7, 7, TURNED}},
    {{5, 5, TURNED},
     {5, 6, MIRRORED},
     {5, 7, TURNED},
     {6, 4, TURNED},
     {7, 5, TURNED},
     {7, 5, MIRRORED},
     {6, 6, TURNED},
     {7, 6, MIRRORED},
     {7, 7, TURNED}},
    {{5, 7, TURNED},
     {5, 7, MIRRORED},
     {7, 5, TURNED},
     {7, 5, MIRRORED},
     {6, 6, TURNED},
     {7, 6, MIRRORED},
     {7, 6, MIRRORED},
     {7, 7, TURNED},
     {7, 7, MIRRORED}},
};

static void set_pair(TankBoard *board, Symmetry symmetry, Cell cell, char letter, char opposite) {
    board->places[cell.row][cell.col] = letter;
    board->places[board->rows - 1 - cell.row][symmetry == TURNED ? board->cols - 1 - cell.col : cell.col] =
        opposite;
}

static void fill(TankBoard *board, int colour) {
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++)
            if (board->places[row][col] != 'b' && board->places[row][col] != 'r')
                board->places[row][col] = (row + col) % 2 == colour ? 'o' : '.';
}

static Cell draw_free_place(Random *random, const TankBoard *board, int rows) {
    for (;;) {
        int row = random_below(random, rows);
        int col = random_below(random, board->cols);
        if (board->places[row][col] == 'o')
            return (Cell){row, col};
    }
}

static TankPlaces neighbours(const TankBoard *board, TankPlace place) {
    return tank_rays(board, place, UINT64_MAX);
}

static bool is_one_piece(const TankBoard *board, TankPlaces all) {
    TankPlaces joined = all & -all;
    for (TankPlaces open = joined; open;) {
        TankPlaces found = neighbours(board, tank_take_lowest(&open)) & ~joined;
        joined |= found;
        open |= found;
    }
    return joined == all;
}

static bool looks_good(const TankBoard *board) {
    TankPlaces all = 0;
    unsigned columns = 0;
    int spurs = 0;
    for (int i = 0; i < TANK_PLACE_COUNT; i++) {
        TankPlace place = (TankPlace)i;
        Cell cell = tank_cell(place);
        if (!tank_is_place(board, cell))
            continue;
        all |= tank_bit(place);
        columns |= 1U << cell.col;
        spurs +=
            board->places[cell.row][cell.col] == 'o' && __builtin_popcountll(neighbours(board, place)) < 2;
    }
    return strchr(board->places[0], 'b') && columns + 1 == 1U << board->cols && spurs <= MOST_SPURS &&
           is_one_piece(board, all);
}

TankBoard shape_draw(Random *random, int tanks_a_side) {
    for (;;) {
        Frame frame = FRAMES[tanks_a_side - 1][random_below(random, COUNT_OF(FRAMES[0]))];
        TankBoard board = {.rows = frame.rows, .cols = frame.cols, .tanks_a_side = tanks_a_side};
        fill(&board, random_below(random, 2));
        for (int tank = 0; tank < tanks_a_side; tank++)
            set_pair(&board, frame.symmetry, draw_free_place(random, &board, HOME_ROWS), 'b', 'r');
        int most_pairs = frame.rows * frame.cols / CELLS_FOR_A_PAIR_OF_HOLES;
        for (int pairs = random_below(random, most_pairs + 1); pairs > 0; pairs--)
            set_pair(&board, frame.symmetry, draw_free_place(random, &board, board.rows), '.', '.');
        TankPosition opening = tank_opening(&board);
        if (looks_good(&board) && !(tank_under_fire(&opening) & tank_places_of(&opening, TANK_BLUE)))
            return board;
    }
}

static uint64_t hash_turned(const TankBoard *board, int symmetry, char first_side) {
    uint64_t hash = 0;
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++) {
            char letter = board->places[row][col];
            int down = symmetry & 1 ? board->rows - 1 - row : row;
            int across = symmetry & 2 ? board->cols - 1 - col : col;
            TankPlace place = tank_place(symmetry & 4 ? (Cell){across, down} : (Cell){down, across});
            uint64_t kind = letter == 'o' ? 0 : letter == first_side ? 1 : 2;
            if (letter != '.')
                hash += random_next(&(Random){kind << 8 | place});
        }
    return hash;
}

uint64_t shape_fingerprint(const TankBoard *board) {
    uint64_t sum = 0;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        sum += random_next(&(Random){hash_turned(board, symmetry, 'b')}) +
               random_next(&(Random){hash_turned(board, symmetry, 'r')});
    return sum;
}

// With only those places, and no empty row or column around them.
static TankBoard cut_to(const TankBoard *board, TankPlaces places) {
    unsigned columns = 0;
    for (TankPlaces rest = places; rest;)
        columns |= 1U << tank_cell(tank_take_lowest(&rest)).col;
    Cell first = {tank_cell((TankPlace)__builtin_ctzll(places)).row, __builtin_ctz(columns)};
    Cell last = {tank_cell((TankPlace)(63 - __builtin_clzll(places))).row, 31 - __builtin_clz(columns)};
    TankBoard cut = {.rows = last.row - first.row + 1, .cols = last.col - first.col + 1};
    for (Cell cell = first; cell.row <= last.row; cell.row++)
        for (cell.col = first.col; cell.col <= last.col; cell.col++)
            cut.places[cell.row - first.row][cell.col - first.col] =
                (char)(places & tank_bit(tank_place(cell)) ? board->places[cell.row][cell.col] : '.');
    return cut;
}

uint64_t shape_part_fingerprint(const TankBoard *board, TankPlaces places) {
    TankBoard part = cut_to(board, places);
    return shape_fingerprint(&part);
}

uint64_t shape_ground_fingerprint(const TankBoard *board) {
    TankBoard ground = *board;
    TankPosition opening = tank_opening(board);
    for (int tank = 0; tank < tank_count(&opening); tank++) {
        Cell home = tank_cell(opening.tanks[tank]);
        ground.places[home.row][home.col] = 'o';
    }
    return shape_fingerprint(&ground);
}

TankBoard shape_without_holes(const TankBoard *board) {
    TankBoard whole = *board;
    Cell home = tank_cell(tank_opening(board).tanks[0]);
    fill(&whole, (home.row + home.col) % 2);
    return whole;
}
