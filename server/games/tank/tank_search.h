// Searches a board into its table of distances.
#pragma once

#include "games/tank/tank_table.h"

// The first call for a board searches it, on whichever thread that is. The table then lasts as
// long as the process.
const TankTable *tank_search(TankBoardId board);
