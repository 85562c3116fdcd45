// Draws the boards that the catalogue chooses from.
#pragma once

#include "base/random.h"
#include "games/tank/tank_position.h"

// A board whose halves are alike, that fills its rows and columns, is all of one piece with few spurs, and
// has no tank under fire. Its par is left at 0.
TankBoard shape_draw(Random *random, int tanks_a_side);

// The same for boards that are the same when mirrored or turned, whichever side is which.
uint64_t shape_fingerprint(const TankBoard *board);
uint64_t shape_part_fingerprint(const TankBoard *board, TankPlaces places);
uint64_t shape_ground_fingerprint(const TankBoard *board);

// The board with every missing place of its colour put back.
TankBoard shape_without_holes(const TankBoard *board);
