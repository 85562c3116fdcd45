#include "games/game.h"

#include <assert.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

static const char SEED[] = "seed";
static const char CLOCK[] = "clock";

enum { LEAST_BASE_S = 10, MOST_BASE_S = 3600 };

// The options, a list of units, a unit and its cell.
enum { OPTION_DEPTH = 4 };

// From GAME_RESTART downwards, with the contests that have each.
static const struct {
    const char *name;
    bool in_turns;
    bool in_live;
} CORE_KINDS[] = {
    {"restart", true, true}, {"resign", true, true}, {"draw", true, false},
    {"begin", true, true},   {"leave", true, true},  {"timeout", true, false},
    {"go", false, true},     {"pause", false, true}, {"let_go", false, true},
};

static int find_name(GameNames list, const char *name) {
    for (int i = 0; name && i < list.count; i++)
        if (strcmp(name, list.names[i]) == 0)
            return i;
    return -1;
}

int game_find_seat(const Game *game, const char *name) {
    return find_name(game->seats, name);
}

void game_write_seats(const Game *game, SeatSet seats, JsonOut *out, const char *key) {
    out_array(out, key);
    for (; seats; seats &= seats - 1)
        out_string(out, NULL, game->seats.names[seat_first(seats)]);
    out_array_end(out);
}

static bool read_clock(const json_t *value, GameClock *clock) {
    int64_t base = 0;
    int64_t increment = 0;
    bool is_valid = json_is_false(value) ||
                    (json_object_size(value) == 2 &&
                     in_integer_within(in_field(value, "base_s"), LEAST_BASE_S, MOST_BASE_S, &base) &&
                     in_integer_within(in_field(value, "increment_s"), 0, base, &increment));
    if (is_valid)
        *clock = (GameClock){(int)base, (int)increment};
    return is_valid;
}

bool game_is_clock(GameClock clock) {
    return clock.increment_s >= 0 && clock.increment_s <= clock.base_s &&
           (!clock.base_s || (clock.base_s >= LEAST_BASE_S && clock.base_s <= MOST_BASE_S));
}

GameClock game_clock(const Game *game, const json_t *options) {
    GameClock clock = game->turns->default_clock;
    read_clock(in_field(options, CLOCK), &clock);
    return clock;
}

static json_t *clock_option(GameClock clock) {
    return clock.base_s
               ? memory_checked(json_pack("{sisi}", "base_s", clock.base_s, "increment_s", clock.increment_s))
               : json_false();
}

void game_write_clock(GameClock clock, JsonOut *out, const char *key) {
    if (!clock.base_s) {
        out_bool(out, key, false);
        return;
    }
    out_object(out, key);
    out_int(out, "base_s", clock.base_s);
    out_int(out, "increment_s", clock.increment_s);
    out_object_end(out);
}

bool game_has_secret_seed(const Game *game) {
    return game->views && game->views->hide && !game->views->has_open_seed;
}

uint64_t game_largest_seed(const Game *game) {
    return game_has_secret_seed(game) ? (UINT64_C(1) << 53U) - 1 : UINT32_MAX;
}

bool game_read_seed(const Game *game, const json_t *options, uint64_t *seed) {
    int64_t integer = 0;
    if (!in_integer_within(in_field(options, SEED), 0, (int64_t)game_largest_seed(game), &integer))
        return false;
    *seed = (uint64_t)integer;
    return true;
}

static bool has_option(const Game *game, const char *name) {
    for (int i = 0; i < game->ranges.count; i++)
        if (strcmp(name, game->ranges.list[i].name) == 0)
            return true;
    return strcmp(name, SEED) == 0 || (game->turns && strcmp(name, CLOCK) == 0) ||
           find_name(game->options, name) >= 0;
}

static bool check_range(const GameRange *range, const json_t *options, Fault *fault) {
    const json_t *value = in_field(options, range->name);
    if (!value || in_integer_within(value, range->least, range->most, &(int64_t){0}))
        return true;
    fault_set(fault, FAULT_BAD_OPTIONS, "bad_value", "`%s` must be an integer from %d to %d.", range->name,
              range->least, range->most);
    return fault_blame(fault, range->name);
}

