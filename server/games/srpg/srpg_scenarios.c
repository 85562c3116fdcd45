#include "games/srpg/srpg_scenarios.h"

#include "base/memory.h"

#define WAITS_UNTIL(turn) .stance = SRPG_WAIT, .advances_on = (turn)

// clang-format off

// 1. All five classes meet. A soldier stands within reach, so the first turn has an attack to learn on.
static const SrpgPlacement CROSSROADS_PLAYER[] = {
    {SRPG_SOLDIER, .at = {5, 5}},
    {SRPG_RIDER,   .at = {3, 5}},
    {SRPG_ARCHER,  .at = {4, 4}},
    {SRPG_KNIGHT,  .at = {6, 5}},
};
static const SrpgPlacement CROSSROADS_ENEMY[] = {
    {SRPG_SOLDIER, .at = {5, 10}},
    {SRPG_ARCHER,  .at = {7, 11}},
    {SRPG_FLIER,   .at = {3, 15}},
};

// 2. The enemy comes over both bridges, and its fliers straight over the river.
static const char *const TWO_BRIDGES_ROWS[] = {
    "4422111555112244",
    "4221111551111224",
    "2110000000000112",
    "1110121551120111",
    "1210111555110121",
    "0000121155510000",
    "1110111255511011",
    "1210112555311021",
    "1110113553311011",
    "2110000000000012",
    "2211135551121122",
    "4221355511222244",
    NULL,
};
static const SrpgPlacement TWO_BRIDGES_PLAYER[] = {
    {SRPG_KNIGHT,  .at = {4, 3}},
    {SRPG_SOLDIER, .at = {6, 3}},
    {SRPG_RIDER,   .at = {5, 2}},
    {SRPG_ARCHER,  .at = {4, 2}},
    {SRPG_ARCHER,  .at = {6, 2}},
};
static const SrpgPlacement TWO_BRIDGES_ENEMY[] = {
    {SRPG_SOLDIER, .at = {2, 12}},
    {SRPG_ARCHER,  .at = {3, 13}},
    {SRPG_SOLDIER, .at = {9, 13}, WAITS_UNTIL(2)},
    {SRPG_RIDER,   .at = {8, 13}, WAITS_UNTIL(3)},
    {SRPG_FLIER,   .at = {5, 14}, WAITS_UNTIL(2)},
    {SRPG_FLIER,   .at = {6, 15}, WAITS_UNTIL(4)},
};

// 3. The road winds round the dunes and is guarded. Riders come down it late, so waiting does not pay.
static const char *const OASIS_ROWS[] = {
    "4443333333312213",
    "4433334433125521",
    "3333344333115521",
    "3313333333210123",
    "3121333333310133",
    "3313333443330333",
    "3333334443330334",
    "1133333333310344",
    "1113333333110134",
    "0000133312000133",
    "1210000000013333",
    "2211133121333344",
    NULL,
};
static const SrpgPlacement OASIS_PLAYER[] = {
    {SRPG_SOLDIER, .at = {9, 2}, .is_leader = true},
    {SRPG_RIDER,   .at = {9, 3}},
    {SRPG_RIDER,   .at = {10, 2}},
    {SRPG_ARCHER,  .at = {9, 1}},
    {SRPG_FLIER,   .at = {7, 1}},
    {SRPG_FLIER,   .at = {8, 0}},
};
static const SrpgPlacement OASIS_ENEMY[] = {
    {SRPG_KNIGHT,  .at = {3, 12}, .stance = SRPG_HOLD},
    {SRPG_ARCHER,  .at = {3, 14}, .stance = SRPG_HOLD},
    {SRPG_ARCHER,  .at = {3, 10}, WAITS_UNTIL(8)},
    {SRPG_SOLDIER, .at = {9, 9},  WAITS_UNTIL(3)},
    {SRPG_SOLDIER, .at = {8, 12}, WAITS_UNTIL(3)},
    {SRPG_RIDER,   .at = {4, 12}, WAITS_UNTIL(4)},
    {SRPG_FLIER,   .at = {0, 9},  WAITS_UNTIL(2)},
};

