#include "games/tank/tank_game.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "games/tank/tank_award.h"
#include "games/tank/tank_options.h"
#include "games/tank/tank_search.h"
#include "games/tank/tank_view.h"

// Longer than the longest glide, so that the person's move has ended on screen.
enum { BOT_PAUSE_MS = 700 };

static const char *const OPTION_NAMES[] = {"board", "bot", "distance", "puzzle", "difficulty", "daily"};

static const char *const ACTION_NAMES[TANK_ACTION_COUNT] = {
    [TANK_MOVE] = "move",
    [TANK_HINT] = "hint",
    [TANK_UNDO] = "undo",
    [TANK_GIVE_UP] = "give_up",
};

enum { UNDER_FIRE, GIVEN_HINT };
static const char *const QUERY_NAMES[] = {[UNDER_FIRE] = "under_fire", [GIVEN_HINT] = "given_hint"};

static const struct {
    FaultCode code;
    const char *reason;
    const char *message;
} REFUSALS[] = {
    [TANK_WRONG_STATUS] = {FAULT_GAME_OVER, "status", "The game's status does not allow that."},
    [TANK_WRONG_TURN] = {FAULT_NOT_YOUR_TURN, NULL, "It is the other side's turn."},
    [TANK_OFF_BOARD] = {FAULT_ILLEGAL_MOVE, "off_board", "That cell is off the board."},
    [TANK_NO_TANK] = {FAULT_ILLEGAL_MOVE, "no_tank", "No tank stands on `from`."},
    [TANK_ENEMY_TANK] = {FAULT_ILLEGAL_MOVE, "enemy_tank", "That tank belongs to the other side."},
    [TANK_NOT_DIAGONAL] = {FAULT_ILLEGAL_MOVE, "not_diagonal", "A tank drives along one diagonal."},
    [TANK_BLOCKED] = {FAULT_ILLEGAL_MOVE, "blocked", "Another tank is in the way."},
    [TANK_NOTHING_TO_UNDO] = {FAULT_ILLEGAL_MOVE, "nothing_to_undo", "There is no move to take back."},
};

static GameAction pack(TankAction action) {
    GameAction packed = {.kind = (int)action.kind};
    static_assert(sizeof action <= sizeof packed.detail, "an action fits");
    memcpy(packed.detail, &action, sizeof action);
    return packed;
}

static TankAction unpack(const GameAction *packed) {
    TankAction action;
    memcpy(&action, packed->detail, sizeof action);
    return action;
}

static bool read_cell(const json_t *json, const char *field, Cell *cell, Fault *fault) {
    return in_cell(in_field(json, field), cell) ||
           fault_expected(fault, FAULT_BAD_ACTION, field, "a cell, [row, col]");
}

static bool read_action(const json_t *json, GameAction *packed, Fault *fault) {
    TankAction action = {.kind = (TankActionKind)packed->kind};
    if (action.kind == TANK_MOVE &&
        !(read_cell(json, "from", &action.from, fault) && read_cell(json, "to", &action.to, fault)))
        return false;
    *packed = pack(action);
    return true;
}

static void write_action(const GameAction *packed, JsonOut *out) {
    TankAction action = unpack(packed);
    if (action.kind != TANK_MOVE)
        return;
    out_cell(out, "from", action.from);
    out_cell(out, "to", action.to);
}

static bool is_unfinished(const void *state) {
    return ((const TankState *)state)->is_unfinished;
}

static void finish(void *state, JsonOut *out) {
    TankEvents events = {0};
    tank_finish(state, &events);
    if (out)
        tank_write_events(state, &events, out);
}

