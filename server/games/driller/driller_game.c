#include "games/driller/driller_game.h"

#include "base/date.h"
#include "base/memory.h"
#include "games/driller/driller_leaderboards.h"
#include "games/driller/driller_new_field.h"
#include "games/driller/driller_stored_field_1.h"
#include "games/driller/driller_view.h"

enum { RESUME, PAUSE, STEER };
static const char *const ACTION_NAMES[] = {[RESUME] = "resume", [PAUSE] = "pause", [STEER] = "steer"};
static const char *const SEAT_NAMES[] = {"player"};
static const char *const OPTION_NAMES[] = {"daily", "field"};

static bool is_daily(const json_t *options) {
    return json_is_true(in_field(options, "daily"));
}

static bool check_daily(const json_t *options, Fault *fault) {
    const json_t *daily = in_field(options, "daily");
    const json_t *field = in_field(options, "field");
    if (daily && !json_is_boolean(daily))
        return fault_expected(fault, FAULT_BAD_OPTIONS, "daily", "true or false");
    if (is_daily(options) && (field || in_field(options, "seed"))) {
        fault_set(fault, FAULT_BAD_OPTIONS, "conflict", "`daily` cannot go together with `%s`.",
                  field ? "field" : "seed");
        return fault_blame(fault, "daily");
    }
    return true;
}

static bool check_options(const json_t *options, Fault *fault) {
    const json_t *field = in_field(options, "field");
    return check_daily(options, fault) &&
           (!field || driller_read_stored_field_1(field, &(DrillerField){0}, fault));
}

static json_t *read_level(const json_t *options, Fault *fault) {
    return check_daily(options, fault) ? driller_read_new_field(in_field(options, "field"), fault) : NULL;
}

static const GameLevels LEVELS = {.option = "field", .read = read_level};

// Days since 1970, in UTC.
static uint32_t choose_seed(const json_t *options, int64_t date_ms, uint32_t drawn, const void *before) {
    (void)before;
    return is_daily(options) ? (uint32_t)(date_ms / DAY_MS) : drawn;
}

static void start(void *state, const GameSetup *setup) {
    const json_t *json = in_field(setup->options, "field");
    DrillerField field;
    if (json && driller_read_stored_field_1(json, &field, &(Fault){0}))
        *(DrillerState *)state = driller_start_in(&field.shaft, field.start);
    else
        *(DrillerState *)state = driller_start((uint32_t)setup->seed);
}

bool driller_read_steer(const json_t *json, GameAction *action, Fault *fault) {
    const json_t *name = json_object_get(json, "dir");
    int direction = json_is_null(name) ? DRILLER_NO_DIRECTION
                                       : in_choice(name, DRILLER_DIRECTION_NAMES, DRILLER_NO_DIRECTION);
    action->detail[0] = (unsigned char)direction;
    return direction >= 0 || fault_expected(fault, FAULT_BAD_ACTION, "dir", "left, right, up, down or null");
}

void driller_write_steer(const GameAction *action, JsonOut *out) {
    if (action->detail[0] == DRILLER_NO_DIRECTION)
        out_null(out, "dir");
    else
        out_string(out, "dir", DRILLER_DIRECTION_NAMES[action->detail[0]]);
}

static bool read_action(const json_t *json, GameAction *action, Fault *fault) {
    return action->kind != STEER || driller_read_steer(json, action, fault);
}

static void write_action(const GameAction *action, JsonOut *out) {
    if (action->kind == STEER)
        driller_write_steer(action, out);
}

static GameEffect apply(void *state, const GameAction *action, int seat, JsonOut *events, Fault *fault) {
    (void)seat;
    if (driller_is_over(state)) {
        fault_set(fault, FAULT_GAME_OVER, "status", "The round is over.");
        return GAME_REFUSED;
    }
    if (action->kind == STEER)
        return driller_steer(state, action->detail[0]) ? GAME_QUIET : GAME_IGNORED;
    if (!(action->kind == RESUME ? driller_resume(state) : driller_pause(state)))
        return GAME_IGNORED;
    if (events)
        driller_write_plain_event(&(DrillerReport){state, NULL, events},
                                  action->kind == RESUME ? "resumed" : "paused");
    return GAME_SHOWN;
}

static void write_state(const void *state, JsonOut *out) {
    driller_write_state(state, out);
}

static const char *status(const void *state) {
    return driller_status_name(state);
}

static bool is_over(const void *state) {
    return driller_is_over(state);
}

static bool has_cell(const void *state, Cell cell) {
    return driller_is_inside(&((const DrillerState *)state)->shaft, cell);
}

static int64_t tick(const void *state) {
    return ((const DrillerState *)state)->tick;
}

static bool is_running(const void *state) {
    return ((const DrillerState *)state)->status == DRILLER_PLAYING;
}

static int64_t next_due(const void *state) {
    return driller_next_due(state);
}

static bool advance(void *state, int64_t until, JsonOut *events) {
    DrillerTick happened;
    bool has_happened = driller_advance(state, (int32_t)earlier(until, DRILLER_NEVER), &happened);
    if (has_happened && events)
        driller_write_events(&(DrillerReport){state, NULL, events}, &happened);
    return has_happened;
}

static const GameTicks TICKS = {
    .a_second = DRILLER_TICKS_A_SECOND,
    .pause = {.kind = PAUSE},
    .tick = tick,
    .is_running = is_running,
    .next_due = next_due,
    .advance = advance,
};

const Game DRILLER_GAME = {
    .name = "driller",
    .rules = 1,
    .state_size = sizeof(DrillerState),
    .seats = {SEAT_NAMES, COUNT_OF(SEAT_NAMES)},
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
    .write_choices = driller_write_figures,
    .choose_seed = choose_seed,
    .levels = &LEVELS,
    .leaderboards = &DRILLER_LEADERBOARDS,
    .ticks = &TICKS,
};
