// Placing units on a field and carrying out their orders, for either side. Pure. Whose turn it is, and what
// ends a battle, is the caller's to say.
#pragma once

#include "games/srpg/srpg_field.h"

enum { SRPG_EVENTS_OF_AN_ORDER = 4 }; // the move, two strikes and a fall

typedef enum { SRPG_BY_ROUT, SRPG_BY_LEADER, SRPG_BY_SEIZING } SrpgCause;

typedef enum {
    SRPG_EVENT_MOVED,
    SRPG_EVENT_STRUCK,
    SRPG_EVENT_FELL,
    // No order gives the rest.
    SRPG_EVENT_TURN_BEGAN,
    SRPG_EVENT_WON,
    SRPG_EVENT_LOST,
} SrpgEventKind;

typedef struct {
    SrpgEventKind kind;
    int unit;
    union {
        SrpgPath path;
        struct {
            int target;
            SrpgStrike strike;
            bool is_counter;
        } struck;
        struct {
            SrpgSide side;
            int number;
        } turn;
        SrpgCause cause;
    };
} SrpgEvent;

// What came of an order.
typedef struct {
    int count;
    SrpgEvent events[SRPG_EVENTS_OF_AN_ORDER];
    const SrpgUnit *fallen; // in the field; NULL if none fell
} SrpgReport;

typedef struct {
    SrpgClassId class_id;
    Cell at;
    bool is_leader;
    SrpgStance stance;
    int advances_on;
} SrpgPlacement;

SrpgUnit srpg_new_unit(int id, SrpgSide side, const SrpgPlacement *placement);

// With the next id.
SrpgUnit *srpg_add_unit(SrpgField *field, SrpgSide side, const SrpgPlacement *placement);

// Whether that side may give the order. If so, `range` is its unit's.
SrpgVerdict srpg_check_order(const SrpgField *field, SrpgSide side, const SrpgOrder *order, SrpgRange *range);

// The order is legal, and `range` is its unit's.
SrpgReport srpg_carry_out(SrpgField *field, const SrpgOrder *order, const SrpgRange *range);

bool srpg_has_side_acted(const SrpgField *field, SrpgSide side);

// For a new turn.
void srpg_rest_units(SrpgField *field);
