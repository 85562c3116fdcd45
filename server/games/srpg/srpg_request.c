#include "games/srpg/srpg_request.h"

enum { NOBODY = -1 };

static const struct {
    FaultCode code;
    const char *reason;
    const char *message;
} REFUSALS[] = {
    [SRPG_NOT_IN_MODE] = {FAULT_BAD_ACTION, "wrong_mode", "Only a battle has turns."},
    [SRPG_WRONG_STATUS] = {FAULT_GAME_OVER, "status", "The battle is over."},
    [SRPG_NO_UNIT] = {FAULT_ILLEGAL_MOVE, "no_unit", "No such unit is on the map."},
    [SRPG_ENEMY_UNIT] = {FAULT_ILLEGAL_MOVE, "enemy_unit", "That unit belongs to the enemy."},
    [SRPG_ALREADY_ACTED] = {FAULT_ILLEGAL_MOVE, "already_acted", "That unit has acted in this turn."},
    [SRPG_OFF_BOARD] = {FAULT_ILLEGAL_MOVE, "off_board", "That cell is off the map."},
    [SRPG_OCCUPIED] = {FAULT_ILLEGAL_MOVE, "occupied", "Another unit stands on that cell."},
    [SRPG_BAD_TERRAIN] = {FAULT_ILLEGAL_MOVE, "impassable", "The unit cannot enter that terrain."},
    [SRPG_NO_PATH] = {FAULT_ILLEGAL_MOVE, "no_path", "Every way to that cell is barred."},
    [SRPG_TOO_FAR] = {FAULT_ILLEGAL_MOVE, "too_far", "That cell costs more than the unit's speed."},
    [SRPG_NO_TARGET] = {FAULT_ILLEGAL_MOVE, "no_target", "No such target is on the map."},
    [SRPG_FRIENDLY_TARGET] = {FAULT_ILLEGAL_MOVE, "friendly_target", "The target is on the unit's side."},
    [SRPG_OUT_OF_REACH] = {FAULT_ILLEGAL_MOVE, "out_of_reach", "The target is out of reach from there."},
};

bool srpg_read_id(const json_t *json, const char *field, int *id, Fault *fault) {
    int64_t integer = 0;
    if (!in_integer(in_field(json, field), &integer))
        return fault_expected(fault, FAULT_BAD_ACTION, field, "a unit's id, an integer");
    *id = integer >= 0 && integer < SRPG_MAX_UNITS ? (int)integer : NOBODY;
    return true;
}

bool srpg_read_cell(const json_t *json, const char *field, Cell *cell, Fault *fault) {
    return in_cell(in_field(json, field), cell) ||
           fault_expected(fault, FAULT_BAD_ACTION, field, "a cell, [row, col]");
}

bool srpg_read_order(const json_t *json, SrpgOrder *order, Fault *fault) {
    *order = (SrpgOrder){.has_target = in_field(json, "target") != NULL};
    return srpg_read_id(json, "unit", &order->unit, fault) && srpg_read_cell(json, "to", &order->to, fault) &&
           (!order->has_target || srpg_read_id(json, "target", &order->target, fault));
}

void srpg_write_order(const SrpgOrder *order, JsonOut *out) {
    out_int(out, "unit", order->unit);
    out_cell(out, "to", order->to);
    if (order->has_target)
        out_int(out, "target", order->target);
}

bool srpg_is_accepted(SrpgVerdict verdict, Fault *fault) {
    return verdict == SRPG_ACCEPTED || fault_set(fault, REFUSALS[verdict].code, REFUSALS[verdict].reason,
                                                 "%s", REFUSALS[verdict].message);
}

const char *srpg_reason(SrpgVerdict verdict) {
    return REFUSALS[verdict].reason;
}
