#include "games/duel/duel_arenas.h"

#include <stddef.h>

// clang-format off

// 1. Open ground, where every class has its use.
static const char *const MEADOW_ROWS[] = {
    "22511011122",
    "21111011112",
    "11121011111",
    "11111011211",
    "12111011111",
    "11112011121",
    "11100000111",
    "12111021111",
    "11111011121",
    "11211011111",
    "11111012111",
    "21111011112",
    "22111011522",
    NULL,
};

// 2. Three bridges, each with a flag. Only fliers and wading soldiers get round them.
static const char *const RIVER_ROWS[] = {
    "22411011122",
    "21111011112",
    "11000000011",
    "11012021011",
    "31011011013",
    "55053035055",
    "55055055055",
    "55053035055",
    "31011011013",
    "11012021011",
    "11000000011",
    "21111011112",
    "22111011422",
    NULL,
};

// 3. Clearings in deep woods, which shelter archers and stop riders.
static const char *const FOREST_ROWS[] = {
    "22411111222",
    "22111011122",
    "22212012222",
    "21222022212",
    "22122102222",
    "21122212122",
    "21122122112",
    "22121222112",
    "22220122122",
    "21222022212",
    "22221021222",
    "22111011122",
    "22211111422",
    NULL,
};

// 4. A ring of fast road round slow sand, and flags far apart.
static const char *const DUNES_ROWS[] = {
    "33511011333",
    "33000000033",
    "30033133003",
    "30333333303",
    "30333433303",
    "30333313303",
    "30331113303",
    "30331333303",
    "30333433303",
    "30333333303",
    "30033133003",
    "33000000033",
    "33311011533",
    NULL,
};

// 5. Two passes, and between them a summit that knights and riders cannot climb.
static const char *const PEAKS_ROWS[] = {
    "44411011444",
    "44111011144",
    "41000000014",
    "41014111014",
    "44044141044",
    "41044114014",
    "41011411014",
    "41041144014",
    "44014144044",
    "41011141014",
    "41000000014",
    "44111011144",
    "44411011444",
    NULL,
};

const DuelArena DUEL_ARENAS[DUEL_ARENA_COUNT] = {
    {"meadow", MEADOW_ROWS, .zone_corners = {{11, 2}, {12, 8}},
     .flag_count = 3, .flags = {{6, 2}, {6, 5}, {6, 8}},
     .suggested = {{SRPG_KNIGHT,  .at = {11, 5}, .is_leader = true},
                   {SRPG_SOLDIER, .at = {11, 3}},
                   {SRPG_RIDER,   .at = {11, 6}},
                   {SRPG_ARCHER,  .at = {12, 5}},
                   {SRPG_FLIER,   .at = {11, 8}}}},
    {"river", RIVER_ROWS, .zone_corners = {{11, 2}, {12, 8}},
     .flag_count = 3, .flags = {{6, 2}, {6, 5}, {6, 8}},
     .suggested = {{SRPG_KNIGHT,  .at = {11, 5}, .is_leader = true},
                   {SRPG_SOLDIER, .at = {11, 3}},
                   {SRPG_RIDER,   .at = {11, 6}},
                   {SRPG_ARCHER,  .at = {12, 5}},
                   {SRPG_FLIER,   .at = {11, 8}}}},
    {"forest", FOREST_ROWS, .zone_corners = {{11, 2}, {12, 8}},
     .flag_count = 3, .flags = {{6, 1}, {6, 5}, {6, 9}},
     .suggested = {{SRPG_KNIGHT,  .at = {11, 5}, .is_leader = true},
                   {SRPG_SOLDIER, .at = {11, 3}},
                   {SRPG_ARCHER,  .at = {11, 6}},
                   {SRPG_ARCHER,  .at = {12, 5}},
                   {SRPG_FLIER,   .at = {11, 8}}}},
    {"dunes", DUNES_ROWS, .zone_corners = {{11, 2}, {12, 8}},
     .flag_count = 3, .flags = {{6, 1}, {6, 5}, {6, 9}},
     .suggested = {{SRPG_KNIGHT,  .at = {11, 5}, .is_leader = true},
                   {SRPG_SOLDIER, .at = {11, 3}},
                   {SRPG_RIDER,   .at = {11, 6}},
                   {SRPG_ARCHER,  .at = {12, 5}},
                   {SRPG_FLIER,   .at = {11, 8}}}},
    {"peaks", PEAKS_ROWS, .zone_corners = {{11, 2}, {12, 8}},
     .flag_count = 3, .flags = {{6, 2}, {6, 5}, {6, 8}},
     .suggested = {{SRPG_KNIGHT,  .at = {11, 5}, .is_leader = true},
                   {SRPG_SOLDIER, .at = {11, 3}},
                   {SRPG_RIDER,   .at = {11, 6}},
                   {SRPG_ARCHER,  .at = {12, 5}},
                   {SRPG_FLIER,   .at = {11, 8}}}},
};

// clang-format on

static Cell turned(const SrpgMap *map, Cell cell) {
    return (Cell){map->rows - 1 - cell.row, map->cols - 1 - cell.col};
}

static void lay_out_zones(const DuelArena *arena, const SrpgMap *map, DuelZone *blue, DuelZone *red) {
    const Cell *corners = arena->zone_corners;
    for (int row = corners[0].row; row <= corners[1].row; row++)
        for (int col = corners[0].col; col <= corners[1].col; col++)
            blue->cells[blue->count++] = (Cell){row, col};
    for (int i = blue->count - 1; i >= 0; i--)
        red->cells[red->count++] = turned(map, blue->cells[i]);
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
