// The arenas are well formed and fair.
#include <criterion/criterion.h>
#include <string.h>

#include "games/duel/duel_rules.h"

static Cell turned(const SrpgMap *map, Cell cell) {
    return (Cell){map->rows - 1 - cell.row, map->cols - 1 - cell.col};
}

static int count_cell(const Cell *cells, int count, Cell wanted) {
    int found = 0;
    for (int i = 0; i < count; i++)
        found += srpg_is_same_cell(cells[i], wanted);
    return found;
}

static void expect_same_when_turned(const SrpgMap *map, const DuelGround *ground, Cell cell) {
    const SrpgArea *zones = ground->zones;
    Cell other = turned(map, cell);
    cr_expect_eq(srpg_terrain_at(map, cell), srpg_terrain_at(map, other), "[%d,%d]", cell.row, cell.col);
    cr_expect_eq(srpg_area_has(&zones[DUEL_BLUE], cell), srpg_area_has(&zones[DUEL_RED], other));
    cr_expect_eq(count_cell(ground->flags, ground->flag_count, cell),
                 count_cell(ground->flags, ground->flag_count, other));
}

Test(duel_arenas, each_is_the_same_when_turned_half_round) {
    for (const DuelArena *arena = DUEL_ARENAS; arena < DUEL_ARENAS + DUEL_ARENA_COUNT; arena++) {
        DuelState state = duel_start(&(DuelSetup){.arena = arena});
        const SrpgMap *map = &state.field.map;
        cr_assert(map->rows <= DUEL_MAX_SIZE && map->cols <= DUEL_MAX_SIZE);
        for (int row = 0; row < map->rows; row++) {
            cr_assert_eq(strspn(arena->rows[row], "012345"), (size_t)map->cols);
            cr_assert_eq(strlen(arena->rows[row]), (size_t)map->cols);
            for (int col = 0; col < map->cols; col++)
                expect_same_when_turned(map, &state.ground, (Cell){row, col});
        }
    }
}

Test(duel_arenas, no_archer_reaches_a_flag_from_its_zone) {
    for (const DuelArena *arena = DUEL_ARENAS; arena < DUEL_ARENAS + DUEL_ARENA_COUNT; arena++) {
        DuelGround ground = duel_start(&(DuelSetup){.arena = arena}).ground;
        Cell zone[DUEL_MAX_CELLS];
        int count = duel_list_zone(&ground.zones[DUEL_BLUE], zone);
        for (int i = 0; i < count; i++)
            for (int flag = 0; flag < ground.flag_count; flag++)
                cr_expect_gt(srpg_distance(zone[i], ground.flags[flag]), SRPG_CLASSES[SRPG_ARCHER].reach.most,
                             "%s", arena->name);
    }
}

// A secret army must not be lost before its side has moved.
Test(duel_arenas, the_side_that_begins_cannot_strike_into_the_other_zone) {
    for (const DuelArena *arena = DUEL_ARENAS; arena < DUEL_ARENAS + DUEL_ARENA_COUNT; arena++) {
        DuelState state = duel_start(&(DuelSetup){.arena = arena});
        Cell blue[DUEL_MAX_CELLS];
        Cell red[DUEL_MAX_CELLS];
        int blue_count = duel_list_zone(&state.ground.zones[DUEL_BLUE], blue);
        int red_count = duel_list_zone(&state.ground.zones[DUEL_RED], red);
        for (int i = 0; i < blue_count * SRPG_CLASS_COUNT; i++) {
            SrpgPlacement placement = {i % SRPG_CLASS_COUNT, .at = blue[i / SRPG_CLASS_COUNT]};
            if (!srpg_can_enter(&state.field.map, placement.class_id, placement.at))
                continue;
            state.field.units[0] = srpg_new_unit(0, DUEL_BLUE, &placement);
            SrpgThreats threats;
            srpg_find_threats(&state.field, DUEL_BLUE, &threats);
            for (const Cell *cell = red; cell < red + red_count; cell++)
                cr_assert_eq(threats.by[cell->row][cell->col], 0, "%s", arena->name);
        }
    }
}

Test(duel_arenas, both_suggested_armies_are_sound) {
    for (const DuelArena *arena = DUEL_ARENAS; arena < DUEL_ARENAS + DUEL_ARENA_COUNT; arena++) {
        DuelState state = duel_start(&(DuelSetup){.arena = arena});
        for (SrpgSide side = DUEL_BLUE; side <= DUEL_RED; side++)
            cr_expect_eq(duel_deploy(&state, side, &state.ground.suggested[side], &(DuelEvents){0}),
                         DUEL_SOUND_ARMY, "%s", arena->name);
    }
}
