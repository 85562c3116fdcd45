// `easy` takes any classes and any leader. `hard` takes the suggested leader, and varies the rest.
#include "games/duel/duel_bot.h"

#include "games/duel/duel_chart.h"

enum {
    PERCENT_AS_SUGGESTED = 40,
    WAY_BY_CHANCE = 12,
    MOST_DRAWS = 20,
};

static SrpgClassId draw_class(const SrpgPlacement *suggested, DuelStrength strength, Random *random) {
    bool is_kept =
        strength == DUEL_HARD && (suggested->is_leader || random_below(random, 100) < PERCENT_AS_SUGGESTED);
    return is_kept ? suggested->class_id : (SrpgClassId)random_below(random, SRPG_CLASS_COUNT);
}

static bool is_taken(const DuelArmy *army, Cell cell) {
    for (int i = 0; i < army->count; i++)
        if (srpg_is_same_cell(army->units[i].at, cell))
            return true;
    return false;
}

// A free cell from which the class soon reaches that flag.
static Cell choose_cell(const DuelState *state, const DuelChart *chart, const SrpgArea *zone,
                        const DuelArmy *army, SrpgClassId class_id, Random *random) {
    int flag = random_below(random, state->ground.flag_count);
    Cell best = {0};
    int least = INT32_MAX;
    Cell cells[DUEL_MAX_CELLS];
    int count = duel_list_zone(zone, cells);
    for (const Cell *cell = cells; cell < cells + count; cell++) {
        int way = duel_way(chart, class_id, *cell, flag) + random_below(random, WAY_BY_CHANCE);
        if (way < least && srpg_can_enter(&state->field.map, class_id, *cell) && !is_taken(army, *cell)) {
            best = *cell;
            least = way;
        }
    }
    return best;
}

static DuelArmy draw_army(const DuelState *state, const DuelChart *chart, SrpgSide side,
                          DuelStrength strength, Random *random) {
    DuelArmy army = {0};
    int of_class[SRPG_CLASS_COUNT] = {0};
    while (army.count < DUEL_ARMY_SIZE) {
        const SrpgPlacement *suggested = &state->ground.suggested[side].units[army.count];
        SrpgClassId class_id = draw_class(suggested, strength, random);
        if (++of_class[class_id] > DUEL_MOST_OF_A_CLASS)
            continue;
        Cell at = choose_cell(state, chart, &state->ground.zones[side], &army, class_id, random);
        army.units[army.count++] = (SrpgPlacement){class_id, at, .is_leader = suggested->is_leader};
    }
    return army;
}

static bool has_stranded_unit(const DuelGround *ground, const DuelChart *chart, const DuelArmy *army) {
    for (const SrpgPlacement *unit = army->units; unit < army->units + army->count; unit++) {
        int flag = 0;
        while (flag < ground->flag_count && duel_way(chart, unit->class_id, unit->at, flag) == chart->no_way)
            flag++;
        if (flag == ground->flag_count)
            return true;
    }
    return false;
}

// A map of one's own may have no cell for a class that was drawn, or no way for it to any flag.
DuelArmy duel_bot_army(const DuelState *state, SrpgSide side, DuelStrength strength) {
    const DuelGround *ground = &state->ground;
    Random random = duel_bot_random(state, side);
    DuelChart chart;
    duel_draw_chart(&state->field.map, ground, &chart);
    for (int draws = 0; draws < MOST_DRAWS; draws++) {
        DuelArmy army = draw_army(state, &chart, side, strength, &random);
        if (duel_check_army(&state->field.map, &ground->zones[side], &army) == DUEL_SOUND_ARMY &&
            !has_stranded_unit(ground, &chart, &army))
            return army;
    }
    return ground->suggested[side];
}
