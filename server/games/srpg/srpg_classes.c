#include "games/srpg/srpg_classes.h"

enum { NO = SRPG_IMPASSABLE };

// clang-format off
const SrpgClass SRPG_CLASSES[SRPG_CLASS_COUNT] = {
    //                            hp  att def speed reach   costs, by digit       cover
    [SRPG_SOLDIER] = {"soldier", {20, 10, 3},  8,  {1, 1}, {1, 2, 3, 4,  5,  6}, true},
    [SRPG_KNIGHT]  = {"knight",  {24, 11, 6},  6,  {1, 1}, {1, 2, 3, 3, NO, NO}, true},
    [SRPG_RIDER]   = {"rider",   {18, 13, 2}, 11,  {1, 1}, {1, 2, 6, 5, NO, NO}, true},
    [SRPG_ARCHER]  = {"archer",  {14, 10, 1},  7,  {2, 3}, {1, 2, 2, 4,  4, NO}, true},
    [SRPG_FLIER]   = {"flier",   {16, 10, 2}, 10,  {1, 1}, {2, 2, 2, 2,  2,  2}, false},
};
// clang-format on

const SrpgStrength SRPG_LEADER_BONUS = {.hp = 6, .attack = 1, .defence = 1};

const int SRPG_COVER[SRPG_TERRAIN_COUNT] = {[SRPG_FOREST] = 2, [SRPG_MOUNTAIN] = 3, [SRPG_WATER] = -2};
