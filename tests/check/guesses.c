#include "guesses.h"

#include <string.h>

#include "base/memory.h"

enum { MOST_SAMPLES = 16, WALKS = 24 };

static const char *const ODD_VALUES[] = {
    "null", "true", "[]", "{}", "\"\"", "\"青\"", "-1", "0.5", "255", "256", "2147483648", "[-1,256]",
};

static int below(Guesses *guesses, size_t bound) {
    return random_below(guesses->random, (int)bound);
}

static bool one_in(Guesses *guesses, size_t count) {
    return below(guesses, count) == 0;
}

// Of a list or an object. NULL if it has none.
static json_t *any_part(Guesses *guesses, const json_t *whole) {
    if (!json_is_object(whole))
        return json_array_get(whole, (size_t)below(guesses, json_array_size(whole)));
    void *field = json_object_iter((json_t *)whole);
    for (int skip = below(guesses, json_object_size(whole)); skip > 0; skip--)
        field = json_object_iter_next((json_t *)whole, field);
    return json_object_iter_value(field);
}

static bool is_cell(const json_t *value) {
    return in_cell(value, &(Cell){0});
}

static bool is_alike(const json_t *one, const json_t *other) {
    const json_t *items[] = {json_array_get(one, 0), json_array_get(other, 0)};
    return json_typeof(one) == json_typeof(other) && is_cell(one) == is_cell(other) &&
           (!items[0] || !items[1] || json_typeof(items[0]) == json_typeof(items[1]));
}

// Walks down at random, so that a short hand is found as often as a large board. NULL if nothing is alike.
static json_t *borrow_alike(Guesses *guesses, const json_t *value) {
    for (int walk = 0; walk < WALKS; walk++)
        for (const json_t *part = one_in(guesses, 8) ? guesses->samples : guesses->view;
             (part = any_part(guesses, part));)
            if (is_alike(part, value))
                return json_deep_copy(part);
    return NULL;
}

static json_t *any_seen(Guesses *guesses) {
    const json_t *value = guesses->view;
    for (const json_t *part = NULL; (part = any_part(guesses, value));) {
        value = part;
        if (one_in(guesses, 4))
            break;
    }
    return json_deep_copy(value);
}

static json_int_t any_number(Guesses *guesses) {
    static const size_t BOUNDS[] = {4, 8, 8, 16, 16, 64};
    return below(guesses, BOUNDS[below(guesses, COUNT_OF(BOUNDS))]);
}

static json_t *any_word(Guesses *guesses, const char *text) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    size_t start = (size_t)below(guesses, strlen(text));
    start += strcspn(text + start, LETTERS);
    while (start > 0 && strchr(LETTERS, text[start - 1]))
        start--;
    return json_stringn(text + start, strspn(text + start, LETTERS));
}

static json_t *any_cell(Guesses *guesses) {
    json_int_t row = any_number(guesses);
    return json_pack("[II]", row, any_number(guesses));
}

static json_t *near_cell(Guesses *guesses, const json_t *value) {
    Cell cell = {0};
    in_cell(value, &cell);
    json_int_t row = (json_int_t)cell.row + below(guesses, 5) - 2;
    return json_pack("[II]", row, (json_int_t)cell.col + below(guesses, 5) - 2);
}

static json_t *vary_cell(Guesses *guesses, const json_t *value) {
    json_t *seen = one_in(guesses, 4) ? NULL : borrow_alike(guesses, value);
    if (seen && !one_in(guesses, 3))
        return seen;
    json_t *cell = seen || one_in(guesses, 2) ? near_cell(guesses, seen ? seen : value) : any_cell(guesses);
    json_decref(seen);
    return cell;
}

static json_t *vary(Guesses *guesses, const json_t *value);

// NOLINTNEXTLINE(misc-no-recursion)
static json_t *vary_list(Guesses *guesses, const json_t *list) {
    json_t *copy = json_deep_copy(list);
    size_t count = json_array_size(list);
    size_t index = (size_t)below(guesses, count);
    if (count == 0)
        return copy;
    if (one_in(guesses, 4))
        json_array_remove(copy, index);
    else if (one_in(guesses, 3))
        json_array_append_new(copy, vary(guesses, json_array_get(list, index)));
    else
        json_array_set_new(copy, index, vary(guesses, json_array_get(list, index)));
    return copy;
}

// NOLINTNEXTLINE(misc-no-recursion)
json_t *guess_variation(Guesses *guesses, const json_t *sample) {
    json_t *copy = json_object();
    json_object_set(copy, "kind", in_field(sample, "kind"));
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach ((json_t *)sample, name, value)
        if (strcmp(name, "kind") == 0 || one_in(guesses, 4))
            json_object_set_new(copy, name, json_deep_copy(value));
        else if (!one_in(guesses, 32))
            json_object_set_new(copy, name, vary(guesses, value));
    return copy;
}

// NOLINTNEXTLINE(misc-no-recursion)
static json_t *vary(Guesses *guesses, const json_t *value) {
    if (one_in(guesses, 24))
        return json_loads(ODD_VALUES[below(guesses, COUNT_OF(ODD_VALUES))], JSON_DECODE_ANY, NULL);
    if (is_cell(value))
        return vary_cell(guesses, value);
    json_t *borrowed = one_in(guesses, 2) ? borrow_alike(guesses, value) : NULL;
    if (borrowed)
        return borrowed;
    switch (json_typeof(value)) {
    case JSON_INTEGER:
        return json_integer(one_in(guesses, 4) ? json_integer_value(value) + below(guesses, 5) - 2
                                               : any_number(guesses));
    case JSON_TRUE:
    case JSON_FALSE:
        return json_boolean(one_in(guesses, 2));
    case JSON_ARRAY:
        return vary_list(guesses, value);
    case JSON_OBJECT:
        return guess_variation(guesses, value);
    default:
        return json_deep_copy(value);
    }
}

