#include "games/race/race_game.h"

#include "base/date.h"
#include "base/memory.h"
#include "games/driller/driller_game.h"
#include "games/driller/driller_view.h"
#include "games/race/race_view.h"

enum { READY, STEER };
static const char *const ACTION_NAMES[] = {[READY] = "ready", [STEER] = "steer"};
static const char *const OPTION_NAMES[] = {"stages", "bots"};

enum { COUNTDOWN_MS = 3 * SECOND_MS };

typedef struct {
    int64_t stages;
    int64_t bots;
} Options;

static bool read_options(const json_t *json, Options *options, Fault *fault) {
    const json_t *stages = in_field(json, "stages");
    const json_t *bots = in_field(json, "bots");
    *options = (Options){.stages = RACE_USUAL_STAGES};
    if (stages && !in_integer_within(stages, 1, RACE_MOST_STAGES, &options->stages))
        return fault_expected(fault, FAULT_BAD_OPTIONS, "stages", "an integer from 1 to 5");
    return !bots || in_integer_within(bots, 0, RACE_MOST_BOTS, &options->bots) ||
           fault_expected(fault, FAULT_BAD_OPTIONS, "bots", "an integer from 0 to 3");
}

static bool check_options(const json_t *json, Fault *fault) {
    return read_options(json, &(Options){0}, fault);
}

static void write_choices(JsonOut *out) {
    out_int(out, "most_stages", RACE_MOST_STAGES);
    out_int(out, "usual_stages", RACE_USUAL_STAGES);
    out_int(out, "most_bots", RACE_MOST_BOTS);
    out_int(out, "countdown_ms", COUNTDOWN_MS);
    out_int(out, "crushed_ticks", RACE_CRUSHED_TICKS);
    out_int(out, "air_ticks", RACE_SUFFOCATED_TICKS);
    out_int(out, "last_call_ticks", RACE_LAST_CALL_TICKS);
}

static void start(void *state, const GameSetup *setup) {
    Options options;
    read_options(setup->options, &options, &(Fault){0});
    race_start(state, (uint32_t)setup->seed, (int)options.stages, (int)options.bots);
}

// A `ready` has `on` in the first byte of its detail.
static bool read_action(const json_t *json, GameAction *action, Fault *fault) {
    if (action->kind == STEER)
        return driller_read_steer(json, action, fault);
    const json_t *on = in_field(json, "on");
    action->detail[0] = !json_is_false(on);
    return !on || json_is_boolean(on) || fault_expected(fault, FAULT_BAD_ACTION, "on", "true or false");
}

static void write_action(const GameAction *action, JsonOut *out) {
    if (action->kind == STEER)
        driller_write_steer(action, out);
    else if (!action->detail[0])
        out_bool(out, "on", false);
}

static bool change(RaceState *race, const GameAction *action, int seat) {
    switch (action->kind) {
    case READY:
        return race_set_ready(race, seat, action->detail[0]);
    case STEER:
        return race_steer(race, seat, action->detail[0]);
    case GAME_BEGIN:
        return race_begin(race, game_action_seats(action));
    case GAME_GO:
        return race_go(race);
    case GAME_PAUSE:
        return race_pause(race);
    case GAME_LET_GO:
        return race_let_go(race, game_action_seats(action));
    case GAME_RESIGN:
        return race_resign(race, seat_bit(seat));
    default:
        return race_leave(race, game_action_seats(action));
    }
}

static void write_news(const RaceState *race, RaceStatus status_before, SeatSet racing_before,
                       JsonOut *events) {
    static const char *const KINDS[RACE_OVER + 1] = {
        [RACE_COUNTDOWN] = "countdown", [RACE_PLAYING] = "resumed", [RACE_PAUSED] = "paused"};
    for (SeatSet gone = racing_before & ~race->racing; gone; gone &= gone - 1) {
        int seat = seat_first(gone);
        driller_write_plain_event(&(DrillerReport){&race->racers[seat].shaft, RACE_SEAT_NAMES[seat], events},
                                  "resigned");
    }
    if (race->status == status_before || !KINDS[race->status])
        return;
    out_object(events, NULL);
    out_string(events, "kind", KINDS[race->status]);
    out_int(events, "tick", race->tick);
    out_object_end(events);
}

