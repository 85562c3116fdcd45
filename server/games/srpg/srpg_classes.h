// The numbers of the classes and of the terrain. Changing one changes the rules.
#pragma once

#include "games/srpg/srpg_map.h"

enum { SRPG_IMPASSABLE = 0, SRPG_MAX_STEP_COST = 6, SRPG_MAX_SPEED = 20 };

typedef enum { SRPG_SOLDIER, SRPG_KNIGHT, SRPG_RIDER, SRPG_ARCHER, SRPG_FLIER, SRPG_CLASS_COUNT } SrpgClassId;

typedef struct {
    int hp;
    int attack;
    int defence;
} SrpgStrength;

// The distances at which a unit can strike.
typedef struct {
    int least;
    int most;
} SrpgReach;

typedef struct {
    const char *name;
    SrpgStrength strength;
    int speed;
    SrpgReach reach;
    uint8_t costs[SRPG_TERRAIN_COUNT]; // to enter: 1 to SRPG_MAX_STEP_COST, or SRPG_IMPASSABLE
    bool takes_cover;
} SrpgClass;

extern const SrpgClass SRPG_CLASSES[SRPG_CLASS_COUNT];
extern const SrpgStrength SRPG_LEADER_BONUS;
extern const int SRPG_COVER[SRPG_TERRAIN_COUNT];

static inline bool srpg_can_enter(const SrpgMap *map, SrpgClassId class_id, Cell cell) {
    return SRPG_CLASSES[class_id].costs[srpg_terrain_at(map, cell)] != SRPG_IMPASSABLE;
}
