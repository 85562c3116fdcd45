// The catalogue of boards, and which of them a level is played on. Pure.
//
// A stored round has only its options and its seed, so a released board never changes, and neither does the
// way in which one is picked. tests/catalogue makes the boards.
#pragma once

#include "games/tank/tank_position.h"

typedef enum { TANK_EASY, TANK_MEDIUM, TANK_HARD, TANK_BAND_COUNT } TankBand;

enum {
    TANK_LADDER_STEPS = 40,
    TANK_BAND_SIZE = 240,
    TANK_CATALOGUE_SIZE = TANK_LADDER_STEPS + TANK_BAND_COUNT * TANK_BAND_SIZE,
};

// The ladder, and then the bands. Each part begins with its easiest board.
extern const TankBoard TANK_CATALOGUE_BOARDS[TANK_CATALOGUE_SIZE];

// The idea that a step of the ladder brings in, or NULL.
extern const char *const TANK_LADDER_IDEAS[TANK_LADDER_STEPS];

typedef enum { TANK_NAMED, TANK_PUZZLE, TANK_ENDLESS, TANK_DAILY } TankLevelKind;

typedef struct {
    TankLevelKind kind;
    TankBand band;   // of an endless or a daily one
    uint32_t number; // a TankBoardId; a step, from 1; a seed; or days since 1970, in UTC
} TankLevel;

TankLevel tank_daily_level(uint32_t day);
const TankBoard *tank_level_board(TankLevel level);