static GameEffect apply(void *state, const GameAction *action, int seat, JsonOut *events, Fault *fault) {
    RaceState *race = state;
    RaceStatus status = race->status;
    SeatSet racing = race->racing;
    if (status == RACE_OVER) {
        fault_set(fault, FAULT_GAME_OVER, "status", "The round is over.");
        return GAME_REFUSED;
    }
    if (!change(race, action, seat))
        return GAME_IGNORED;
    if (action->kind == STEER || action->kind == GAME_LET_GO)
        return GAME_QUIET;
    if (events)
        write_news(race, status, racing, events);
    race_pace_tick(&race->pace, race->tick, RACE_URGENT_NEWS);
    return GAME_SHOWN;
}

static void write_state(const void *state, JsonOut *out) {
    race_write_state(state, game_all_seats(&RACE_GAME), out);
}

static const char *status(const void *state) {
    return race_status_name(state);
}

static bool is_over(const void *state) {
    return ((const RaceState *)state)->status == RACE_OVER;
}

static void outcome(const void *state, GameOutcome *outcome) {
    const RaceState *race = state;
    outcome->cause = "finished";
    for (SeatSet rest = race->entered; rest; rest &= rest - 1)
        outcome->ranks[seat_first(rest)] = race_rank(race, seat_first(rest));
}

static SeatSet bot_seats(const void *state) {
    return ((const RaceState *)state)->bots;
}

static const GameBot BOT = {.seats = bot_seats};

static bool is_on(const void *state) {
    return race_is_on(state);
}

static bool is_counting_down(const void *state) {
    return ((const RaceState *)state)->status == RACE_COUNTDOWN;
}

static bool can_begin(const void *state, SeatSet seated, SeatSet present) {
    return race_can_begin(state, seated, present);
}

static SeatSet people(const void *state) {
    const RaceState *race = state;
    return is_over(race) ? 0 : race->ready | race->seated;
}

static SeatSet playing(const void *state) {
    const RaceState *race = state;
    return is_over(race) ? 0 : race->racing & ~race->bots;
}

static const GameLive LIVE = {
    .countdown_ms = COUNTDOWN_MS,
    .is_on = is_on,
    .is_counting_down = is_counting_down,
    .can_begin = can_begin,
    .people = people,
    .playing = playing,
};

static void write_view(const void *state, int seat, JsonOut *out) {
    race_write_state(state, seat_bit(seat), out);
}

// The seed would let somebody practise the shafts.
static bool has_secret(const void *state) {
    return ((const RaceState *)state)->status == RACE_WAITING;
}

static const GameViews VIEWS = {.write_view = write_view, .differ = is_on, .has_secret = has_secret};

static int64_t tick(const void *state) {
    return ((const RaceState *)state)->tick;
}

static bool is_running(const void *state) {
    return is_counting_down(state) || ((const RaceState *)state)->status == RACE_PLAYING;
}

static int64_t next_due(const void *state) {
    const RaceState *race = state;
    return earlier(race_next_due(race), race->pace.due ? race->pace.due : NEVER);
}

typedef struct {
    JsonOut *events; // or NULL
    RaceNews kind;
} News;

static void note(void *context, const RaceState *race, int seat, const DrillerTick *happened) {
    News *news = context;
    bool is_felt = happened->deed || happened->died || happened->came_back || happened->capsules.count;
    if (news->kind != RACE_URGENT_NEWS)
        news->kind = is_felt && !race->racers[seat].bot.strength ? RACE_URGENT_NEWS : RACE_NEWS;
    if (news->events)
        driller_write_events(&(DrillerReport){&race->racers[seat].shaft, RACE_SEAT_NAMES[seat], news->events},
                             happened);
}

static bool advance(void *state, int64_t until, JsonOut *events) {
    RaceState *race = state;
    News news = {.events = events};
    race_advance(race, (int32_t)earlier(until, next_due(race)), note, &news);
    return race_pace_tick(&race->pace, race->tick, is_over(race) ? RACE_URGENT_NEWS : news.kind);
}

static bool may_end_by(const void *state, int64_t tick) {
    return race_may_end_by(state, tick);
}

static const GameTicks TICKS = {
    .a_second = DRILLER_TICKS_A_SECOND,
    .pause = {.kind = GAME_PAUSE},
    .tick = tick,
    .is_running = is_running,
    .next_due = next_due,
    .advance = advance,
    .may_end_by = may_end_by,
};

const Game RACE_GAME = {
    .name = "race",
    .rules = 1,
    .state_size = sizeof(RaceState),
    .seats = {RACE_SEAT_NAMES, RACE_SEATS},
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
    .outcome = outcome,
    .write_choices = write_choices,
    .views = &VIEWS,
    .bot = &BOT,
    .ticks = &TICKS,
    .live = &LIVE,
};
