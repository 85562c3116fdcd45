// Units on a map: where each can go, whom it can strike, and what that would do. Pure.
#pragma once

#include "games/srpg/srpg_range.h"

enum { SRPG_MAX_UNITS = 20, SRPG_LEAST_DAMAGE = 1, SRPG_SIDE_COUNT = 2 };

enum { SRPG_NEVER = INT32_MAX }; // in place of a turn

typedef enum { SRPG_PLAYER, SRPG_ENEMY } SrpgSide;
typedef enum { SRPG_ADVANCE, SRPG_WAIT, SRPG_HOLD, SRPG_STANCE_COUNT } SrpgStance;

typedef struct {
    int id;
    SrpgSide side;
    SrpgClassId class_id;
    Cell at;
    SrpgStrength strength;
    int hp; // 0 once it has fallen
    int speed;
    bool is_leader;
    bool has_acted;
    SrpgStance stance; // of an enemy
    int advances_on;   // the turn in which one that waits sets out
} SrpgUnit;

typedef struct {
    SrpgMap map;
    int unit_count;
    SrpgUnit units[SRPG_MAX_UNITS]; // by id, the fallen among them
} SrpgField;

// What one unit does in a turn, as it was asked for: legal or not.
typedef struct {
    int unit;
    Cell to;
    bool has_target;
    int target;
} SrpgOrder;

typedef enum {
    SRPG_ACCEPTED,
    SRPG_NOT_IN_MODE,
    SRPG_WRONG_STATUS,
    SRPG_NO_UNIT,
    SRPG_ENEMY_UNIT,
    SRPG_ALREADY_ACTED,
    SRPG_OFF_BOARD,
    SRPG_OCCUPIED,
    SRPG_BAD_TERRAIN,
    SRPG_NO_PATH,
    SRPG_TOO_FAR,
    SRPG_NO_TARGET,
    SRPG_FRIENDLY_TARGET,
    SRPG_OUT_OF_REACH,
} SrpgVerdict;

typedef struct {
    int attack;
    int defence;
    int cover;
    int damage;
    int hp_left; // of the one who is struck
} SrpgStrike;

typedef struct {
    SrpgStrike strike;
    bool has_counter;
    SrpgStrike counter;
} SrpgForecast;

// For each cell, bit n stands for the unit with id n. Only the rows of the map are set.
typedef struct {
    uint32_t by[SRPG_MAX_SIZE][SRPG_MAX_SIZE];
} SrpgThreats;

static inline const SrpgClass *srpg_class_of(const SrpgUnit *unit) {
    return &SRPG_CLASSES[unit->class_id];
}

static inline bool srpg_is_foe(const SrpgUnit *unit, const SrpgUnit *other) {
    return other->hp > 0 && other->side != unit->side;
}

static inline bool srpg_is_ready(const SrpgUnit *unit, SrpgSide side) {
    return unit->side == side && unit->hp > 0 && !unit->has_acted;
}

static inline bool srpg_is_in_reach(const SrpgUnit *unit, Cell from, Cell target) {
    int distance = srpg_distance(from, target);
    return distance >= srpg_class_of(unit)->reach.least && distance <= srpg_class_of(unit)->reach.most;
}

// NULL unless a unit with that id is on the map.
const SrpgUnit *srpg_find_unit(const SrpgField *field, int id);

// Standing or fallen; NULL if the side has none.
const SrpgUnit *srpg_find_leader(const SrpgField *field, SrpgSide side);

int srpg_count_standing(const SrpgField *field, SrpgSide side);

// Whether no other unit stands there.
bool srpg_is_free_for(const SrpgField *field, const SrpgUnit *unit, Cell cell);

// All that the unit reaches for the budget, its friends' cells included.
void srpg_unit_range(const SrpgField *field, const SrpgUnit *unit, int budget, SrpgRange *range);

// Whether the unit may end its move there. Leaves a range that has the cell if any path leads to it.
SrpgVerdict srpg_check_move(const SrpgField *field, const SrpgUnit *unit, Cell to, SrpgRange *range);
SrpgVerdict srpg_check_attack(const SrpgField *field, const SrpgUnit *unit, Cell from, int target);

int srpg_cover_for(const SrpgField *field, const SrpgUnit *unit, Cell cell);

// One blow at a target that stands on that cell.
SrpgStrike srpg_strike(const SrpgField *field, const SrpgUnit *unit, const SrpgUnit *target, Cell at);
SrpgForecast srpg_forecast(const SrpgField *field, const SrpgUnit *unit, Cell from, const SrpgUnit *target);

// What that side could strike in a turn.
void srpg_find_threats(const SrpgField *field, SrpgSide side, SrpgThreats *threats);
