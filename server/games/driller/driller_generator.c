// A shaft is ten sections of ten rows: an open row, a barrier, an open row and a cache. The pieces
// turn their ways out to one side and the other, so that the player has to cross under loose blocks.
#include "games/driller/driller_generator.h"

#include <string.h>

#include "base/random.h"
#include "games/driller/driller_pieces.h"

enum { SECTION_ROWS = 2 * (1 + DRILLER_PIECE_ROWS), KEEPS_SIDE_PERCENT = 20 };

typedef struct {
    Random random;
    const DrillerStage *stage;
    char plan[DRILLER_MAX_ROWS][DRILLER_COLS]; // in the pieces' letters
    DrillerShaft shaft;
} Builder;

static bool chance(Builder *builder, int percent) {
    return random_below(&builder->random, 100) < percent;
}

static char *letter_at(Builder *builder, int row, int col) {
    return &builder->shaft.blocks[driller_spot((Cell){row, col})].letter;
}

static char any_colour(Builder *builder) {
    const char *colours = builder->stage->colours;
    return colours[random_below(&builder->random, (int)strlen(colours))];
}

static void place_piece(Builder *builder, const DrillerPiece pieces[][DRILLER_PIECES_OF_A_KIND], int top,
                        bool is_mirrored) {
    int difficulty = builder->stage->difficulty;
    int level = difficulty / 100 + chance(builder, difficulty % 100);
    const DrillerPiece *piece = &pieces[level][random_below(&builder->random, DRILLER_PIECES_OF_A_KIND)];
    char own_colour = any_colour(builder);
    for (int row = 0; row < DRILLER_PIECE_ROWS; row++) {
        for (int col = 0; col < DRILLER_COLS; col++) {
            char mark = piece->rows[row][is_mirrored ? DRILLER_COLS - 1 - col : col];
            if (mark == '*')
                mark = chance(builder, builder->stage->rubble) ? DRILLER_HARD : '-';
            builder->plan[top + row][col] = mark;
            if (mark == '=')
                *letter_at(builder, top + row, col) = own_colour;
            else if (mark == DRILLER_HARD || mark == DRILLER_CAPSULE)
                *letter_at(builder, top + row, col) = mark;
        }
    }
}

// The first section's open row is the empty row 0.
static void stack_pieces(Builder *builder) {
    memset(builder->plan[1], '-', sizeof builder->plan[1] * (DRILLER_MAX_ROWS - 1));
    bool is_mirrored = chance(builder, 50);
    for (int top = 0; top < DRILLER_MAX_ROWS; top += SECTION_ROWS) {
        place_piece(builder, DRILLER_BARRIERS, top + 1, is_mirrored);
        place_piece(builder, DRILLER_CACHES, top + 2 + DRILLER_PIECE_ROWS, !is_mirrored);
        if (chance(builder, KEEPS_SIDE_PERCENT))
            is_mirrored = !is_mirrored;
    }
}

static bool clashes(Builder *builder, Cell cell, char colour) {
    for (DrillerDirection side = 0; side < DRILLER_NO_DIRECTION; side++) {
        Cell other = driller_neighbour(cell, side);
        if (!driller_is_inside(&builder->shaft, other) || *letter_at(builder, other.row, other.col) != colour)
            continue;
        char mark = builder->plan[other.row][other.col];
        bool is_pillar = mark == '|' || builder->plan[cell.row][cell.col] == '|';
        if (mark == '=' || (is_pillar && other.row == cell.row))
            return true;
    }
    return false;
}

static char choose_colour(Builder *builder, Cell cell) {
    const char *colours = builder->stage->colours;
    char colour = any_colour(builder);
    if (chance(builder, builder->stage->cohesion)) {
        Cell model = driller_neighbour(cell, chance(builder, 50) ? DRILLER_UP : DRILLER_LEFT);
        char letter = *letter_at(builder, model.row, model.col);
        if (letter && strchr(colours, letter))
            colour = letter;
    }
    for (size_t tries = strlen(colours); tries > 0 && clashes(builder, cell, colour); tries--) {
        const char *next = strchr(colours, colour) + 1;
        colour = *(*next ? next : colours);
    }
    return colour;
}

// What hangs over a hollow is joined to the block beside it, which stands on the floor.
static void arch_over_hollows(Builder *builder) {
    for (int row = 1; row + 1 < DRILLER_MAX_ROWS; row++)
        for (int col = 1; col < DRILLER_COLS; col++)
            if (builder->plan[row + 1][col] == '.')
                *letter_at(builder, row, col) = *letter_at(builder, row, col - 1);
}

DrillerShaft driller_generate(uint32_t seed, int stage) {
    Builder builder = {
        .random = {(uint64_t)stage << 32 | seed},
        .stage = &DRILLER_STAGE_PLANS[stage - 1],
        .shaft = {.rows = DRILLER_MAX_ROWS, .next_change = DRILLER_NEVER},
    };
    stack_pieces(&builder);
    for (Cell cell = {1, 0}; cell.row < DRILLER_MAX_ROWS; cell.row++)
        for (cell.col = 0; cell.col < DRILLER_COLS; cell.col++)
            if (builder.plan[cell.row][cell.col] == '-' || builder.plan[cell.row][cell.col] == '|')
                *letter_at(&builder, cell.row, cell.col) = choose_colour(&builder, cell);
    arch_over_hollows(&builder);
    return builder.shaft;
}
