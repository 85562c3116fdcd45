#include "games/srpg/srpg_view.h"

const char *const SRPG_MODE_NAMES[SRPG_MODE_COUNT] = {"explore", "battle"};

static const char *const TERRAIN_NAMES[] = {"road", "grass", "forest", "sand", "mountain", "water"};
static const char *const SIDE_NAMES[] = {[SRPG_PLAYER] = "player", [SRPG_ENEMY] = "enemy"};
static const char *const STATUS_NAMES[] = {
    [SRPG_PLAYING] = "playing", [SRPG_WON] = "won", [SRPG_LOST] = "lost"};
static const char *const STANCE_NAMES[] = {
    [SRPG_ADVANCE] = "advance", [SRPG_WAIT] = "wait", [SRPG_HOLD] = "hold"};

static const char *const OBJECTIVE_NAMES[] = {
    [SRPG_ROUT] = "rout",
    [SRPG_DEFEAT_LEADER] = "defeat_leader",
    [SRPG_SEIZE] = "seize",
};

static const char *const CAUSE_NAMES[] = {
    [SRPG_BY_ROUT] = "rout",
    [SRPG_BY_LEADER] = "leader_fell",
    [SRPG_BY_SEIZING] = "seized",
};

static const char *const EVENT_NAMES[] = {
    [SRPG_EVENT_MOVED] = "unit_moved", [SRPG_EVENT_STRUCK] = "unit_struck",
    [SRPG_EVENT_FELL] = "unit_fell",   [SRPG_EVENT_TURN_BEGAN] = "turn_began",
    [SRPG_EVENT_WON] = "won",          [SRPG_EVENT_LOST] = "lost",
};

static void write_map(const SrpgMap *map, JsonOut *out) {
    out_array(out, "map");
    for (int row = 0; row < map->rows; row++) {
        char digits[SRPG_MAX_SIZE];
        for (int col = 0; col < map->cols; col++)
            digits[col] = (char)('0' + map->terrain[row][col]);
        out_string_n(out, NULL, digits, (size_t)map->cols);
    }
    out_array_end(out);
}

static void write_terrain(JsonOut *out) {
    out_array(out, "terrain");
    for (int terrain = 0; terrain < SRPG_TERRAIN_COUNT; terrain++) {
        out_object(out, NULL);
        out_string(out, "name", TERRAIN_NAMES[terrain]);
        out_int(out, "cost", SRPG_CLASSES[SRPG_SOLDIER].costs[terrain]);
        out_int(out, "cover", SRPG_COVER[terrain]);
        out_object_end(out);
    }
    out_array_end(out);
}

static void write_arms(SrpgStrength strength, SrpgReach reach, JsonOut *out) {
    out_int(out, "attack", strength.attack);
    out_int(out, "defence", strength.defence);
    out_array(out, "reach");
    out_int(out, NULL, reach.least);
    out_int(out, NULL, reach.most);
    out_array_end(out);
}

static void write_class(const SrpgClass *class, JsonOut *out) {
    out_object(out, NULL);
    out_string(out, "name", class->name);
    out_int(out, "hp", class->strength.hp);
    write_arms(class->strength, class->reach, out);
    out_int(out, "speed", class->speed);
    out_array(out, "costs");
    for (int terrain = 0; terrain < SRPG_TERRAIN_COUNT; terrain++) {
        if (class->costs[terrain] == SRPG_IMPASSABLE)
            out_null(out, NULL);
        else
            out_int(out, NULL, class->costs[terrain]);
    }
    out_array_end(out);
    out_bool(out, "takes_cover", class->takes_cover);
    out_object_end(out);
}

static void write_objective(const SrpgState *state, JsonOut *out) {
    SrpgObjective objective = state->scenario->objective;
    out_object(out, "objective");
    out_string(out, "kind", OBJECTIVE_NAMES[objective]);
    if (objective == SRPG_SEIZE)
        out_cell(out, "at", state->scenario->goal);
    for (int id = 0; objective == SRPG_DEFEAT_LEADER && id < state->field.unit_count; id++)
        if (state->field.units[id].side == SRPG_ENEMY && state->field.units[id].is_leader)
            out_int(out, "unit", id);
    out_object_end(out);
}

static void write_battle(const SrpgState *state, JsonOut *out) {
    out_int(out, "scenario", state->scenario - SRPG_SCENARIOS + 1);
    out_string(out, "scenario_name", state->scenario->name);
    out_int(out, "scenario_count", SRPG_SCENARIO_COUNT);
    write_objective(state, out);
    out_int(out, "turn", state->turn);
    out_int(out, "losses", srpg_losses(state));
    out_array(out, "classes");
    for (int id = 0; id < SRPG_CLASS_COUNT; id++)
        write_class(&SRPG_CLASSES[id], out);
    out_array_end(out);
}

// Those cells of the range where the unit can stop, or those where it cannot.
static void write_steps(const SrpgField *field, const SrpgUnit *unit, const SrpgRange *range, bool can_stop,
                        JsonOut *out) {
    out_array(out, can_stop ? "range" : "through");
    for (int i = 0; i < range->count; i++) {
        Cell cell = srpg_cell_of(range->reached[i]);
        if (srpg_is_free_for(field, unit, cell) != can_stop)
            continue;
        out_object(out, NULL);
        out_cell(out, "at", cell);
        out_int(out, "left", unit->speed - srpg_range_cost(range, cell));
        if (srpg_is_same_cell(cell, unit->at))
            out_null(out, "via");
        else
            out_cell(out, "via", srpg_range_via(range, cell));
        out_object_end(out);
    }
    out_array_end(out);
}

