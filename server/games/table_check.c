#include "games/table_check.h"

#include <string.h>

enum { LONGEST_NAME = 24, MOST_NAMES = 64, MOST_VALUES = 100, LARGEST_STATE = 1 << 20 };

#define MISTAKE(...) fault_set(fault, FAULT_UNKNOWN_GAME, NULL, __VA_ARGS__)
#define NEEDS(part) (game->part || MISTAKE("`%s` is missing", #part))

// Names are written into JSON as keys, with no escaping.
static bool is_name(const char *name) {
    size_t length = name ? strlen(name) : 0;
    return length > 0 && length <= LONGEST_NAME && name[0] >= 'a' && name[0] <= 'z' &&
           strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_") == length;
}

static bool check_name(const char *list, const char *name, Fault *fault) {
    return is_name(name) ||
           MISTAKE(
               "`%s` has \"%.40s\", but a name is a lower-case letter and up to %d more of a-z, 0-9 and _",
               list, name ? name : "", LONGEST_NAME - 1);
}

static bool check_names(const char *list, GameNames names, int least, int most, Fault *fault) {
    if (names.count < least || names.count > most)
        return MISTAKE("`%s` has %d names, and must have %d to %d", list, names.count, least, most);
    if (names.count && !names.names)
        return MISTAKE("`%s` has a count, but no names", list);
    for (int i = 0; i < names.count; i++) {
        if (!check_name(list, names.names[i], fault))
            return false;
        for (int before = 0; before < i; before++)
            if (strcmp(names.names[before], names.names[i]) == 0)
                return MISTAKE("`%s` has \"%s\" twice", list, names.names[i]);
    }
    return true;
}

static bool check_not_listed(const char *list, GameNames names, const char *core_name, Fault *fault) {
    for (int i = 0; i < names.count; i++)
        if (strcmp(names.names[i], core_name) == 0)
            return MISTAKE("`%s` has \"%s\", which is the core's own", list, core_name);
    return true;
}

static bool check_core_names(const Game *game, Fault *fault) {
    for (int kind = GAME_RESTART; kind >= GAME_LET_GO; kind--)
        if (game_has_core_kind(game, kind) &&
            !check_not_listed("action_kinds", game->action_kinds, game_action_name(game, kind), fault))
            return false;
    return check_not_listed("options", game->options, "seed", fault) &&
           (!game->turns || check_not_listed("options", game->options, "clock", fault));
}

static bool check_field(const Game *game, const GameField *field, Fault *fault) {
    if (!check_name("fields", field->name, fault))
        return false;
    if (field->kind < 0 || field->kind >= game->action_kinds.count)
        return MISTAKE("the field \"%s\" is of kind %d, which `action_kinds` lacks", field->name,
                       field->kind);
    if (strcmp(field->name, "kind") == 0)
        return MISTAKE("`fields` has \"kind\", which is the core's own");
    if (field->least > field->most)
        return MISTAKE("the field \"%s\" has no value from %d to %d", field->name, field->least, field->most);
    int count = 1;
    for (const GameField *before = game->fields.list; before < field; before++) {
        if (before->kind == field->kind && strcmp(before->name, field->name) == 0)
            return MISTAKE("`fields` has \"%s\" twice for one kind", field->name);
        count += before->kind == field->kind;
    }
    return count <= GAME_MAX_FIELDS ||
           MISTAKE("\"%s\" has more than %d fields", game->action_kinds.names[field->kind], GAME_MAX_FIELDS);
}

static bool check_actions(const Game *game, Fault *fault) {
    if (game->read_action || game->write_action)
        return NEEDS(read_action) && NEEDS(write_action) &&
               (!game->fields.count || MISTAKE("it has both `fields` and `read_action`"));
    for (int i = 0; i < game->fields.count; i++)
        if (!NEEDS(fields.list) || !check_field(game, &game->fields.list[i], fault))
            return false;
    return true;
}

