// A cell of any game's grid, counted from 0 at the top left.
#pragma once

typedef struct {
    int row;
    int col;
} Cell;
