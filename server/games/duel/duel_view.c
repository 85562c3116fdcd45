#include "games/duel/duel_view.h"

#include "games/srpg/srpg_field_view.h"
#include "games/srpg/srpg_level.h"

const char *const DUEL_SIDE_NAMES[DUEL_SIDE_COUNT] = {[DUEL_BLUE] = "blue", [DUEL_RED] = "red"};
const char *const DUEL_STRENGTH_NAMES[DUEL_STRENGTH_COUNT] = {[DUEL_EASY] = "easy", [DUEL_HARD] = "hard"};
const char *const DUEL_CAUSE_NAMES[DUEL_CAUSE_COUNT] = {
    [DUEL_BY_LEADER] = "leader_fell",
    [DUEL_BY_FLAG] = "flag",
    [DUEL_BY_TURN_LIMIT] = "turn_limit",
};

static const char *const STATUS_NAMES[] = {
    [DUEL_DEPLOYING] = "deploying", [DUEL_PLAYING] = "playing", [DUEL_OVER] = "over"};

static void write_side(JsonOut *out, const char *key, int side) {
    if (side == DUEL_NOBODY)
        out_null(out, key);
    else
        out_string(out, key, DUEL_SIDE_NAMES[side]);
}

static void write_cells(JsonOut *out, const char *key, const Cell *cells, int count) {
    out_array(out, key);
    for (int i = 0; i < count; i++)
        out_cell(out, NULL, cells[i]);
    out_array_end(out);
}

static void write_ground(const SrpgMap *map, const DuelGround *ground, JsonOut *out) {
    srpg_write_map(map, out);
    out_object(out, "zones");
    for (int side = 0; side < DUEL_SIDE_COUNT; side++) {
        Cell cells[DUEL_MAX_CELLS];
        write_cells(out, DUEL_SIDE_NAMES[side], cells, duel_list_zone(&ground->zones[side], cells));
    }
    out_object_end(out);
    write_cells(out, "flags", ground->flags, ground->flag_count);
}

void duel_write_choices(JsonOut *out) {
    out_object(out, "level");
    srpg_write_level_limits(out);
    out_int(out, "least_zone_cells", DUEL_ARMY_SIZE);
    out_int(out, "most_flags", DUEL_MAX_FLAGS);
    out_object_end(out);
    out_array(out, "arenas");
    for (int i = 0; i < DUEL_ARENA_COUNT; i++) {
        SrpgMap map;
        DuelGround ground;
        duel_lay_out(&DUEL_ARENAS[i], &map, &ground);
        out_object(out, NULL);
        out_int(out, "arena", i + 1);
        out_string(out, "name", DUEL_ARENAS[i].name);
        write_ground(&map, &ground, out);
        out_object_end(out);
    }
    out_array_end(out);
}

void duel_write_army(const DuelArmy *army, const char *key, JsonOut *out) {
    out_array(out, key);
    for (int i = 0; i < army->count && i < DUEL_ARMY_SIZE; i++) {
        out_object(out, NULL);
        out_string(out, "class", SRPG_CLASSES[army->units[i].class_id].name);
        out_cell(out, "at", army->units[i].at);
        out_bool(out, "leader", army->units[i].is_leader);
        out_object_end(out);
    }
    out_array_end(out);
}

// All that stays the same through a round.
static void write_setting(const DuelState *state, JsonOut *out) {
    const DuelSetup *setup = &state->setup;
    if (setup->arena) {
        out_int(out, "arena", setup->arena - DUEL_ARENAS + 1);
        out_string(out, "arena_name", setup->arena->name);
    } else {
        out_null(out, "arena");
        out_null(out, "arena_name");
    }
    srpg_write_title(&state->title, out);
    out_int(out, "arena_count", DUEL_ARENA_COUNT);
    write_ground(&state->field.map, &state->ground, out);
    srpg_write_terrain(out);
    srpg_write_classes(out);
    out_object(out, "leader_bonus");
    out_int(out, "hp", SRPG_LEADER_BONUS.hp);
    out_int(out, "attack", SRPG_LEADER_BONUS.attack);
    out_int(out, "defence", SRPG_LEADER_BONUS.defence);
    out_object_end(out);
    out_int(out, "army_size", DUEL_ARMY_SIZE);
    out_int(out, "most_of_a_class", DUEL_MOST_OF_A_CLASS);
    out_int(out, "points_to_win", DUEL_POINTS_TO_WIN);
    out_int(out, "turn_limit", DUEL_TURN_LIMIT);
    if (setup->bot == DUEL_NOBODY)
        out_null(out, "strength");
    else
        out_string(out, "strength", DUEL_STRENGTH_NAMES[setup->strength]);
    write_side(out, "first", (int)setup->first);
}

