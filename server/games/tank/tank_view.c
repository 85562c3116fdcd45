#include "games/tank/tank_view.h"

#include <string.h>

const char *const TANK_SIDE_NAMES[TANK_SIDE_COUNT] = {"blue", "red"};
const char *const TANK_BOARD_NAMES[TANK_CATALOGUE + 1] = {"classic", "dudeney", "catalogue"};
const char *const TANK_BAND_NAMES[TANK_BAND_COUNT] = {"easy", "medium", "hard"};

static const char *const STATUS_NAMES[] = {
    [TANK_PLAYING] = "playing",
    [TANK_STUCK] = "stuck",
    [TANK_SOLVED] = "solved",
    [TANK_GAVE_UP] = "gave_up",
};

static const char *const EVENT_NAMES[] = {
    [TANK_EVENT_MOVED] = "tank_moved",
    [TANK_EVENT_SHOT] = "tank_shot",
    [TANK_EVENT_RETURNED] = "tank_returned",
    [TANK_EVENT_SOLVED] = "solved",
    [TANK_EVENT_STUCK] = "stuck",
    [TANK_EVENT_HINT] = "hint",
    [TANK_EVENT_UNDONE] = "undone",
    [TANK_EVENT_GAVE_UP] = "gave_up",
};

static void write_cells(JsonOut *out, const char *key, TankPlaces places) {
    out_array(out, key);
    while (places)
        out_cell(out, NULL, tank_cell(tank_take_lowest(&places)));
    out_array_end(out);
}

static void write_move(JsonOut *out, TankMove move) {
    out_cell(out, "from", tank_cell(move.from));
    out_cell(out, "to", tank_cell(move.to));
}

static void begin_tank(JsonOut *out, const TankPosition *position, int index) {
    out_object(out, NULL);
    out_string(out, "side", TANK_SIDE_NAMES[tank_side_of(position, index)]);
    out_cell(out, "at", tank_cell(position->tanks[index]));
}

static void write_tanks(const TankState *state, JsonOut *out) {
    const TankPosition *position = &state->position;
    TankPlaces under_fire = tank_under_fire(position);
    out_array(out, "tanks");
    for (int i = 0; i < tank_count(position); i++) {
        bool can_drive = state->status == TANK_PLAYING && tank_side_of(position, i) == position->turn;
        TankPlaces reach = can_drive ? tank_reach(position, position->tanks[i]) : 0;
        begin_tank(out, position, i);
        write_cells(out, "safe", reach & ~under_fire);
        write_cells(out, "exposed", reach & under_fire);
        out_object_end(out);
    }
    out_array_end(out);
}

static void write_line_of_fire(JsonOut *out, TankPlace from, TankPlaces ray) {
    if (!ray)
        return;
    TankPlace end = (TankPlace)(ray < tank_bit(from) ? __builtin_ctzll(ray) : 63 - __builtin_clzll(ray));
    out_array(out, NULL);
    out_cell(out, NULL, tank_cell(from));
    out_cell(out, NULL, tank_cell(end));
    out_array_end(out);
}

static void write_fire(const TankState *state, JsonOut *out) {
    const TankPosition *position = &state->position;
    TankPlaces enemies = tank_is_over(state) ? 0 : tank_places_of(position, tank_other_side(position->turn));
    out_array(out, "fire");
    while (enemies) {
        TankPlace from = tank_take_lowest(&enemies);
        for (int direction = 0; direction < TANK_DIRECTIONS; direction++)
            write_line_of_fire(out, from, tank_ray(position->board, from, direction, 0));
    }
    out_array_end(out);
}

static void write_solution(const TankState *state, JsonOut *out) {
    out_object(out, "solution");
    out_array(out, "start");
    for (int i = 0; i < tank_count(&state->start); i++) {
        begin_tank(out, &state->start, i);
        out_object_end(out);
    }
    out_array_end(out);
    out_array(out, "moves");
    for (int i = 0; i < state->par; i++) {
        out_object(out, NULL);
        write_move(out, state->solution[i]);
        out_object_end(out);
    }
    out_array_end(out);
    out_object_end(out);
}

