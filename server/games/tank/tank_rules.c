#include "games/tank/tank_rules.h"

#include "games/tank/tank_search.h"

static void emit(TankEvents *events, TankEvent event) {
    events->list[events->count++] = event;
}

static TankMove reversed(TankMove move) {
    return (TankMove){move.to, move.from};
}

TankState tank_start(TankLevel level, int bot, int distance, uint32_t seed) {
    const TankBoard *board = tank_level_board(level);
    TankPosition start = distance ? tank_pick_position(tank_named_table(tank_board_id(board)), distance, seed)
                                  : tank_opening(board);
    return (TankState){
        .level = level,
        .start = start,
        .position = start,
        .status = TANK_PLAYING,
        .bot = bot,
        .par = distance ? distance : board->par,
    };
}

uint32_t tank_seed_with_a_move(TankBoardId board, int bot, uint32_t seed) {
    enum { MOST_TRIES = 64 }; // a board need not have such a start
    for (int i = 0; i < MOST_TRIES && (int)tank_pick_position(tank_named_table(board), 1, seed).turn == bot;
         i++)
        seed++;
    return seed;
}

bool tank_is_over(const TankState *state) {
    return state->status == TANK_SOLVED || state->status == TANK_GAVE_UP;
}

static TankVerdict check_drive(const TankPosition *position, Cell from_cell, Cell to_cell) {
    if (!tank_on_board(position->board, from_cell) || !tank_on_board(position->board, to_cell))
        return TANK_OFF_BOARD;
    TankPlace from = tank_place(from_cell);
    TankPlaces to = tank_bit(tank_place(to_cell));
    if (tank_places_of(position, tank_other_side(position->turn)) & tank_bit(from))
        return TANK_ENEMY_TANK;
    if (!(tank_places_of(position, position->turn) & tank_bit(from)))
        return TANK_NO_TANK;
    if (!(tank_rays(position->board, from, 0) & to))
        return TANK_NOT_DIAGONAL;
    return tank_reach(position, from) & to ? TANK_ACCEPTED : TANK_BLOCKED;
}

static void count_move(TankState *state, TankMove move, TankEvents *events) {
    state->position = tank_after(&state->position, move);
    state->is_hinted = state->is_unfinished = false;
    state->history[state->moves++ % TANK_UNDO_DEPTH] = move;
    if (state->undoable < TANK_UNDO_DEPTH)
        state->undoable++;

    TankMove replies[TANK_MAX_MOVES];
    if (tank_is_solved(&state->position)) {
        state->status = TANK_SOLVED;
        emit(events, (TankEvent){.kind = TANK_EVENT_SOLVED});
    } else if (tank_safe_moves(&state->position, replies) == 0) {
        state->status = TANK_STUCK;
        emit(events, (TankEvent){.kind = TANK_EVENT_STUCK, .side = state->position.turn});
    }
}

static TankVerdict drive(TankState *state, const TankAction *action, TankSide side, TankEvents *events) {
    if (state->status != TANK_PLAYING)
        return TANK_WRONG_STATUS;
    if (side != state->position.turn)
        return TANK_WRONG_TURN;
    TankVerdict verdict = check_drive(&state->position, action->from, action->to);
    if (verdict != TANK_ACCEPTED)
        return verdict;

    TankMove move = {tank_place(action->from), tank_place(action->to)};
    emit(events, (TankEvent){.kind = TANK_EVENT_MOVED, .side = side, .move = move});
    TankPlaces enemies = tank_places_of(&state->position, tank_other_side(side));
    TankPlaces shooters = tank_rays(state->position.board, move.to, enemies) & enemies;
    if (shooters) {
        emit(events, (TankEvent){.kind = TANK_EVENT_SHOT, .move = move, .shooters = shooters});
        emit(events, (TankEvent){.kind = TANK_EVENT_RETURNED, .side = side, .move = reversed(move)});
    } else
        count_move(state, move, events);
    return TANK_ACCEPTED;
}

static TankVerdict hint(TankState *state) {
    if (state->status != TANK_PLAYING)
        return TANK_WRONG_STATUS;
    state->is_hinted = state->is_unfinished = true;
    return TANK_ACCEPTED;
}

int tank_undo_length(const TankState *state) {
    bool bot_moved_last = state->bot == (int)tank_other_side(state->position.turn);
    int length = bot_moved_last ? 2 : 1;
    return !tank_is_over(state) && length <= state->undoable ? length : 0;
}

static TankVerdict undo(TankState *state, TankEvents *events) {
    int length = tank_undo_length(state);
    if (length == 0)
        return TANK_NOTHING_TO_UNDO;
    for (int i = 0; i < length; i++) {
        TankMove back = reversed(state->history[--state->moves % TANK_UNDO_DEPTH]);
        state->undoable--;
        state->position = tank_after(&state->position, back);
        emit(events, (TankEvent){.kind = TANK_EVENT_UNDONE, .side = state->position.turn, .move = back});
    }
    state->status = TANK_PLAYING;
    state->is_hinted = state->is_unfinished = false;
    return TANK_ACCEPTED;
}

TankVerdict tank_apply(TankState *state, const TankAction *action, TankSide side, TankEvents *events) {
    events->count = 0;
    if (tank_is_over(state))
        return TANK_WRONG_STATUS;
    switch (action->kind) {
    case TANK_MOVE:
        return drive(state, action, side, events);
    case TANK_HINT:
        return hint(state);
    case TANK_UNDO:
        return undo(state, events);
    default:
        state->status = TANK_GAVE_UP;
        state->is_unfinished = true;
        return TANK_ACCEPTED;
    }
}

void tank_finish(TankState *state, TankEvents *events) {
    state->is_unfinished = false;
    if (state->status == TANK_GAVE_UP) {
        tank_find_way(&state->start, state->solution, TANK_MAX_PAR);
        emit(events, (TankEvent){.kind = TANK_EVENT_GAVE_UP});
    } else {
        state->hint.moves_left = tank_find_way(&state->position, &state->hint.move, 1);
        emit(events, (TankEvent){.kind = TANK_EVENT_HINT});
    }
}