static bool check_range(const Game *game, const GameRange *range, Fault *fault) {
    if (!check_name("ranges", range->name, fault))
        return false;
    GameNames name = {&range->name, 1};
    if (!check_not_listed("ranges", name, "seed", fault) || !check_not_listed("ranges", name, "clock", fault))
        return false;
    for (const GameRange *before = game->ranges.list; before < range; before++)
        if (strcmp(before->name, range->name) == 0)
            return MISTAKE("`ranges` has \"%s\" twice", range->name);
    if (range->usual < range->least || range->usual > range->most)
        return MISTAKE("the option \"%s\" is usually %d, which is not from %d to %d", range->name,
                       range->usual, range->least, range->most);
    return (int64_t)range->most - range->least < MOST_VALUES ||
           MISTAKE("the option \"%s\" has more than %d values", range->name, MOST_VALUES);
}

static bool check_ranges(const Game *game, Fault *fault) {
    for (int i = 0; i < game->ranges.count; i++)
        if (!NEEDS(ranges.list) || !check_range(game, &game->ranges.list[i], fault))
            return false;
    return true;
}

static bool check_turns(const Game *game, Fault *fault) {
    if (!game->turns)
        return NEEDS(is_over);
    return NEEDS(turns->waits_for) && NEEDS(outcome) &&
           (!game->ticks || MISTAKE("it has both `turns` and `ticks`")) &&
           (game_is_clock(game->turns->default_clock) ||
            MISTAKE("`default_clock` must have a base of 10 to 3600 s, and an increment of 0 to the base"));
}

static bool check_views(const Game *game, Fault *fault) {
    const GameViews *views = game->views;
    if (!views || !views->write_view)
        return !views || NEEDS(views->hide);
    return !(game->answer || (game->bot && game->bot->choose)) || NEEDS(views->hide);
}

static bool check_matches(const Game *game, Fault *fault) {
    if (!game->matches)
        return true;
    const char *text = game->matches->default_options ? game->matches->default_options : "{}";
    json_t *options = in_parse(text, strlen(text), NULL);
    bool is_object = json_is_object(options);
    json_decref(options);
    return (is_object || MISTAKE("`default_options` is not a JSON object")) &&
           (game->seats.count > 1 || MISTAKE("`matches` needs two seats or more"));
}

static bool check_real_time(const Game *game, Fault *fault) {
    return (!game->ticks || ((game->ticks->a_second > 0 || MISTAKE("`ticks->a_second` must be at least 1")) &&
                             NEEDS(ticks->tick) && NEEDS(ticks->is_running) && NEEDS(ticks->next_due) &&
                             NEEDS(ticks->advance))) &&
           (!game->live ||
            (NEEDS(ticks) && NEEDS(outcome) && NEEDS(live->is_on) && NEEDS(live->is_counting_down) &&
             NEEDS(live->can_begin) && NEEDS(live->people) && NEEDS(live->playing)));
}

static bool check_other_groups(const Game *game, Fault *fault) {
    return (!game->slow_steps || (NEEDS(slow_steps->is_unfinished) && NEEDS(slow_steps->finish))) &&
           (!game->bot ||
            (NEEDS(bot->seats) &&
             (game->turns ? NEEDS(bot->choose) : !game->bot->choose || NEEDS(bot->seat_to_act)))) &&
           (!game->levels || (NEEDS(levels->option) && NEEDS(levels->read))) &&
           (!game->leaderboards || (NEEDS(leaderboards->parameter) && NEEDS(leaderboards->read_board) &&
                                    NEEDS(leaderboards->result)));
}

bool table_check(const Game *game, const char *folder, Fault *fault) {
    if (!game->name || strcmp(game->name, folder) != 0)
        return MISTAKE("`name` must be \"%s\", as its folder is called", folder);
    if (game->rules < 1)
        return MISTAKE("`rules` must be at least 1");
    if (game->state_size < 1 || game->state_size > LARGEST_STATE)
        return MISTAKE("`state_size` is %zu, and must be 1 to %d", game->state_size, LARGEST_STATE);
    return check_names("seats", game->seats, 1, GAME_MAX_SEATS, fault) &&
           check_names("action_kinds", game->action_kinds, 1, MOST_NAMES, fault) &&
           check_names("options", game->options, 0, MOST_NAMES, fault) && check_core_names(game, fault) &&
           NEEDS(start) && NEEDS(apply) && NEEDS(write_state) && check_actions(game, fault) &&
           check_ranges(game, fault) && check_turns(game, fault) && check_views(game, fault) &&
           check_matches(game, fault) && check_real_time(game, fault) && check_other_groups(game, fault);
}