const char *tank_status_name(const TankState *state) {
    return STATUS_NAMES[state->status];
}

void tank_write_places(const TankBoard *board, JsonOut *out) {
    out_array(out, "places");
    for (int row = 0; row < board->rows; row++)
        out_string(out, NULL, board->places[row]);
    out_array_end(out);
}

void tank_write_goals(JsonOut *out) {
    out_object(out, "goals");
    for (TankSide side = TANK_BLUE; side < TANK_SIDE_COUNT; side++)
        out_string(out, (char[]){tank_goal_letter(side), '\0'}, TANK_SIDE_NAMES[side]);
    out_object_end(out);
}

DateText tank_date(TankLevel level) {
    DateText date = date_text((int64_t)level.number * DAY_MS);
    date.text[strcspn(date.text, "T")] = '\0';
    return date;
}

static void write_level(TankLevel level, JsonOut *out) {
    if (level.kind == TANK_PUZZLE)
        out_int(out, "puzzle", level.number);
    if (level.kind == TANK_DAILY)
        out_string(out, "daily", tank_date(level).text);
    if (level.kind == TANK_DAILY || level.kind == TANK_ENDLESS)
        out_string(out, "difficulty", TANK_BAND_NAMES[level.band]);
}

void tank_write_state(const TankState *state, JsonOut *out) {
    const TankBoard *board = state->position.board;
    out_string(out, "board", TANK_BOARD_NAMES[tank_board_id(board)]);
    write_level(state->level, out);
    out_int(out, "rows", board->rows);
    out_int(out, "cols", board->cols);
    tank_write_places(board, out);
    out_int(out, "par", state->par);
    out_string(out, "status", STATUS_NAMES[state->status]);
    out_string(out, "turn", TANK_SIDE_NAMES[state->position.turn]);
    out_int(out, "moves", state->moves);
    out_bool(out, "can_undo", tank_undo_length(state) > 0);
    write_tanks(state, out);
    write_fire(state, out);
    if (state->status == TANK_GAVE_UP)
        write_solution(state, out);
}

static void write_event_fields(const TankState *state, const TankEvent *event, JsonOut *out) {
    switch (event->kind) {
    case TANK_EVENT_MOVED:
    case TANK_EVENT_RETURNED:
    case TANK_EVENT_UNDONE:
        out_string(out, "side", TANK_SIDE_NAMES[event->side]);
        write_move(out, event->move);
        break;
    case TANK_EVENT_SHOT:
        out_cell(out, "at", tank_cell(event->move.to));
        write_cells(out, "by", event->shooters);
        break;
    case TANK_EVENT_SOLVED:
        out_int(out, "moves", state->moves);
        out_int(out, "par", state->par);
        break;
    case TANK_EVENT_STUCK:
        out_string(out, "side", TANK_SIDE_NAMES[event->side]);
        break;
    case TANK_EVENT_HINT:
        write_move(out, state->hint.move);
        out_int(out, "left", state->hint.moves_left);
        break;
    case TANK_EVENT_GAVE_UP:
        break;
    }
}

void tank_write_events(const TankState *state, const TankEvents *events, JsonOut *out) {
    for (int i = 0; i < events->count; i++) {
        out_object(out, NULL);
        out_string(out, "kind", EVENT_NAMES[events->list[i].kind]);
        write_event_fields(state, &events->list[i], out);
        out_object_end(out);
    }
}

void tank_write_under_fire(const TankState *state, JsonOut *out) {
    write_cells(out, "cells", tank_is_over(state) ? 0 : tank_under_fire(&state->position));
}

void tank_write_given_hint(const TankState *state, JsonOut *out) {
    if (!state->is_hinted || tank_is_over(state)) {
        out_null(out, "hint");
        return;
    }
    out_object(out, "hint");
    write_event_fields(state, &(TankEvent){.kind = TANK_EVENT_HINT}, out);
    out_object_end(out);
}
