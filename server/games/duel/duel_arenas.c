#include "games/duel/duel_arenas.h"

#include <stddef.h>

// clang-format off

// 1. Open ground, where every class has its use. Woods beside each flag shelter those who attack it.
static const char *const MEADOW_ROWS[] = {
    "22511111122",
    "21111111112",
    "11121011111",
    "11111011211",
    "11111111111",
    "11211211211",
    "11111111111",
    "11211211211",
    "11111111111",
    "11211011111",
    "11111012111",
    "21111111112",
    "22111111522",
    NULL,
};

// 2. Two bridges, and between them a ford that only fliers and wading soldiers can hold.
static const char *const RIVER_ROWS[] = {
    "22511111122",
    "21111111112",
    "11111211111",
    "11111111111",
    "11011111011",
    "31023332013",
    "50005550005",
    "31023332013",
    "11011111011",
    "11111111111",
    "11111211111",
    "21111111112",
    "22111111522",
    NULL,
};

// 3. From corner to corner through deep woods, which shelter archers and stop riders.
static const char *const FOREST_ROWS[] = {
    "22222211114",
    "22222111111",
    "22222211122",
    "22222212222",
    "21122212222",
    "21122222222",
    "22221112222",
    "22222222112",
    "22221222112",
    "22221222222",
    "22111222222",
    "11111122222",
    "41111222222",
    NULL,
};

// 4. Fast roads to the outer flags, and slow sand round the one in the middle.
static const char *const DUNES_ROWS[] = {
    "33511111333",
    "33100000133",
    "30003330003",
    "00333333300",
    "03334333330",
    "03333313330",
    "03331113330",
    "03331333330",
    "03333343330",
    "00333333300",
    "30003330003",
    "33100000133",
    "33311111533",
    NULL,
};

// 5. Two passes, and between them a crater that knights and riders cannot climb into.
static const char *const PEAKS_ROWS[] = {
    "44411111444",
    "44111111144",
    "41101110114",
    "41104140114",
    "41144144114",
    "11114441111",
    "11144144111",
    "11114441111",
    "41144144114",
    "41104140114",
    "41101110114",
    "44111111144",
    "44411111444",
    NULL,
};

const DuelArena DUEL_ARENAS[DUEL_ARENA_COUNT] = {
    {"meadow", MEADOW_ROWS, .zone_corners = {{11, 2}, {12, 8}},
     .flag_count = 3, .flags = {{6, 2}, {6, 5}, {6, 8}},
     .suggested = {{SRPG_KNIGHT,  .at = {11, 5}, .is_leader = true},
                   {SRPG_SOLDIER, .at = {11, 4}},
                   {SRPG_RIDER,   .at = {11, 8}},
                   {SRPG_ARCHER,  .at = {11, 6}},
                   {SRPG_FLIER,   .at = {11, 2}}}},
    {"river", RIVER_ROWS, .zone_corners = {{11, 2}, {12, 8}},
     .flag_count = 3, .flags = {{6, 2}, {6, 5}, {6, 8}},
     .suggested = {{SRPG_KNIGHT,  .at = {11, 2}, .is_leader = true},
                   {SRPG_SOLDIER, .at = {11, 5}},
                   {SRPG_RIDER,   .at = {11, 8}},
                   {SRPG_ARCHER,  .at = {11, 3}},
                   {SRPG_FLIER,   .at = {11, 6}}}},
    {"forest", FOREST_ROWS, .zone_corners = {{11, 0}, {12, 5}},
     .flag_count = 3, .flags = {{4, 2}, {6, 5}, {8, 8}},
     .suggested = {{SRPG_KNIGHT,  .at = {11, 4}, .is_leader = true},
                   {SRPG_SOLDIER, .at = {11, 2}},
                   {SRPG_ARCHER,  .at = {11, 3}},
                   {SRPG_ARCHER,  .at = {11, 5}},
                   {SRPG_FLIER,   .at = {11, 1}}}},
    {"dunes", DUNES_ROWS, .zone_corners = {{11, 2}, {12, 8}},
     .flag_count = 3, .flags = {{6, 0}, {6, 5}, {6, 10}},
     .suggested = {{SRPG_KNIGHT,  .at = {11, 3}, .is_leader = true},
                   {SRPG_RIDER,   .at = {11, 2}},
                   {SRPG_RIDER,   .at = {11, 8}},
                   {SRPG_ARCHER,  .at = {11, 4}},
                   {SRPG_FLIER,   .at = {11, 5}}}},
    {"peaks", PEAKS_ROWS, .zone_corners = {{11, 2}, {12, 8}},
     .flag_count = 3, .flags = {{6, 1}, {6, 5}, {6, 9}},
     .suggested = {{SRPG_KNIGHT,  .at = {11, 7}, .is_leader = true},
                   {SRPG_SOLDIER, .at = {11, 5}},
                   {SRPG_ARCHER,  .at = {11, 3}},
                   {SRPG_ARCHER,  .at = {11, 4}},
                   {SRPG_FLIER,   .at = {11, 6}}}},
};

// clang-format on

static Cell turned(const SrpgMap *map, Cell cell) {
    return (Cell){map->rows - 1 - cell.row, map->cols - 1 - cell.col};
}

static void lay_out_zones(const DuelArena *arena, const SrpgMap *map, SrpgArea *blue, SrpgArea *red) {
    const Cell *corners = arena->zone_corners;
    for (Cell cell = corners[0]; cell.row <= corners[1].row; cell.row++) {
        for (cell.col = corners[0].col; cell.col <= corners[1].col; cell.col++) {
            srpg_area_add(blue, cell);
            srpg_area_add(red, turned(map, cell));
        }
    }
}

void duel_lay_out(const DuelArena *arena, SrpgMap *map, DuelGround *ground) {
    srpg_map_fill(map, arena->rows);
    *ground = (DuelGround){.flag_count = arena->flag_count};
    for (int flag = 0; flag < arena->flag_count; flag++)
        ground->flags[flag] = arena->flags[flag];
    lay_out_zones(arena, map, &ground->zones[DUEL_BLUE], &ground->zones[DUEL_RED]);
    DuelArmy *blue = &ground->suggested[DUEL_BLUE];
    DuelArmy *red = &ground->suggested[DUEL_RED];
    blue->count = red->count = DUEL_ARMY_SIZE;
    for (int i = 0; i < DUEL_ARMY_SIZE; i++) {
        blue->units[i] = red->units[i] = arena->suggested[i];
        red->units[i].at = turned(map, blue->units[i].at);
    }
}