static bool check_shared_options(const Game *game, json_t *options, Fault *fault) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (options, name, value) {
        if (json_is_null(value) || has_option(game, name))
            continue;
        fault_set(fault, FAULT_BAD_OPTIONS, "unknown_option", "The game has no option `%s`.", name);
        return fault_blame(fault, name);
    }
    for (int i = 0; i < game->ranges.count; i++)
        if (!check_range(&game->ranges.list[i], options, fault))
            return false;
    if (in_field(options, SEED) && !game_read_seed(game, options, &(uint64_t){0})) {
        char range[64];
        snprintf(range, sizeof range, "an integer from 0 to %" PRIu64, game_largest_seed(game));
        return fault_expected(fault, FAULT_BAD_OPTIONS, SEED, range);
    }
    const json_t *clock = game->turns ? in_field(options, CLOCK) : NULL;
    return !clock || read_clock(clock, &(GameClock){0}) ||
           fault_expected(fault, FAULT_BAD_OPTIONS, CLOCK,
                          "false, or a `base_s` of 10 to 3600 with an `increment_s` of 0 to the base");
}

static bool check_own_options(const Game *game, const json_t *options, Fault *fault) {
    Fault own = {.message = "The game does not take these options."};
    if (!game->check_options || game->check_options(options, &own))
        return true;
    *fault = own;
    fault->code = FAULT_BAD_OPTIONS;
    return false;
}

bool game_check_options(const Game *game, json_t *options, Fault *fault) {
    return check_shared_options(game, options, fault) && check_own_options(game, options, fault);
}

bool game_has_level(const Game *game, const json_t *options) {
    return game->levels && in_field(options, game->levels->option);
}

// Drops each field that is null, and puts 2 for 2.0. It copies nothing, as a tree can be large.
// NOLINTNEXTLINE(misc-no-recursion)
static void make_plain(json_t *value, int depth) {
    int64_t integer = 0;
    size_t index = 0;
    const char *name = NULL;
    void *next = NULL;
    json_t *part = NULL;
    if (depth == OPTION_DEPTH)
        return;
    json_array_foreach (value, index, part)
        if (json_is_real(part) && in_integer(part, &integer))
            json_array_set_new(value, index, json_integer(integer));
        else
            make_plain(part, depth + 1);
    json_object_foreach_safe (value, next, name, part)
        if (json_is_null(part))
            json_object_del(value, name);
        else if (json_is_real(part) && in_integer(part, &integer))
            json_object_set_new(value, name, json_integer(integer));
        else
            make_plain(part, depth + 1);
}

static json_t *plain_options(json_t *given) {
    json_t *options = memory_checked(json_is_object(given) ? json_copy(given) : json_object());
    make_plain(options, 0);
    return options;
}

static bool check_new_level(const Game *game, json_t *options, Fault *fault) {
    const GameLevels *levels = game->levels;
    json_t *rows = levels->read(options, fault);
    return rows && json_object_set_new(options, levels->option, rows) == 0 &&
           check_own_options(game, options, fault) &&
           (!levels->check_new || levels->check_new(options, fault));
}

json_t *game_read_new_options(const Game *game, json_t *given, Fault *fault) {
    json_t *options = plain_options(given);
    if (check_shared_options(game, options, fault) &&
        (game_has_level(game, options) ? check_new_level(game, options, fault)
                                       : check_own_options(game, options, fault)))
        return options;
    json_decref(options);
    return NULL;
}

char *game_match_options(const Game *game, json_t *options) {
    const char *text = game->matches->default_options ? game->matches->default_options : "{}";
    json_t *defaults = in_parse(text, strlen(text), NULL);
    json_t *chosen = plain_options(options);
    for (int i = 0; i < game->ranges.count; i++)
        json_object_set_new(defaults, game->ranges.list[i].name, json_integer(game->ranges.list[i].usual));
    if (game->turns) {
        json_object_set_new(defaults, CLOCK, clock_option(game->turns->default_clock));
        json_object_set_new(chosen, CLOCK, clock_option(game_clock(game, options)));
    }
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (defaults, name, value)
        if (json_equal(value, in_field(chosen, name)))
            json_object_del(chosen, name);
    char *sorted = memory_checked(json_dumps(chosen, JSON_COMPACT | JSON_SORT_KEYS));
    json_decref(chosen);
    json_decref(defaults);
    return sorted;
}

GameAction game_server_action(int kind, SeatSet seats) {
    static_assert(GAME_MAX_SEATS <= CHAR_BIT, "a set of seats fits a byte");
    return (GameAction){.kind = kind, .detail = {(unsigned char)seats}};
}

