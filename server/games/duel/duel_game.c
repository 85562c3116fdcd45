#include "games/duel/duel_game.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "games/duel/duel_bot.h"
#include "games/duel/duel_request.h"
#include "games/duel/duel_view.h"

// About as long as a unit takes on screen to walk and strike.
enum { BOT_PAUSE_MS = 700 };

enum { DEPLOY, MOVE, END_TURN };
static const char *const ACTION_NAMES[] = {[DEPLOY] = "deploy", [MOVE] = "move", [END_TURN] = "end_turn"};
static const char *const OPTION_NAMES[] = {"arena", "bot", "strength", "map", "zones", "flags", "title"};

// An army, small enough for an action.
typedef struct {
    int count;
    struct {
        uint8_t class_id;
        bool is_leader;
        SrpgSpot at;
    } units[DUEL_ARMY_SIZE];
} PackedArmy;

static_assert(sizeof(PackedArmy) <= sizeof((GameAction){0}.detail), "an army fits");
static_assert(sizeof(SrpgOrder) <= sizeof((GameAction){0}.detail), "an order fits");

// What is off every map stays so.
static uint8_t pack_coordinate(int coordinate) {
    return (uint8_t)(coordinate >= 0 && coordinate < SRPG_MAX_SIZE ? coordinate : SRPG_MAX_SIZE);
}

static GameAction pack_army(const DuelArmy *army) {
    PackedArmy packed = {.count = army->count};
    for (int i = 0; i < DUEL_ARMY_SIZE; i++) {
        const SrpgPlacement *unit = &army->units[i];
        packed.units[i].class_id = (uint8_t)unit->class_id;
        packed.units[i].is_leader = unit->is_leader;
        packed.units[i].at = (SrpgSpot){pack_coordinate(unit->at.row), pack_coordinate(unit->at.col)};
    }
    GameAction action = {.kind = DEPLOY};
    memcpy(action.detail, &packed, sizeof packed);
    return action;
}

static DuelArmy unpack_army(const GameAction *action) {
    PackedArmy packed;
    memcpy(&packed, action->detail, sizeof packed);
    DuelArmy army = {.count = packed.count};
    for (int i = 0; i < DUEL_ARMY_SIZE; i++)
        army.units[i] =
            (SrpgPlacement){(SrpgClassId)packed.units[i].class_id, srpg_cell_of(packed.units[i].at),
                            .is_leader = packed.units[i].is_leader};
    return army;
}

static GameAction pack_order(const SrpgOrder *order) {
    GameAction action = {.kind = MOVE};
    memcpy(action.detail, order, sizeof *order);
    return action;
}

static SrpgOrder unpack_order(const GameAction *action) {
    SrpgOrder order;
    memcpy(&order, action->detail, sizeof order);
    return order;
}

static bool check_options(const json_t *options, Fault *fault) {
    return duel_read_options(&(GameSetup){options, .round = 1}, &(DuelState){0}, fault);
}

static void start(void *state, const GameSetup *given) {
    duel_read_options(given, state, &(Fault){0});
}

static bool read_action(const json_t *json, GameAction *action, Fault *fault) {
    if (action->kind == DEPLOY) {
        DuelArmy army;
        if (!duel_read_army(json, &army, fault))
            return false;
        *action = pack_army(&army);
    } else if (action->kind == MOVE) {
        SrpgOrder order;
        if (!srpg_read_order(json, &order, fault))
            return false;
        *action = pack_order(&order);
    }
    return true;
}

static void write_action(const GameAction *action, JsonOut *out) {
    if (action->kind == DEPLOY) {
        DuelArmy army = unpack_army(action);
        duel_write_army(&army, "units", out);
    } else if (action->kind == MOVE) {
        SrpgOrder order = unpack_order(action);
        srpg_write_order(&order, out);
    }
}

static bool play(DuelState *state, const GameAction *action, SrpgSide side, DuelEvents *events,
                 Fault *fault) {
    if (action->kind == DEPLOY) {
        DuelArmy army = unpack_army(action);
        return duel_is_accepted(duel_deploy(state, side, &army, events), fault);
    }
    if (state->status == DUEL_DEPLOYING)
        return fault_set(fault, FAULT_NOT_YOUR_TURN, NULL, "No turn begins until both sides have deployed.");
    if (duel_to_move(state) != (int)side)
        return fault_set(fault, FAULT_NOT_YOUR_TURN, NULL, "It is the other side's turn.");
    if (action->kind == END_TURN) {
        duel_end_turn(state, events);
        return true;
    }
    SrpgOrder order = unpack_order(action);
    return srpg_is_accepted(duel_move(state, &order, events), fault);
}

