#include "games/srpg/srpg_map.h"

#include <stddef.h>

// clang-format off
const char *const SRPG_STANDARD_ROWS[] = {
    "1333101222244444",
    "3333201122244444",
    "1333102112222221",
    "5133101111112222",
    "5133101211121111",
    "5123100112111121",
    "5511110000011211",
    "5555511111000011",
    "5555555551111002",
    "5555111155551101",
    "5551112111155505",
    "5551244444112101",
    NULL,
};
// clang-format on

void srpg_map_fill(SrpgMap *map, const char *const *rows) {
    for (map->rows = 0; rows[map->rows]; map->rows++)
        for (map->cols = 0; rows[map->rows][map->cols]; map->cols++)
            map->terrain[map->rows][map->cols] = (uint8_t)(rows[map->rows][map->cols] - '0');
}