static bool read_action_seats(const Game *game, const json_t *json, GameAction *action, Fault *fault) {
    const json_t *names = in_field(json, "seats");
    SeatSet seats = 0;
    for (size_t i = 0; i < json_array_size(names); i++) {
        int seat = game_find_seat(game, in_text(json_array_get(names, i)));
        if (seat < 0)
            return fault_expected(fault, FAULT_BAD_ACTION, "seats", "a list of this game's seats");
        seats |= seat_bit(seat);
    }
    *action = game_server_action(action->kind, seats);
    return true;
}

bool game_has_core_kind(const Game *game, int kind) {
    return kind == GAME_RESTART || (game->turns && CORE_KINDS[GAME_RESTART - kind].in_turns) ||
           (game->live && CORE_KINDS[GAME_RESTART - kind].in_live);
}

// One past an int reads as the nearest that fits, and so stays out of range.
static bool read_fields(const Game *game, const json_t *json, GameAction *action, Fault *fault) {
    for (int i = 0, count = 0; i < game->fields.count; i++) {
        const GameField *field = &game->fields.list[i];
        int64_t value = 0;
        if (field->kind != action->kind)
            continue;
        if (!in_integer(in_field(json, field->name), &value))
            return fault_expected(fault, FAULT_BAD_ACTION, field->name, "an integer");
        action->values[count++] = value < INT_MIN ? INT_MIN : value > INT_MAX ? INT_MAX : (int)value;
    }
    return true;
}

static void write_fields(const Game *game, const GameAction *action, JsonOut *out) {
    for (int i = 0, count = 0; i < game->fields.count; i++)
        if (game->fields.list[i].kind == action->kind)
            out_int(out, game->fields.list[i].name, action->values[count++]);
}

GameEffect game_apply(const Game *game, void *state, const GameAction *action, int seat, JsonOut *events,
                      Fault *fault) {
    for (int i = 0, count = 0; i < game->fields.count; i++) {
        const GameField *field = &game->fields.list[i];
        if (field->kind != action->kind)
            continue;
        int value = action->values[count++];
        if (value < field->least || value > field->most) {
            fault_set(fault, FAULT_ILLEGAL_MOVE, "out_of_range", "`%s` must be from %d to %d.", field->name,
                      field->least, field->most);
            return GAME_REFUSED;
        }
    }
    return game->apply(state, action, seat, events, fault);
}

bool game_is_over(const Game *game, const void *state) {
    return game->is_over ? game->is_over(state) : !game->turns->waits_for(state);
}

// Of the core's kinds, those down to `last` count.
static bool read_action(const Game *game, const json_t *json, int last, GameAction *action, Fault *fault) {
    const char *kind = in_text(in_field(json, "kind"));
    for (int core = GAME_RESTART; kind && core >= last; core--)
        if (game_has_core_kind(game, core) && strcmp(kind, game_action_name(game, core)) == 0) {
            *action = (GameAction){.kind = core};
            return core > GAME_BEGIN || read_action_seats(game, json, action, fault);
        }
    *action = (GameAction){.kind = find_name(game->action_kinds, kind)};
    if (action->kind < 0)
        return fault_expected(fault, FAULT_BAD_ACTION, "kind", "one of this game's actions");
    return game->read_action ? game->read_action(json, action, fault)
                             : read_fields(game, json, action, fault);
}

bool game_read_action(const Game *game, const json_t *json, GameAction *action, Fault *fault) {
    return read_action(game, json, GAME_DRAW, action, fault);
}

bool game_read_logged_action(const Game *game, const json_t *json, GameAction *action, Fault *fault) {
    return read_action(game, json, GAME_LET_GO, action, fault);
}

const char *game_action_name(const Game *game, int kind) {
    return kind < 0 ? CORE_KINDS[GAME_RESTART - kind].name : game->action_kinds.names[kind];
}

void game_write_action(const Game *game, const GameAction *action, JsonOut *out) {
    out_object(out, NULL);
    out_string(out, "kind", game_action_name(game, action->kind));
    if (action->kind >= 0 && game->write_action)
        game->write_action(action, out);
    else if (action->kind >= 0)
        write_fields(game, action, out);
    else if (game_action_seats(action))
        game_write_seats(game, game_action_seats(action), out, "seats");
    out_object_end(out);
}

void game_write_state(const Game *game, const void *state, JsonOut *out, const char *key) {
    out_object(out, key);
    game->write_state(state, out);
    out_object_end(out);
}