static GameEffect apply(void *opaque, const GameAction *action, int seat, JsonOut *out, Fault *fault) {
    DuelState *state = opaque;
    DuelEvents events = {0};
    bool is_accepted = state->status == DUEL_OVER ? srpg_is_accepted(SRPG_WRONG_STATUS, fault)
                                                  : play(state, action, (SrpgSide)seat, &events, fault);
    if (is_accepted && out)
        duel_write_events(state, (SrpgSide)seat, &events, out);
    return is_accepted ? GAME_SHOWN : GAME_REFUSED;
}

static void write_state(const void *state, JsonOut *out) {
    duel_write_state(state, out);
}

static const char *status(const void *state) {
    return duel_status_name(state);
}

static bool is_over(const void *state) {
    return ((const DuelState *)state)->status == DUEL_OVER;
}

static bool has_cell(const void *state, Cell cell) {
    return srpg_is_on_map(&((const DuelState *)state)->field.map, cell);
}

static void outcome(const void *opaque, GameOutcome *result) {
    const DuelState *state = opaque;
    result->cause = DUEL_CAUSE_NAMES[state->cause];
    for (int side = 0; side < DUEL_SIDE_COUNT; side++)
        result->ranks[side] = state->winner == DUEL_NOBODY || state->winner == side ? 1 : 2;
}

static bool answer(const void *state, const json_t *query, JsonOut *out, Fault *fault) {
    return duel_answer(state, query, out, fault);
}

static SeatSet waits_for(const void *opaque) {
    const DuelState *state = opaque;
    SeatSet seats = 0;
    for (int side = 0; side < DUEL_SIDE_COUNT; side++)
        if (!state->has_deployed[side] || duel_to_move(state) == side)
            seats |= seat_bit(side);
    return seats;
}

static void stop(void *state, JsonOut *events) {
    (void)events;
    ((DuelState *)state)->status = DUEL_OVER;
}

static void hide(void *copy, int viewer) {
    duel_hide(copy, viewer == GAME_SPECTATOR ? DUEL_NOBODY : viewer);
}

static bool is_deploying(const void *state) {
    return ((const DuelState *)state)->status == DUEL_DEPLOYING;
}

static SeatSet bot_seats(const void *state) {
    int bot = ((const DuelState *)state)->setup.bot;
    return bot == DUEL_NOBODY ? 0 : seat_bit(bot);
}

static GameAction choose_for_bot(const void *opaque, int seat) {
    const DuelState *state = opaque;
    if (state->status == DUEL_DEPLOYING) {
        DuelArmy army = duel_bot_army(state, (SrpgSide)seat, state->setup.strength);
        return pack_army(&army);
    }
    SrpgOrder order;
    return duel_bot_order(state, state->setup.strength, &order) ? pack_order(&order)
                                                                : (GameAction){.kind = END_TURN};
}

static const GameTurns TURNS = {
    .waits_for = waits_for,
    .stop = stop,
    .default_clock = {.base_s = 300, .increment_s = 30},
    .hears_any_seat = true,
};

static const GameViews VIEWS = {
    .hide = hide, .differ = is_deploying, .has_secret = is_deploying, .has_open_seed = true};
static const GameBot BOT = {.pause_ms = BOT_PAUSE_MS, .seats = bot_seats, .choose = choose_for_bot};
static const GameMatches MATCHES = {.default_options = "{\"strength\":\"easy\"}"};

const Game DUEL_GAME = {
    .name = "duel",
    .rules = 1,
    .state_size = sizeof(DuelState),
    .seats = {DUEL_SIDE_NAMES, DUEL_SIDE_COUNT},
    .options = {OPTION_NAMES, COUNT_OF(OPTION_NAMES)},
    .action_kinds = {ACTION_NAMES, COUNT_OF(ACTION_NAMES)},
    .check_options = check_options,
    .start = start,
    .read_action = read_action,
    .write_action = write_action,
    .apply = apply,
    .write_state = write_state,
    .status = status,
    .is_over = is_over,
    .has_cell = has_cell,
    .outcome = outcome,
    .write_choices = duel_write_choices,
    .answer = answer,
    .turns = &TURNS,
    .views = &VIEWS,
    .bot = &BOT,
    .matches = &MATCHES,
    .levels = &DUEL_LEVELS,
};
