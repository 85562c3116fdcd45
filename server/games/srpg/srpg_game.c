#include "games/srpg/srpg_game.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "games/srpg/srpg_leaderboards.h"
#include "games/srpg/srpg_options.h"
#include "games/srpg/srpg_query.h"
#include "games/srpg/srpg_scenarios.h"
#include "games/srpg/srpg_view.h"

static const char *const SEAT_NAMES[] = {"player"};
static const char *const OPTION_NAMES[] = {"mode",     "map",   "start",     "speed",
                                           "scenario", "units", "objective", "title"};
static const char *const ACTION_NAMES[SRPG_ACTION_COUNT] = {
    [SRPG_MOVE] = "move", [SRPG_END_TURN] = "end_turn"};

static bool check_options(const json_t *options, Fault *fault) {
    return srpg_read_options(options, &(SrpgState){0}, fault);
}

static void start(void *state, const GameSetup *setup) {
    srpg_read_options(setup->options, state, &(Fault){0});
}

static SrpgAction unpack(const GameAction *packed) {
    SrpgAction action = {.kind = (SrpgActionKind)packed->kind};
    memcpy(&action.order, packed->detail, sizeof action.order);
    return action;
}

static bool read_action(const json_t *json, GameAction *packed, Fault *fault) {
    if (packed->kind != SRPG_MOVE)
        return true;
    SrpgOrder order;
    if (!srpg_read_order(json, &order, fault))
        return false;
    static_assert(sizeof order <= sizeof packed->detail, "an order fits");
    memcpy(packed->detail, &order, sizeof order);
    return true;
}

static void write_action(const GameAction *packed, JsonOut *out) {
    SrpgAction action = unpack(packed);
    if (action.kind == SRPG_MOVE)
        srpg_write_order(&action.order, out);
}

static GameEffect apply(void *state, const GameAction *packed, int seat, JsonOut *out, Fault *fault) {
    (void)seat;
    SrpgAction action = unpack(packed);
    SrpgEvents events;
    if (!srpg_is_accepted(srpg_apply(state, &action, &events), fault))
        return GAME_REFUSED;
    if (out)
        srpg_write_events(state, &events, out);
    return GAME_SHOWN;
}

static void write_state(const void *state, JsonOut *out) {
    srpg_write_state(state, out);
}

static const char *status(const void *state) {
    return srpg_status_name(state);
}

static bool is_over(const void *state) {
    return ((const SrpgState *)state)->status != SRPG_PLAYING;
}

static bool has_cell(const void *state, Cell cell) {
    return srpg_is_on_map(&((const SrpgState *)state)->field.map, cell);
}

static bool answer(const void *state, const json_t *query, JsonOut *out, Fault *fault) {
    return srpg_answer(&((const SrpgState *)state)->field, SRPG_ENEMY, query, out, fault);
}

const Game SRPG_GAME = {
    .name = "srpg",
    .rules = 1,
    .state_size = sizeof(SrpgState),
    .seats = {SEAT_NAMES, COUNT_OF(SEAT_NAMES)},
    .options = {OPTION_NAMES, COUNT_OF(OPTION_NAMES)},
    .action_kinds = {ACTION_NAMES, SRPG_ACTION_COUNT},
    .check_options = check_options,
    .start = start,
    .read_action = read_action,
    .write_action = write_action,
    .apply = apply,
    .write_state = write_state,
    .status = status,
    .is_over = is_over,
    .has_cell = has_cell,
    .write_choices = srpg_write_choices,
    .answer = answer,
    .award = srpg_award,
    .levels = &SRPG_LEVELS,
    .leaderboards = &SRPG_LEADERBOARDS,
};
