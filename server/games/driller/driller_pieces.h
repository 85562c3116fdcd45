// The pieces that shafts are stacked from, and what each stage is like. Data for driller_generator.c.
#pragma once

#include "games/driller/driller_rules.h"

enum { DRILLER_PIECE_ROWS = 4, DRILLER_DIFFICULTIES = 3, DRILLER_PIECES_OF_A_KIND = 4 };

// Drawn with its way out on the right, and mirrored at need. Its letters:
//   x  a hard block           o  a capsule               .  empty
//   -  any colour             *  any colour, or now and then a hard block
//   =  the piece's own colour, which no neighbour shares: one group, gone at one touch
//   |  a colour that its neighbours at the sides lack, so that it falls by itself
typedef struct {
    const char *rows[DRILLER_PIECE_ROWS];
} DrillerPiece;

// Both by difficulty. A barrier sends the player sideways; a cache holds one capsule.
extern const DrillerPiece DRILLER_BARRIERS[DRILLER_DIFFICULTIES][DRILLER_PIECES_OF_A_KIND];
extern const DrillerPiece DRILLER_CACHES[DRILLER_DIFFICULTIES][DRILLER_PIECES_OF_A_KIND];

// Chances are in percent.
typedef struct {
    const char *colours;
    int cohesion;   // that a block takes a neighbour's colour
    int rubble;     // that a `*` is hard
    int difficulty; // of a piece: 0 to 200, where 130 is "middle, and three times in ten the hardest"
} DrillerStage;

extern const DrillerStage DRILLER_STAGE_PLANS[DRILLER_STAGES];
