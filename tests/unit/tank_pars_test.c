// Every board of the catalogue, searched as plainly as possible. Of the server's code it uses only the data.
#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#include "games/tank/tank_catalogue.h"

enum { SIDE = 8, CELLS = SIDE * SIDE, SLOTS = 262139 };

// Bit row * SIDE + col of each side's tanks, with the side to move first.
typedef struct {
    uint64_t mover;
    uint64_t other;
    int moves;
} Node;

static Node queue[SLOTS];
static int slots[SLOTS]; // one more than an index into the queue

static int letter(const TankBoard *board, int row, int col) {
    return row < 0 || col < 0 || row >= board->rows || col >= board->cols ? '.' : board->places[row][col];
}

static uint64_t cells_with(const TankBoard *board, char wanted) {
    uint64_t cells = 0;
    for (int i = 0; i < CELLS; i++)
        cells |= (uint64_t)(letter(board, i / SIDE, i % SIDE) == wanted) << i;
    return cells;
}

// The free places that these tanks see along their diagonals.
static uint64_t in_sight(const TankBoard *board, uint64_t tanks, uint64_t taken) {
    uint64_t seen = 0;
    for (; tanks; tanks &= tanks - 1)
        for (int down = -1; down <= 1; down += 2)
            for (int right = -1; right <= 1; right += 2) {
                int row = __builtin_ctzll(tanks) / SIDE + down;
                int col = __builtin_ctzll(tanks) % SIDE + right;
                for (; letter(board, row, col) != '.' && !(taken >> (row * SIDE + col) & 1);
                     row += down, col += right)
                    seen |= 1ULL << (row * SIDE + col);
            }
    return seen;
}

static void visit(Node node, int *count) {
    size_t slot = (node.mover % SLOTS * 31 + node.other % SLOTS * 1009 + node.moves % 2) % SLOTS;
    for (; slots[slot]; slot = (slot + 1) % SLOTS) {
        const Node *old = &queue[slots[slot] - 1];
        if (old->mover == node.mover && old->other == node.other && old->moves % 2 == node.moves % 2)
            return;
    }
    queue[(*count)++] = node;
    slots[slot] = *count;
}

static int fewest_moves(const TankBoard *board) {
    uint64_t homes[] = {cells_with(board, 'b'), cells_with(board, 'r')};
    int count = 0;
    memset(slots, 0, sizeof slots);
    visit((Node){homes[0], homes[1], 0}, &count);
    for (int i = 0; i < count; i++) {
        Node node = queue[i];
        if (node.other == homes[node.moves % 2] && node.mover == homes[1 - node.moves % 2])
            return node.moves;
        for (uint64_t rest = node.mover; rest; rest &= rest - 1) {
            uint64_t tank = rest & -rest;
            uint64_t others = (node.mover | node.other) ^ tank;
            uint64_t stops = in_sight(board, tank, others) & ~in_sight(board, node.other, others);
            for (; stops; stops &= stops - 1)
                visit((Node){node.other, node.mover ^ tank ^ (stops & -stops), node.moves + 1}, &count);
        }
    }
    return -1;
}

Test(tank_pars, each_is_the_fewest_moves_and_nobody_starts_under_fire) {
    for (int i = 0; i < TANK_CATALOGUE_SIZE; i++) {
        const TankBoard *board = &TANK_CATALOGUE_BOARDS[i];
        cr_assert_eq(__builtin_popcountll(cells_with(board, 'b')), board->tanks_a_side, "board %d", i);
        cr_assert_eq(__builtin_popcountll(cells_with(board, 'r')), board->tanks_a_side, "board %d", i);
        cr_assert_eq(in_sight(board, cells_with(board, 'b'), 0) & cells_with(board, 'r'), 0, "board %d", i);
        cr_assert_eq(fewest_moves(board), board->par, "board %d", i);
    }
}
