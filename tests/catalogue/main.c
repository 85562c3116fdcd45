// Makes Tank Change's catalogue from its seed, and prints it as server/games/tank/tank_catalogue.inc.
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "games/tank/tank_catalogue.h"
#include "ladder.h"
#include "shapes.h"

enum { SEED = 2026, MOST_TANKS = 3, MOST_PAR = 60, MOST_SHAPES = 20000 };

// By tanks a side.
static const int DRAWS[MOST_TANKS] = {3000, 8000, 9000};

// The gaps between them keep the bands apart. On this scale the classic board is at 38.
static const struct {
    const char *name;
    int least_effort;
    int most_effort;
    int least_par;
    int most_par;
    int boards[MOST_TANKS]; // by tanks a side
} BANDS[TANK_BAND_COUNT] = {
    {"Easy", 9, 26, 7, 16, {60, 180, 0}},
    {"Medium", 35, 130, 15, 26, {0, 140, 100}},
    {"Hard", 200, 4000, 23, MOST_PAR, {0, 60, 180}},
};

// The fit boards that are not taken yet, in the order in which they were drawn.
static Measured pool[MOST_SHAPES];
static int pool_size;

static bool is_new(const TankBoard *board) {
    static uint64_t seen[MOST_SHAPES + TANK_BOARD_COUNT];
    static int count;
    uint64_t fingerprint = shape_fingerprint(board);
    for (int i = 0; i < count; i++)
        if (seen[i] == fingerprint)
            return false;
    seen[count++] = fingerprint;
    return true;
}

static void fill_pool(void) {
    Random random = {SEED};
    for (int id = 0; id < TANK_BOARD_COUNT; id++)
        is_new(&TANK_BOARDS[id]);
    for (int tanks = 1; tanks <= MOST_TANKS; tanks++)
        for (int i = 0; i < DRAWS[tanks - 1]; i++) {
            TankBoard board = shape_draw(&random, tanks);
            if (is_new(&board) && measure(&board, &pool[pool_size]) && pool[pool_size].board.par <= MOST_PAR)
                pool_size++;
        }
}

// Boards that differ only where no shortest solution goes are one puzzle, so those leave the pool with it.
static Measured take(int index) {
    Measured taken = pool[index];
    int kept = 0;
    for (int i = 0; i < pool_size; i++)
        if (pool[i].way != taken.way || pool[i].board.par != taken.board.par)
            pool[kept++] = pool[i];
    pool_size = kept;
    return taken;
}

static void give_up(const char *part, int number) {
    fprintf(stderr, "There is no board for %s %d.\n", part, number);
    exit(EXIT_FAILURE);
}

static void print_board(const Measured *measured) {
    const TankBoard *board = &measured->board;
    printf("    {%d, %d, %d, %d, {", board->rows, board->cols, board->tanks_a_side, board->par);
    for (int row = 0; row < board->rows; row++)
        printf("%s\"%s\"", row ? ", " : "", board->places[row]);
    printf("}}, // %d, %d\n", measured->effort, measured->positions);
}

static void print_ladder(void) {
    static Measured ladder[TANK_LADDER_STEPS];
    printf("    // The ladder\n");
    for (int step = 1; step <= TANK_LADDER_STEPS; step++) {
        int best = -1;
        int least = 0;
        for (int i = 0; i < pool_size; i++) {
            int misfit = ladder_misfit(step, &pool[i], ladder);
            if (misfit >= 0 && (best < 0 || misfit < least)) {
                best = i;
                least = misfit;
            }
        }
        if (best < 0)
            give_up("step", step);
        ladder[step - 1] = take(best);
        print_board(&ladder[step - 1]);
    }
}

static int find_in_band(TankBand band, int tanks) {
    for (int i = 0; i < pool_size; i++)
        if (pool[i].board.tanks_a_side == tanks && pool[i].effort >= BANDS[band].least_effort &&
            pool[i].effort <= BANDS[band].most_effort && pool[i].board.par >= BANDS[band].least_par &&
            pool[i].board.par <= BANDS[band].most_par)
            return i;
    give_up(BANDS[band].name, tanks);
    return -1;
}

// Sorted by insertion, since qsort may order equals in any way.
static void print_band(TankBand band) {
    static Measured chosen[TANK_BAND_SIZE];
    int count = 0;
    for (int tanks = 1; tanks <= MOST_TANKS; tanks++)
        for (int i = 0; i < BANDS[band].boards[tanks - 1]; i++) {
            Measured board = take(find_in_band(band, tanks));
            int at = count++;
            for (; at > 0 && chosen[at - 1].effort > board.effort; at--)
                chosen[at] = chosen[at - 1];
            chosen[at] = board;
        }
    printf("    // %s\n", BANDS[band].name);
    for (int i = 0; i < count; i++)
        print_board(&chosen[i]);
}

int main(void) {
    fill_pool();
    printf("// Made by `make tank-catalogue`. A released board never changes: stored rounds and replay files "
           "name it\n"
           "// by its place in this list.\n"
           "//\n"
           "// Rows, columns, tanks a side, par and places; then the measured effort, and the number of "
           "positions.\n"
           "const TankBoard TANK_CATALOGUE_BOARDS[TANK_CATALOGUE_SIZE] = {\n");
    print_ladder();
    for (TankBand band = TANK_EASY; band < TANK_BAND_COUNT; band++)
        print_band(band);
    printf("};\n\nconst char *const TANK_LADDER_IDEAS[TANK_LADDER_STEPS] = {\n");
    for (int step = 1; step <= TANK_LADDER_STEPS; step++)
        if (ladder_idea(step))
            printf("    [%d] = \"%s\",\n", step - 1, ladder_idea(step));
    printf("};\n");
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
