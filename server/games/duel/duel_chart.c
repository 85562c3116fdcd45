#include "games/duel/duel_chart.h"

// Searches backwards, so a cell's cost counts the cell itself and not the flag.
static void chart_flag(const SrpgMap *map, SrpgClassId class_id, Cell at, int flag, DuelChart *chart) {
    const SrpgClass *class = &SRPG_CLASSES[class_id];
    SrpgRange ways;
    srpg_range_begin(&ways, map, class->costs);
    int last_step = srpg_can_enter(map, class_id, at) ? srpg_range_step_cost(&ways, at) : SRPG_MAX_STEP_COST;
    srpg_range_add_origin(&ways, at, last_step);
    srpg_range_spread(&ways, SRPG_ANY_COST);
    for (Cell cell = {0}; cell.row < map->rows; cell.row++) {
        for (cell.col = 0; cell.col < map->cols; cell.col++) {
            int way = SRPG_UNREACHED;
            if (srpg_range_has(&ways, cell)) {
                int cost = srpg_range_cost(&ways, cell) - srpg_range_step_cost(&ways, cell);
                way = cost * DUEL_WAY_OF_A_TURN / class->speed;
                chart->no_way = way < chart->no_way ? chart->no_way : way + 1;
            }
            chart->way[class_id][cell.row][cell.col][flag] = (uint16_t)way;
        }
    }
}

void duel_draw_chart(const SrpgMap *map, const DuelGround *ground, DuelChart *chart) {
    chart->no_way = DUEL_LEAST_NO_WAY;
    for (SrpgClassId class_id = 0; class_id < SRPG_CLASS_COUNT; class_id++)
        for (int flag = 0; flag < ground->flag_count; flag++)
            chart_flag(map, class_id, ground->flags[flag], flag, chart);
}