// 4. Three waves cross an open plain. Only in the pass do they come one at a time.
static const char *const MOUNTAIN_PASS_ROWS[] = {
    "444444444211111222",
    "422444444111131112",
    "221144444411333111",
    "211124444111131100",
    "111112444211110001",
    "121111242110000111",
    "000000000000111121",
    "111121444211011111",
    "211114444411000011",
    "551124444111111000",
    "555144444411211111",
    "555544444421122112",
    NULL,
};
static const SrpgPlacement MOUNTAIN_PASS_PLAYER[] = {
    {SRPG_SOLDIER, .at = {6, 3}, .is_leader = true},
    {SRPG_KNIGHT,  .at = {6, 5}},
    {SRPG_KNIGHT,  .at = {5, 4}},
    {SRPG_ARCHER,  .at = {7, 3}},
    {SRPG_ARCHER,  .at = {5, 3}},
    {SRPG_RIDER,   .at = {6, 2}},
};
static const SrpgPlacement MOUNTAIN_PASS_ENEMY[] = {
    {SRPG_SOLDIER, .at = {5, 13}},
    {SRPG_SOLDIER, .at = {8, 13}},
    {SRPG_RIDER,   .at = {4, 16}},
    {SRPG_ARCHER,  .at = {6, 14}},
    {SRPG_RIDER,   .at = {9, 17}, WAITS_UNTIL(3)},
    {SRPG_SOLDIER, .at = {8, 16}, WAITS_UNTIL(3)},
    {SRPG_FLIER,   .at = {0, 16}, WAITS_UNTIL(4)},
    {SRPG_FLIER,   .at = {11, 17}, WAITS_UNTIL(4)},
    {SRPG_KNIGHT,  .at = {3, 17}, WAITS_UNTIL(6)},
    {SRPG_ARCHER,  .at = {6, 17}, WAITS_UNTIL(6)},
    {SRPG_SOLDIER, .at = {2, 16}, WAITS_UNTIL(6)},
    {SRPG_KNIGHT,  .at = {7, 17}, WAITS_UNTIL(6)},
};

// 5. Archers cover both causeways, and whoever steps on one wakes the garrison.
static const char *const ISLAND_KEEP_ROWS[] = {
    "442211135555555555",
    "422111355531124555",
    "221111555312002455",
    "211000000000002155",
    "111011555311012155",
    "121011555531011355",
    "111012355553013555",
    "211011135555055555",
    "111011113555055553",
    "121000111335053311",
    "111110121111011112",
    "000000000000011224",
    "112111122111112244",
    NULL,
};
static const SrpgPlacement ISLAND_KEEP_PLAYER[] = {
    {SRPG_SOLDIER, .at = {11, 2}, .is_leader = true},
    {SRPG_KNIGHT,  .at = {9, 3}},
    {SRPG_SOLDIER, .at = {10, 3}},
    {SRPG_RIDER,   .at = {11, 3}},
    {SRPG_ARCHER,  .at = {10, 2}},
    {SRPG_ARCHER,  .at = {11, 1}},
    {SRPG_FLIER,   .at = {12, 1}},
};
static const SrpgPlacement ISLAND_KEEP_ENEMY[] = {
    {SRPG_SOLDIER, .at = {2, 14}, .is_leader = true, .stance = SRPG_HOLD},
    {SRPG_ARCHER,  .at = {2, 11}, .stance = SRPG_HOLD},
    {SRPG_ARCHER,  .at = {4, 13}, WAITS_UNTIL(7)},
    {SRPG_KNIGHT,  .at = {3, 9},  WAITS_UNTIL(7)},
    {SRPG_KNIGHT,  .at = {6, 12}, WAITS_UNTIL(7)},
    {SRPG_SOLDIER, .at = {3, 3}},
    {SRPG_SOLDIER, .at = {11, 13}},
    {SRPG_ARCHER,  .at = {10, 14}},
    {SRPG_RIDER,   .at = {3, 12}, WAITS_UNTIL(3)},
    {SRPG_RIDER,   .at = {2, 12}, WAITS_UNTIL(3)},
    {SRPG_FLIER,   .at = {1, 14}, WAITS_UNTIL(4)},
    {SRPG_FLIER,   .at = {2, 15}, WAITS_UNTIL(4)},
};

#define ARMY(units) {units, COUNT_OF(units)}

const SrpgScenario SRPG_SCENARIOS[SRPG_SCENARIO_COUNT] = {
    {"crossroads", SRPG_STANDARD_ROWS, SRPG_ROUT,
     .player = ARMY(CROSSROADS_PLAYER), .enemy = ARMY(CROSSROADS_ENEMY)},
    {"two_bridges", TWO_BRIDGES_ROWS, SRPG_ROUT,
     .player = ARMY(TWO_BRIDGES_PLAYER), .enemy = ARMY(TWO_BRIDGES_ENEMY)},
    {"oasis", OASIS_ROWS, SRPG_SEIZE, .goal = {3, 12},
     .player = ARMY(OASIS_PLAYER), .enemy = ARMY(OASIS_ENEMY)},
    {"mountain_pass", MOUNTAIN_PASS_ROWS, SRPG_ROUT,
     .player = ARMY(MOUNTAIN_PASS_PLAYER), .enemy = ARMY(MOUNTAIN_PASS_ENEMY)},
    {"island_keep", ISLAND_KEEP_ROWS, SRPG_DEFEAT_LEADER,
     .player = ARMY(ISLAND_KEEP_PLAYER), .enemy = ARMY(ISLAND_KEEP_ENEMY)},
};

// clang-format on
