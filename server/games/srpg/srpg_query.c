#include "games/srpg/srpg_query.h"

#include "base/memory.h"

enum { TARGETS, FORECAST, THREATS, ROUTE };
static const char *const QUERY_NAMES[] = {
    [TARGETS] = "targets",
    [FORECAST] = "forecast",
    [THREATS] = "threats",
    [ROUTE] = "route",
};

// NULL, with a fault, if there is none.
static const SrpgUnit *find_unit(const SrpgField *field, int id, Fault *fault) {
    const SrpgUnit *unit = srpg_find_unit(field, id);
    srpg_is_accepted(unit ? SRPG_ACCEPTED : SRPG_NO_UNIT, fault);
    return unit;
}

// The unit of a query, and the cell of its range that it would attack from; or NULL, with a fault.
static const SrpgUnit *read_attacker(const SrpgField *field, const json_t *query, Cell *from, Fault *fault) {
    int id = 0;
    bool has_from = in_field(query, "from") != NULL;
    if (!srpg_read_id(query, "unit", &id, fault) || (has_from && !srpg_read_cell(query, "from", from, fault)))
        return NULL;
    const SrpgUnit *unit = find_unit(field, id, fault);
    if (!unit)
        return NULL;
    if (!has_from)
        *from = unit->at;
    SrpgRange range;
    return srpg_is_accepted(srpg_check_move(field, unit, *from, &range), fault) ? unit : NULL;
}

static void write_strike(JsonOut *out, const char *key, SrpgStrike strike) {
    out_object(out, key);
    out_int(out, "damage", strike.damage);
    out_int(out, "hp", strike.hp_left);
    out_int(out, "attack", strike.attack);
    out_int(out, "defence", strike.defence);
    out_int(out, "cover", strike.cover);
    out_object_end(out);
}

static void write_forecast(const SrpgField *field, const SrpgUnit *unit, Cell from, int target,
                           JsonOut *out) {
    SrpgForecast forecast = srpg_forecast(field, unit, from, &field->units[target]);
    out_int(out, "target", target);
    write_strike(out, "strike", forecast.strike);
    if (forecast.has_counter)
        write_strike(out, "counter", forecast.counter);
    else
        out_null(out, "counter");
}

static bool answer_targets(const SrpgField *field, const json_t *query, JsonOut *out, Fault *fault) {
    Cell from = {0};
    const SrpgUnit *unit = read_attacker(field, query, &from, fault);
    if (!unit)
        return false;
    out_array(out, "targets");
    for (int target = 0; target < field->unit_count; target++) {
        if (srpg_check_attack(field, unit, from, target) != SRPG_ACCEPTED)
            continue;
        out_object(out, NULL);
        write_forecast(field, unit, from, target, out);
        out_object_end(out);
    }
    out_array_end(out);
    return true;
}

static bool answer_forecast(const SrpgField *field, const json_t *query, JsonOut *out, Fault *fault) {
    int target = 0;
    Cell from = {0};
    if (!srpg_read_id(query, "target", &target, fault))
        return false;
    const SrpgUnit *unit = read_attacker(field, query, &from, fault);
    if (!unit || !srpg_is_accepted(srpg_check_attack(field, unit, from, target), fault))
        return false;
    write_forecast(field, unit, from, target, out);
    return true;
}

static void write_threat(JsonOut *out, Cell cell, uint32_t by) {
    out_object(out, NULL);
    out_cell(out, "at", cell);
    out_array(out, "by");
    for (unsigned id = 0; id < SRPG_MAX_UNITS; id++)
        if (by >> id & 1U)
            out_int(out, NULL, id);
    out_array_end(out);
    out_object_end(out);
}

static bool answer_threats(const SrpgField *field, SrpgSide foe, const json_t *query, JsonOut *out,
                           Fault *fault) {
    SrpgField considered = *field;
    if (in_field(query, "without")) {
        int id = 0;
        if (!srpg_read_id(query, "without", &id, fault) || !find_unit(field, id, fault))
            return false;
        considered.units[id].hp = 0;
    }
    SrpgThreats threats;
    srpg_find_threats(&considered, foe, &threats);
    out_array(out, "cells");
    for (int row = 0; row < field->map.rows; row++)
        for (int col = 0; col < field->map.cols; col++)
            if (threats.by[row][col])
                write_threat(out, (Cell){row, col}, threats.by[row][col]);
    out_array_end(out);
    return true;
}

static bool answer_route(const SrpgField *field, const json_t *query, JsonOut *out, Fault *fault) {
    int id = 0;
    Cell to = {0};
    if (!srpg_read_id(query, "unit", &id, fault) || !srpg_read_cell(query, "to", &to, fault))
        return false;
    const SrpgUnit *unit = find_unit(field, id, fault);
    if (!unit)
        return false;
    SrpgRange range;
    SrpgVerdict verdict = srpg_check_move(field, unit, to, &range);
    if (srpg_range_has(&range, to))
        out_int(out, "cost", srpg_range_cost(&range, to));
    else
        out_null(out, "cost");
    if (verdict == SRPG_ACCEPTED)
        out_null(out, "reason");
    else
        out_string(out, "reason", srpg_reason(verdict));
    return true;
}

bool srpg_answer(const SrpgField *field, SrpgSide foe, const json_t *query, JsonOut *out, Fault *fault) {
    switch (in_choice(in_field(query, "kind"), QUERY_NAMES, COUNT_OF(QUERY_NAMES))) {
    case TARGETS:
        return answer_targets(field, query, out, fault);
    case FORECAST:
        return answer_forecast(field, query, out, fault);
    case THREATS:
        return answer_threats(field, foe, query, out, fault);
    case ROUTE:
        return answer_route(field, query, out, fault);
    default:
        return fault_expected(fault, FAULT_BAD_ACTION, "kind", "one of this game's queries");
    }
}
