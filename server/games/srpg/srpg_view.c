#include "games/srpg/srpg_view.h"

#include "games/srpg/srpg_field_view.h"
#include "games/srpg/srpg_winnable.h"

const char *const SRPG_MODE_NAMES[SRPG_MODE_COUNT] = {"explore", "battle"};

const char *const SRPG_SIDE_NAMES[SRPG_SIDE_COUNT] = {[SRPG_PLAYER] = "player", [SRPG_ENEMY] = "enemy"};
static const char *const STATUS_NAMES[] = {
    [SRPG_PLAYING] = "playing", [SRPG_WON] = "won", [SRPG_LOST] = "lost"};
const char *const SRPG_STANCE_NAMES[SRPG_STANCE_COUNT] = {
    [SRPG_ADVANCE] = "advance", [SRPG_WAIT] = "wait", [SRPG_HOLD] = "hold"};

const char *const SRPG_OBJECTIVE_NAMES[SRPG_OBJECTIVE_COUNT] = {
    [SRPG_ROUT] = "rout",
    [SRPG_DEFEAT_LEADER] = "defeat_leader",
    [SRPG_SEIZE] = "seize",
};

static const char *const CAUSE_NAMES[] = {
    [SRPG_BY_ROUT] = "rout",
    [SRPG_BY_LEADER] = "leader_fell",
    [SRPG_BY_SEIZING] = "seized",
};

static void write_objective(const SrpgState *state, JsonOut *out) {
    out_object(out, "objective");
    out_string(out, "kind", SRPG_OBJECTIVE_NAMES[state->objective]);
    if (state->objective == SRPG_SEIZE)
        out_cell(out, "at", state->goal);
    if (state->objective == SRPG_DEFEAT_LEADER)
        out_int(out, "unit", srpg_find_leader(&state->field, SRPG_ENEMY)->id);
    out_object_end(out);
}

static void write_battle(const SrpgState *state, JsonOut *out) {
    if (state->scenario) {
        out_int(out, "scenario", state->scenario - SRPG_SCENARIOS + 1);
        out_string(out, "scenario_name", state->scenario->name);
    } else {
        out_null(out, "scenario");
        out_null(out, "scenario_name");
    }
    out_int(out, "scenario_count", SRPG_SCENARIO_COUNT);
    write_objective(state, out);
    out_int(out, "turn", state->turn);
    out_int(out, "losses", srpg_losses(state));
    if (srpg_is_hopeless(state))
        out_bool(out, "hopeless", true);
    srpg_write_classes(out);
}

static void write_fighter(const SrpgField *field, const SrpgUnit *unit, const SrpgRange *range,
                          JsonOut *out) {
    srpg_write_fighter(field, unit, out);
    out_bool(out, "acted", unit->side == SRPG_PLAYER && unit->has_acted);
    if (unit->side == SRPG_ENEMY)
        out_string(out, "stance", SRPG_STANCE_NAMES[unit->stance]);
    if (unit->stance == SRPG_WAIT && unit->advances_on != SRPG_NEVER)
        out_int(out, "advances_on", unit->advances_on);
    srpg_write_openings(field, unit, range, out);
}

static void write_unit(const SrpgState *state, const SrpgUnit *unit, JsonOut *out) {
    SrpgRange range;
    srpg_shown_range(&state->field, unit, state->status == SRPG_PLAYING, &range);
    out_object(out, NULL);
    srpg_write_identity(unit, SRPG_SIDE_NAMES[unit->side], out);
    out_int(out, "speed", unit->speed);
    if (state->is_battle)
        write_fighter(&state->field, unit, &range, out);
    srpg_write_range(&state->field, unit, &range, out);
    out_object_end(out);
}

const char *srpg_status_name(const SrpgState *state) {
    return STATUS_NAMES[state->status];
}

void srpg_write_state(const SrpgState *state, JsonOut *out) {
    out_string(out, "mode", SRPG_MODE_NAMES[state->is_battle ? SRPG_BATTLE : SRPG_EXPLORE]);
    out_string(out, "status", STATUS_NAMES[state->status]);
    srpg_write_title(&state->title, out);
    srpg_write_map(&state->field.map, out);
    srpg_write_terrain(out);
    if (state->is_battle)
        write_battle(state, out);
    out_array(out, "units");
    for (int id = 0; id < state->field.unit_count; id++)
        if (state->field.units[id].hp > 0)
            write_unit(state, &state->field.units[id], out);
    out_array_end(out);
}

static void write_event_fields(const SrpgState *state, const SrpgEvent *event, JsonOut *out) {
    switch (event->kind) {
    case SRPG_EVENT_TURN_BEGAN:
        out_string(out, "kind", "turn_began");
        out_string(out, "side", SRPG_SIDE_NAMES[event->turn.side]);
        out_int(out, "turn", event->turn.number);
        break;
    case SRPG_EVENT_WON:
    case SRPG_EVENT_LOST:
        out_string(out, "kind", event->kind == SRPG_EVENT_WON ? "won" : "lost");
        out_string(out, "cause", CAUSE_NAMES[event->cause]);
        out_int(out, "turns", state->turn);
        out_int(out, "losses", srpg_losses(state));
        break;
    default:
        srpg_write_order_event(&state->field, event, out);
    }
}

void srpg_write_events(const SrpgState *state, const SrpgEvents *events, JsonOut *out) {
    for (int i = 0; i < events->count; i++) {
        out_object(out, NULL);
        write_event_fields(state, &events->list[i], out);
        out_object_end(out);
    }
}