// A view often lists what a seat can do, under the names that the action has.
static void borrow_fields(Guesses *guesses, json_t *action) {
    for (const json_t *part = guesses->view; (part = any_part(guesses, part));) {
        const char *name = NULL;
        json_t *value = NULL;
        json_object_foreach (action, name, value) {
            const json_t *seen = in_field(part, name);
            if (seen && strcmp(name, "kind") != 0)
                json_object_set_new(action, name,
                                    json_deep_copy(is_alike(seen, value) || json_array_size(seen) == 0
                                                       ? seen
                                                       : any_part(guesses, seen)));
        }
    }
}

// Where a piece goes is mostly near where it stands.
static void draw_cells_together(Guesses *guesses, json_t *action) {
    const json_t *first = NULL;
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (action, name, value)
        if (is_cell(value) && first)
            json_object_set_new(action, name, near_cell(guesses, first));
        else if (is_cell(value))
            first = value;
}

static json_t *vary_one_field(Guesses *guesses, const json_t *miss) {
    json_t *action = json_copy((json_t *)miss);
    void *field = json_object_iter(action); // `kind`
    for (int skip = 1 + below(guesses, json_object_size(action) - 1); skip > 0; skip--)
        field = json_object_iter_next(action, field);
    json_object_iter_set_new(action, field, vary(guesses, json_object_iter_value(field)));
    return action;
}

void guesses_note_miss(Guesses *guesses, json_t *action, const Fault *fault) {
    if (json_object_size(action) > 1)
        json_object_set(guesses->misses, fault->message, action);
}

// With the fields that the table lists, mostly within their ranges.
static json_t *new_action(Guesses *guesses, int kind) {
    json_t *action = json_pack("{ss}", "kind", game_action_name(guesses->game, kind));
    for (int i = 0; i < guesses->game->fields.count; i++) {
        const GameField *field = &guesses->game->fields.list[i];
        if (field->kind != kind)
            continue;
        uint64_t count = (uint64_t)((int64_t)field->most - field->least) + 1;
        json_int_t value = field->least + (json_int_t)(random_next(guesses->random) % count);
        if (one_in(guesses, 16))
            value = (one_in(guesses, 2) ? field->least : field->most) + (json_int_t)below(guesses, 3) - 1;
        json_object_set_new(action, field->name, json_integer(value));
    }
    return action;
}

json_t *guess_action(Guesses *guesses, int kind) {
    const json_t *miss = one_in(guesses, 2) ? any_part(guesses, guesses->misses) : NULL;
    if (miss)
        return vary_one_field(guesses, miss);
    const json_t *sample = any_part(guesses, json_array_get(guesses->samples, (size_t)kind));
    if (!sample || one_in(guesses, guesses->game->fields.count ? 2 : 16))
        return new_action(guesses, kind);
    json_t *action = guess_variation(guesses, sample);
    if (one_in(guesses, 2))
        borrow_fields(guesses, action);
    if (one_in(guesses, 2))
        draw_cells_together(guesses, action);
    return action;
}

static json_t *any_value(Guesses *guesses, const char *message) {
    switch (below(guesses, 8)) {
    case 0:
    case 1:
        return json_integer(any_number(guesses));
    case 2:
        return any_cell(guesses);
    case 3:
        return one_in(guesses, 2) ? json_boolean(one_in(guesses, 2)) : json_pack("[o]", any_seen(guesses));
    case 4:
    case 5:
        return any_word(guesses, message);
    default:
        return any_seen(guesses);
    }
}

bool guess_repair(Guesses *guesses, json_t *action, const Fault *fault) {
    return fault->field[0] && strcmp(fault->field, "kind") != 0 &&
           json_object_set_new(action, fault->field, any_value(guesses, fault->message)) == 0;
}

// The first half stays, so that the author's samples are not pushed out.
void guesses_learn(Guesses *guesses, int kind, const json_t *action) {
    json_t *samples = json_array_get(guesses->samples, (size_t)kind);
    size_t count = json_array_size(samples);
    for (size_t i = 0; i < count; i++)
        if (json_equal(json_array_get(samples, i), action))
            return;
    if (count >= MOST_SAMPLES)
        json_array_remove(samples, count - 1 - (size_t)below(guesses, MOST_SAMPLES / 2));
    json_array_append_new(samples, json_deep_copy(action));
}

Guesses guesses_start(const Game *game, Random *random, const json_t *samples) {
    Guesses guesses = {.game = game, .random = random, .samples = json_array(), .misses = json_object()};
    for (int kind = 0; kind < game->action_kinds.count; kind++) {
        json_t *of_kind = json_array();
        for (size_t i = 0; i < json_array_size(samples); i++) {
            json_t *sample = json_array_get(samples, i);
            if (in_choice(in_field(sample, "kind"), game->action_kinds.names, game->action_kinds.count) ==
                kind)
                json_array_append(of_kind, sample);
        }
        json_array_append_new(guesses.samples, of_kind);
    }
    return guesses;
}

void guesses_free(Guesses *guesses) {
    json_decref(guesses->samples);
    json_decref(guesses->misses);
}
