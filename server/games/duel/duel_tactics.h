// What an order or a position is worth at first sight, with no look ahead. For the bot. Pure.
#pragma once

#include "base/random.h"
#include "games/duel/duel_chart.h"
#include "games/duel/duel_rules.h"

enum { DUEL_MAX_RANGE = 2 * 11 * 12 + 1 }; // a rider's, on nothing but road

// A cell in a unit's range.
typedef struct {
    SrpgSpot at;
    uint8_t danger;   // the damage that all foes together could do to it there
    uint16_t targets; // bit n: it reaches the unit with id n from there
} DuelPost;

typedef struct {
    int count;
    uint16_t targets;               // of all its posts
    DuelPost posts[DUEL_MAX_RANGE]; // its own cell first, and its friends' among them
} DuelPosts;

// Where the ready units of the side to move can go. It holds until a unit falls.
typedef struct {
    const DuelChart *chart;
    DuelPosts of[DUEL_ARMY_SIZE];
} DuelSurvey;

typedef struct {
    int caution; // how much a blow that may come counts, in percent of one that lands
    int focus;   // the same, for a fall that needs further blows in this turn
    int whim;    // up to this much is added to each order's gain, by chance
    Random *random;
} DuelStyle;

typedef struct {
    SrpgOrder order;
    int gain; // over staying; DUEL_NO_CHOICE if there is no such order
} DuelChoice;

// A unit's best attack on each foe, and last its best move with none.
typedef struct {
    DuelChoice best[DUEL_ARMY_SIZE + 1];
} DuelChoices;

enum { DUEL_NO_CHOICE = INT32_MIN };

void duel_survey(const DuelState *state, const DuelChart *chart, DuelSurvey *survey);

// For a ready unit of the side to move. None of them is to stay and do nothing.
DuelChoices duel_weigh_orders(const DuelState *state, const DuelSurvey *survey, const DuelStyle *style,
                              const SrpgUnit *unit);

// False if no order gains anything.
bool duel_best_order(const DuelState *state, const DuelSurvey *survey, const DuelStyle *style,
                     SrpgOrder *order);

// Whether the blows that the side to move could land on the other's leader add up to its fall. They may
// still be in each other's way.
bool duel_threatens_leader(const DuelState *state, const DuelSurvey *survey);

// For that side, whose own units count `thrift` percent.
int duel_weigh_position(const DuelState *state, const DuelChart *chart, SrpgSide side, int thrift);
