#include "games/srpg/srpg_level.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "games/srpg/srpg_stored_map_1.h"

bool srpg_refuse(Fault *fault, const char *option, const char *reason, const char *format, ...) {
    char message[sizeof fault->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fault_set(fault, FAULT_BAD_OPTIONS, reason, "%s", message);
    return fault_blame(fault, option);
}

bool srpg_refuse_at(Fault *fault, const char *option, const char *reason, const char *subject, Cell at,
                    const char *cause) {
    srpg_refuse(fault, option, reason, "%s at [%d,%d] %s.", subject, at.row, at.col, cause);
    return fault_point(fault, at);
}

bool srpg_check_no_level(const json_t *options, const char *const *parts, Fault *fault) {
    for (; *parts; parts++)
        if (in_field(options, *parts))
            return srpg_refuse(fault, "map", "missing_option", "`%s` needs a `map`.", *parts);
    return true;
}

bool srpg_check_replaced(const json_t *options, const char *name, Fault *fault) {
    return !in_field(options, name) ||
           srpg_refuse(fault, name, "conflict", "A level of one's own takes the place of `%s`.", name);
}

json_t *srpg_require_part(const json_t *options, const char *name, Fault *fault) {
    json_t *part = in_field(options, name);
    if (!part)
        srpg_refuse(fault, name, "missing_option", "A level with a `map` needs `%s`.", name);
    return part;
}

bool srpg_check_fields(json_t *object, const char *const *known, const char *option, Fault *fault) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (object, name, value) {
        const char *const *match = known;
        while (*match && strcmp(*match, name) != 0)
            match++;
        if (*match || json_is_null(value))
            continue;
        // The name is the user's, and only fault_set cuts a long text between letters.
        fault_set(fault, FAULT_BAD_OPTIONS, "unknown_field", "`%s` cannot have the field `%s`.", option,
                  name);
        return fault_blame(fault, option);
    }
    return true;
}

bool srpg_read_level_map(const json_t *json, SrpgMap *map, Fault *fault) {
    bool is_read = srpg_read_stored_map_1(json, map, fault);
    if (is_read ? map->rows <= SRPG_LEVEL_SIZE && map->cols <= SRPG_LEVEL_SIZE
                : strcmp(fault->reason, "map_too_large") != 0)
        return is_read;
    srpg_refuse(fault, "map", "map_too_large", "The map goes past the limit of %d rows and %d columns.",
                SRPG_LEVEL_SIZE, SRPG_LEVEL_SIZE);
    fault->line = map->rows > SRPG_LEVEL_SIZE && map->cols <= SRPG_LEVEL_SIZE ? SRPG_LEVEL_SIZE + 1 : 1;
    return false;
}

bool srpg_check_room(const SrpgMap *map, int least_cells, Fault *fault) {
    return map->rows * map->cols >= least_cells ||
           srpg_refuse(fault, "map", "map_too_small", "The map needs at least %d cells.", least_cells);
}

bool srpg_read_level_cell(const json_t *json, const SrpgMap *map, const char *option, const char *subject,
                          Cell *cell, Fault *fault) {
    if (!in_cell(json, cell))
        return srpg_refuse(fault, option, "bad_value", "%s must be at a cell, [row, col].", subject);
    return srpg_is_on_map(map, *cell) ||
           srpg_refuse_at(fault, option, "off_board", subject, *cell, "is off the map");
}

bool srpg_read_class(const json_t *name, SrpgClassId *class_id) {
    for (*class_id = 0; *class_id < SRPG_CLASS_COUNT; ++*class_id)
        if (in_choice(name, &SRPG_CLASSES[*class_id].name, 1) == 0)
            return true;
    return false;
}

bool srpg_read_title(const json_t *options, SrpgTitle *title, Fault *fault) {
    const json_t *json = in_field(options, "title");
    const char *text = json ? in_text(json) : "";
    if (!text || in_has_control_character(text))
        return fault_expected(fault, FAULT_BAD_OPTIONS, "title", "a text with no control character");
    if (json && in_letter_count(json) > SRPG_TITLE_LETTERS)
        return srpg_refuse(fault, "title", "title_too_long", "A title has at most %d characters.",
                           SRPG_TITLE_LETTERS);
    snprintf(title->text, sizeof title->text, "%s", text);
    return true;
}

void srpg_write_level_limits(JsonOut *out) {
    out_int(out, "most_rows", SRPG_LEVEL_SIZE);
    out_int(out, "most_cols", SRPG_LEVEL_SIZE);
    out_int(out, "most_title_letters", SRPG_TITLE_LETTERS);
}