static void write_progress(const DuelState *state, JsonOut *out) {
    write_side(out, "to_move", duel_to_move(state));
    out_int(out, "turn", state->this_turn.number ? state->this_turn.number : 1);
    out_object(out, "deployed");
    for (int side = 0; side < DUEL_SIDE_COUNT; side++)
        out_bool(out, DUEL_SIDE_NAMES[side], state->has_deployed[side]);
    out_object_end(out);
    out_object(out, "points");
    for (int side = 0; side < DUEL_SIDE_COUNT; side++)
        out_int(out, DUEL_SIDE_NAMES[side], state->points[side]);
    out_object_end(out);
    out_array(out, "flag_holders");
    for (int flag = 0; flag < state->ground.flag_count; flag++)
        write_side(out, NULL, duel_holder(&state->field, state->ground.flags[flag]));
    out_array_end(out);
}

static void write_unit(const DuelState *state, const SrpgUnit *unit, JsonOut *out) {
    SrpgRange range;
    srpg_shown_range(&state->field, unit, state->status == DUEL_PLAYING, &range);
    out_object(out, NULL);
    srpg_write_identity(unit, DUEL_SIDE_NAMES[unit->side], out);
    out_int(out, "speed", unit->speed);
    srpg_write_fighter(&state->field, unit, out);
    out_bool(out, "acted", unit->has_acted);
    srpg_write_openings(&state->field, unit, &range, out);
    srpg_write_range(&state->field, unit, &range, out);
    out_object_end(out);
}

static void write_units(const DuelState *state, JsonOut *out) {
    const SrpgUnit *units = state->field.units;
    out_array(out, "units");
    for (int id = 0; id < DUEL_UNIT_COUNT; id++)
        if (units[id].hp > 0)
            write_unit(state, &units[id], out);
    out_array_end(out);
    out_array(out, "fallen");
    for (int id = 0; id < DUEL_UNIT_COUNT; id++) {
        if (units[id].hp > 0 || state->this_turn.number == 0)
            continue;
        out_object(out, NULL);
        srpg_write_identity(&units[id], DUEL_SIDE_NAMES[units[id].side], out);
        out_bool(out, "leader", units[id].is_leader);
        out_object_end(out);
    }
    out_array_end(out);
}

static void write_order_events(const SrpgField *field, const SrpgEvent *events, int count, JsonOut *out) {
    for (int i = 0; i < count; i++) {
        out_object(out, NULL);
        srpg_write_order_event(field, &events[i], out);
        out_object_end(out);
    }
}

static void write_turn(const SrpgField *field, const DuelTurn *turn, const char *key, JsonOut *out) {
    if (turn->number == 0) {
        out_null(out, key);
        return;
    }
    out_object(out, key);
    write_side(out, "side", (int)turn->side);
    out_int(out, "turn", turn->number);
    out_array(out, "events");
    write_order_events(field, turn->events, turn->event_count, out);
    out_array_end(out);
    out_object_end(out);
}

const char *duel_status_name(const DuelState *state) {
    return STATUS_NAMES[state->status];
}

void duel_write_state(const DuelState *state, JsonOut *out) {
    out_string(out, "status", duel_status_name(state));
    write_setting(state, out);
    write_progress(state, out);
    if (state->status == DUEL_DEPLOYING && state->viewer != DUEL_NOBODY &&
        !state->has_deployed[state->viewer])
        duel_write_army(&state->ground.suggested[state->viewer], "suggested", out);
    write_units(state, out);
    write_turn(&state->field, &state->last_turn, "last_turn", out);
    write_turn(&state->field, &state->this_turn, "this_turn", out);
}

static void open_event(JsonOut *out, const char *kind) {
    out_object(out, NULL);
    out_string(out, "kind", kind);
}

static void write_turn_event(const DuelState *state, const char *kind, const char *key, int number,
                             JsonOut *out) {
    open_event(out, kind);
    write_side(out, "side", (int)state->this_turn.side);
    out_int(out, key, number);
    out_object_end(out);
}

void duel_write_events(const DuelState *state, SrpgSide side, const DuelEvents *events, JsonOut *out) {
    if (events->has_deployed) {
        open_event(out, "deployed");
        write_side(out, "side", (int)side);
        out_object_end(out);
    }
    if (events->has_revealed) {
        open_event(out, "armies_revealed");
        out_object_end(out);
    }
    write_order_events(&state->field, events->order.events, events->order.count, out);
    if (events->has_begun_turn)
        write_turn_event(state, "turn_began", "turn", state->this_turn.number, out);
    if (events->has_scored)
        write_turn_event(state, "point_scored", "points", state->points[state->this_turn.side], out);
    if (events->has_ended) {
        open_event(out, "ended");
        out_string(out, "cause", DUEL_CAUSE_NAMES[state->cause]);
        write_side(out, "winner", state->winner);
        out_object_end(out);
    }
}