static GameEffect apply(void *state, const GameAction *packed, int seat, JsonOut *out, Fault *fault) {
    TankAction action = unpack(packed);
    TankEvents events;
    TankVerdict verdict = tank_apply(state, &action, (TankSide)seat, &events);
    if (verdict != TANK_ACCEPTED) {
        fault_set(fault, REFUSALS[verdict].code, REFUSALS[verdict].reason, "%s", REFUSALS[verdict].message);
        return GAME_REFUSED;
    }
    if (out)
        tank_write_events(state, &events, out);
    // A named board's table is always at hand.
    if (is_unfinished(state) && ((const TankState *)state)->level.kind == TANK_NAMED)
        finish(state, out);
    return GAME_SHOWN;
}

static void write_state(const void *state, JsonOut *out) {
    tank_write_state(state, out);
}

static bool answer(const void *state, const json_t *query, JsonOut *out, Fault *fault) {
    switch (in_choice(in_field(query, "kind"), QUERY_NAMES, COUNT_OF(QUERY_NAMES))) {
    case UNDER_FIRE:
        tank_write_under_fire(state, out);
        return true;
    case GIVEN_HINT:
        tank_write_given_hint(state, out);
        return true;
    default:
        return fault_expected(fault, FAULT_BAD_ACTION, "kind", "one of this game's queries");
    }
}

static int seat_to_move(const void *state) {
    return (int)((const TankState *)state)->position.turn;
}

static SeatSet bot_seats(const void *state) {
    int bot = ((const TankState *)state)->bot;
    return bot == TANK_NO_BOT ? 0 : seat_bit(bot);
}

static const char *status(const void *state) {
    return tank_status_name(state);
}

static bool is_over(const void *state) {
    return tank_is_over(state);
}

static bool has_cell(const void *state, Cell cell) {
    return tank_on_board(((const TankState *)state)->position.board, cell);
}

static bool needs_consent(const void *opaque, int kind) {
    const TankState *state = opaque;
    bool is_the_way_out = kind == TANK_UNDO && state->status == TANK_STUCK;
    return !tank_is_over(state) && kind != TANK_MOVE && !is_the_way_out;
}

static int bot_seat_to_act(const void *opaque) {
    const TankState *state = opaque;
    return state->status == TANK_PLAYING && state->bot == (int)state->position.turn ? state->bot : -1;
}

static GameAction choose_for_bot(const void *opaque, int seat) {
    (void)seat;
    const TankState *state = opaque;
    TankMove move = {0};
    tank_find_way(&state->position, &move, 1);
    return pack((TankAction){TANK_MOVE, tank_cell(move.from), tank_cell(move.to)});
}

static void write_review(const void *opaque, JsonOut *out) {
    const TankState *state = opaque;
    int left = tank_find_way(&state->position, NULL, 0);
    if (left == TANK_NO_WAY)
        out_null(out, "left");
    else
        out_int(out, "left", left);
}

static const GameBot BOT = {
    .pause_ms = BOT_PAUSE_MS,
    .seats = bot_seats,
    .seat_to_act = bot_seat_to_act,
    .choose = choose_for_bot,
};

static const GameSlowSteps SLOW_STEPS = {is_unfinished, finish};

static const GameMatches MATCHES = {.default_options = "{\"board\":\"classic\",\"daily\":false}"};

const Game TANK_GAME = {
    .name = "tank",
    .rules = 1,
    .state_size = sizeof(TankState),
    .seats = {TANK_SIDE_NAMES, TANK_SIDE_COUNT},
    .options = {OPTION_NAMES, COUNT_OF(OPTION_NAMES)},
    .action_kinds = {ACTION_NAMES, TANK_ACTION_COUNT},
    .check_options = tank_check_options,
    .start = tank_start_round,
    .read_action = read_action,
    .write_action = write_action,
    .apply = apply,
    .write_state = write_state,
    .seat_to_move = seat_to_move,
    .status = status,
    .is_over = is_over,
    .has_cell = has_cell,
    .award = tank_award,
    .needs_consent = needs_consent,
    .write_review = write_review,
    .write_choices = tank_write_choices,
    .answer = answer,
    .choose_seed = tank_choose_seed,
    .slow_steps = &SLOW_STEPS,
    .bot = &BOT,
    .matches = &MATCHES,
};
