// The ladder runs through marks. A mark's board and the next need its idea, no board needs an idea before its
// mark, no two have the same ground, and the effort never falls. Within that, a step takes a small board near
// the line between the marks.
#include "ladder.h"

#include <stdlib.h>

#include "base/memory.h"

enum { STEPS_WITH_AN_IDEA = 2, LEAST_LAST_PAR = 40 };

typedef struct {
    int step;
    const char *name;
    unsigned ideas;
    int tanks_a_side;
    int par;
    int effort;
} Mark;

static const Mark MARKS[] = {
    {1, "drive", 0, 1, 6, 6},
    {2, "fire", 1U << IDEA_FIRE, 1, 6, 6},
    {4, "wait", 1U << IDEA_WAIT, 1, 7, 7},
    {6, "hole", 1U << IDEA_HOLE, 1, 10, 11},
    {8, "two", 0, 2, 12, 14},
    {11, "block", 1U << IDEA_BLOCK, 2, 13, 22},
    {14, "dead_end", 1U << IDEA_DEAD_END, 2, 15, 32},
    {17, "back", 1U << IDEA_BACK, 2, 17, 46},
    {20, "three", 0, 3, 20, 62},
    {24, "leave", 1U << IDEA_LEAVE, 3, 23, 120},
    {30, NULL, 0, 3, 29, 350},
    {35, NULL, 0, 3, 35, 900},
    {40, NULL, 0, 3, 47, 3000},
};

static const Mark *last_mark(int step) {
    const Mark *mark = &MARKS[COUNT_OF(MARKS) - 1];
    while (mark->step > step)
        mark--;
    return mark;
}

const char *ladder_idea(int step) {
    return last_mark(step)->step == step ? last_mark(step)->name : NULL;
}

// Fire is there from the first move.
static bool teaches_in_order(int step, unsigned ideas) {
    const Mark *mark = last_mark(step);
    unsigned known = 1U << IDEA_FIRE;
    for (const Mark *earlier = MARKS; earlier <= mark; earlier++)
        known |= earlier->ideas;
    unsigned wanted = step < mark->step + STEPS_WITH_AN_IDEA ? mark->ideas : 0;
    return (ideas & wanted) == wanted && !(ideas & ~known);
}

// In hundredths of the aim, which lies `done` of `span` steps from `first` to `last`.
static int miss(int value, int first, int last, int done, int span) {
    int aim = 100 * first + 100 * (last - first) * done / span;
    return 100 * abs(100 * value - aim) / aim;
}

static int count_places(const TankBoard *board) {
    int count = 0;
    for (int place = 0; place < TANK_PLACE_COUNT; place++)
        count += tank_is_place(board, tank_cell((TankPlace)place));
    return count;
}

int ladder_misfit(int step, const Measured *board, const Measured *ladder) {
    enum { FOR_A_PLACE = 2, FOR_THE_SAME_SIZE = 10, FOR_A_MOVE_LESS = 8 };
    const Mark *mark = last_mark(step);
    bool is_last = mark == &MARKS[COUNT_OF(MARKS) - 1];
    const Mark *next = is_last ? mark : mark + 1;
    const Measured *before = step > 1 ? &ladder[step - 2] : &(Measured){0};
    if (board->board.tanks_a_side != mark->tanks_a_side || !teaches_in_order(step, board->ideas) ||
        board->effort < before->effort || (is_last && board->board.par < LEAST_LAST_PAR))
        return -1;
    for (int i = 0; i < step - 1; i++)
        if (ladder[i].ground == board->ground)
            return -1;
    int span = is_last ? 1 : next->step - mark->step;
    int moves_less = before->board.par - board->board.par;
    bool has_same_size = board->board.rows == before->board.rows && board->board.cols == before->board.cols;
    return 2 * miss(board->effort, mark->effort, next->effort, step - mark->step, span) +
           2 * miss(board->board.par, mark->par, next->par, step - mark->step, span) +
           FOR_A_PLACE * count_places(&board->board) + FOR_THE_SAME_SIZE * has_same_size +
           FOR_A_MOVE_LESS * (moves_less > 0 ? moves_less : 0);
}