static void write_attack(const SrpgField *field, const SrpgUnit *unit, const SrpgRange *range,
                         const SrpgUnit *target, JsonOut *out) {
    bool has_begun = false;
    for (int i = 0; i < range->count; i++) {
        Cell from = srpg_cell_of(range->reached[i]);
        if (!srpg_is_in_reach(unit, from, target->at) || !srpg_is_free_for(field, unit, from))
            continue;
        if (!has_begun) {
            out_object(out, NULL);
            out_int(out, "target", target->id);
            out_array(out, "from");
        }
        has_begun = true;
        out_cell(out, NULL, from);
    }
    if (has_begun) {
        out_array_end(out);
        out_object_end(out);
    }
}

static void write_fighter(const SrpgField *field, const SrpgUnit *unit, const SrpgRange *range,
                          JsonOut *out) {
    out_int(out, "hp", unit->hp);
    out_int(out, "max_hp", unit->strength.hp);
    write_arms(unit->strength, srpg_class_of(unit)->reach, out);
    out_int(out, "cover", srpg_cover_for(field, unit, unit->at));
    out_bool(out, "leader", unit->is_leader);
    out_bool(out, "acted", unit->side == SRPG_PLAYER && unit->has_acted);
    if (unit->side == SRPG_ENEMY)
        out_string(out, "stance", STANCE_NAMES[unit->stance]);
    if (unit->stance == SRPG_WAIT)
        out_int(out, "advances_on", unit->advances_on);
    write_steps(field, unit, range, false, out);
    out_array(out, "attacks");
    for (int id = 0; id < field->unit_count; id++)
        if (srpg_is_foe(unit, &field->units[id]))
            write_attack(field, unit, range, &field->units[id], out);
    out_array_end(out);
}

static void write_unit(const SrpgState *state, const SrpgUnit *unit, JsonOut *out) {
    SrpgRange range;
    range.count = 0;
    if (state->status == SRPG_PLAYING && !unit->has_acted) {
        srpg_unit_range(&state->field, unit, unit->speed, &range);
        srpg_range_sort(&range);
    }
    out_object(out, NULL);
    out_int(out, "id", unit->id);
    out_string(out, "side", SIDE_NAMES[unit->side]);
    out_string(out, "class", srpg_class_of(unit)->name);
    out_cell(out, "at", unit->at);
    out_int(out, "speed", unit->speed);
    if (state->scenario)
        write_fighter(&state->field, unit, &range, out);
    write_steps(&state->field, unit, &range, true, out);
    out_object_end(out);
}

const char *srpg_status_name(const SrpgState *state) {
    return STATUS_NAMES[state->status];
}

void srpg_write_state(const SrpgState *state, JsonOut *out) {
    out_string(out, "mode", SRPG_MODE_NAMES[state->scenario ? SRPG_BATTLE : SRPG_EXPLORE]);
    out_string(out, "status", STATUS_NAMES[state->status]);
    write_map(&state->field.map, out);
    write_terrain(out);
    if (state->scenario)
        write_battle(state, out);
    out_array(out, "units");
    for (int id = 0; id < state->field.unit_count; id++)
        if (state->field.units[id].hp > 0)
            write_unit(state, &state->field.units[id], out);
    out_array_end(out);
}

static void write_event_fields(const SrpgState *state, const SrpgEvent *event, JsonOut *out) {
    switch (event->kind) {
    case SRPG_EVENT_MOVED:
        out_int(out, "unit", event->unit);
        out_array(out, "path");
        for (int i = 0; i < event->path.length; i++)
            out_cell(out, NULL, srpg_cell_of(event->path.cells[i]));
        out_array_end(out);
        break;
    case SRPG_EVENT_STRUCK:
        out_int(out, "unit", event->unit);
        out_int(out, "target", event->struck.target);
        out_int(out, "damage", event->struck.strike.damage);
        out_int(out, "hp", event->struck.strike.hp_left);
        out_bool(out, "counter", event->struck.is_counter);
        break;
    case SRPG_EVENT_FELL:
        out_int(out, "unit", event->unit);
        out_cell(out, "at", state->field.units[event->unit].at);
        break;
    case SRPG_EVENT_TURN_BEGAN:
        out_string(out, "side", SIDE_NAMES[event->turn.side]);
        out_int(out, "turn", event->turn.number);
        break;
    case SRPG_EVENT_WON:
    case SRPG_EVENT_LOST:
        out_string(out, "cause", CAUSE_NAMES[event->cause]);
        out_int(out, "turns", state->turn);
        out_int(out, "losses", srpg_losses(state));
        break;
    }
}

void srpg_write_events(const SrpgState *state, const SrpgEvents *events, JsonOut *out) {
    for (int i = 0; i < events->count; i++) {
        out_object(out, NULL);
        out_string(out, "kind", EVENT_NAMES[events->list[i].kind]);
        write_event_fields(state, &events->list[i], out);
        out_object_end(out);
    }
}
