// Four in a row: drop discs into columns, and be the first with four in a line.
#include "games/kit.h"

enum { COLS = 7, ROWS = 6, LINE = 4 };
enum { BLUE, RED, SEAT_COUNT };
enum { DROP };

static const char *const SEATS[] = {[BLUE] = "blue", [RED] = "red"};
static const char *const KINDS[] = {[DROP] = "drop"};
static const GameField FIELDS[] = {{DROP, "col", 0, COLS - 1}};

typedef struct {
    int discs[COLS][ROWS]; // the seat of each, from the bottom up
    int heights[COLS];
    int count;
    int mover;
} Four;

static void start(void *state, const GameSetup *setup) {
    Four *four = state;
    four->mover = game_first_seat(setup, SEAT_COUNT);
}

static bool holds(const Four *four, int seat, int col, int row) {
    return col >= 0 && col < COLS && row >= 0 && row < four->heights[col] && four->discs[col][row] == seat;
}

// How many of that disc's colour follow it in one direction.
static int run(const Four *four, int col, int row, int right, int up) {
    int length = 0;
    while (holds(four, four->discs[col][row], col + right * (length + 1), row + up * (length + 1)))
        length++;
    return length;
}

static bool is_in_line(const Four *four, int col, int row) {
    static const int WAYS[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        int right = WAYS[i][0];
        int up = WAYS[i][1];
        if (run(four, col, row, right, up) + 1 + run(four, col, row, -right, -up) >= LINE)
            return true;
    }
    return false;
}

static bool has_line(const Four *four, int seat) {
    for (int col = 0; col < COLS; col++)
        for (int row = 0; row < ROWS; row++)
            if (holds(four, seat, col, row) && is_in_line(four, col, row))
                return true;
    return false;
}

static GameEffect apply(void *state, const GameAction *action, int seat, JsonOut *events, Fault *fault) {
    Four *four = state;
    int col = action->values[0];
    if (four->heights[col] == ROWS)
        return game_refuse(fault, "column_full", "That column is full.");
    int row = four->heights[col]++;
    four->discs[col][row] = seat;
    four->count++;
    four->mover = (seat + 1) % SEAT_COUNT;
    GAME_EVENT(events, "dropped", GAME_TEXT("seat", SEATS[seat]), GAME_INT("col", col), GAME_INT("row", row));
    return GAME_SHOWN;
}

static SeatSet waits_for(const void *state) {
    const Four *four = state;
    bool is_over = has_line(four, BLUE) || has_line(four, RED) || four->count == COLS * ROWS;
    return is_over ? 0 : seat_bit(four->mover);
}

static void outcome(const void *state, GameOutcome *result) {
    int points[] = {[BLUE] = has_line(state, BLUE), [RED] = has_line(state, RED)};
    game_rank(result, points, SEAT_COUNT);
    result->cause = points[BLUE] || points[RED] ? "four" : "full";
}

static void write_state(const void *state, JsonOut *out) {
    const Four *four = state;
    out_array(out, "columns");
    for (int col = 0; col < COLS; col++) {
        out_array(out, NULL);
        for (int row = 0; row < four->heights[col]; row++) {
            out_object(out, NULL);
            out_string(out, "seat", SEATS[four->discs[col][row]]);
            out_bool(out, "wins", is_in_line(four, col, row));
            out_object_end(out);
        }
        out_array_end(out);
    }
    out_array_end(out);
}

const Game GAME_TABLE = {
    .name = GAME_NAME,
    .rules = 1,
    .state_size = sizeof(Four),
    .seats = GAME_ALL(SEATS),
    .action_kinds = GAME_ALL(KINDS),
    .fields = GAME_ALL(FIELDS),
    .start = start,
    .apply = apply,
    .write_state = write_state,
    .outcome = outcome,
    .turns = &(const GameTurns){.waits_for = waits_for},
    .matches = &(const GameMatches){0},
};
