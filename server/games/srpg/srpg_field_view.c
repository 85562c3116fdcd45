#include "games/srpg/srpg_field_view.h"

static const char *const TERRAIN_NAMES[] = {"road", "grass", "forest", "sand", "mountain", "water"};

void srpg_write_title(const SrpgTitle *title, JsonOut *out) {
    if (title->text[0])
        out_string(out, "title", title->text);
}

void srpg_write_map(const SrpgMap *map, JsonOut *out) {
    out_array(out, "map");
    for (int row = 0; row < map->rows; row++) {
        char digits[SRPG_MAX_SIZE];
        for (int col = 0; col < map->cols; col++)
            digits[col] = (char)('0' + map->terrain[row][col]);
        out_string_n(out, NULL, digits, (size_t)map->cols);
    }
    out_array_end(out);
}

void srpg_write_terrain(JsonOut *out) {
    out_array(out, "terrain");
    for (int terrain = 0; terrain < SRPG_TERRAIN_COUNT; terrain++) {
        out_object(out, NULL);
        out_string(out, "name", TERRAIN_NAMES[terrain]);
        out_int(out, "cost", SRPG_CLASSES[SRPG_SOLDIER].costs[terrain]);
        out_int(out, "cover", SRPG_COVER[terrain]);
        out_object_end(out);
    }
    out_array_end(out);
}

static void write_arms(SrpgStrength strength, SrpgReach reach, JsonOut *out) {
    out_int(out, "attack", strength.attack);
    out_int(out, "defence", strength.defence);
    out_array(out, "reach");
    out_int(out, NULL, reach.least);
    out_int(out, NULL, reach.most);
    out_array_end(out);
}

static void write_class(const SrpgClass *class, JsonOut *out) {
    out_object(out, NULL);
    out_string(out, "name", class->name);
    out_int(out, "hp", class->strength.hp);
    write_arms(class->strength, class->reach, out);
    out_int(out, "speed", class->speed);
    out_array(out, "costs");
    for (int terrain = 0; terrain < SRPG_TERRAIN_COUNT; terrain++) {
        if (class->costs[terrain] == SRPG_IMPASSABLE)
            out_null(out, NULL);
        else
            out_int(out, NULL, class->costs[terrain]);
    }
    out_array_end(out);
    out_bool(out, "takes_cover", class->takes_cover);
    out_object_end(out);
}

void srpg_write_classes(JsonOut *out) {
    out_array(out, "classes");
    for (int id = 0; id < SRPG_CLASS_COUNT; id++)
        write_class(&SRPG_CLASSES[id], out);
    out_array_end(out);
}

void srpg_shown_range(const SrpgField *field, const SrpgUnit *unit, bool is_on, SrpgRange *range) {
    range->count = 0;
    if (is_on && !unit->has_acted) {
        srpg_unit_range(field, unit, unit->speed, range);
        srpg_range_sort(range);
    }
}

void srpg_write_identity(const SrpgUnit *unit, const char *side, JsonOut *out) {
    out_int(out, "id", unit->id);
    out_string(out, "side", side);
    out_string(out, "class", srpg_class_of(unit)->name);
    out_cell(out, "at", unit->at);
}

void srpg_write_fighter(const SrpgField *field, const SrpgUnit *unit, JsonOut *out) {
    out_int(out, "hp", unit->hp);
    out_int(out, "max_hp", unit->strength.hp);
    write_arms(unit->strength, srpg_class_of(unit)->reach, out);
    out_int(out, "cover", srpg_cover_for(field, unit, unit->at));
    out_bool(out, "leader", unit->is_leader);
}

// Those cells of the range where the unit can stop, or those where it cannot.
static void write_steps(const SrpgField *field, const SrpgUnit *unit, const SrpgRange *range, bool can_stop,
                        JsonOut *out) {
    out_array(out, can_stop ? "range" : "through");
    for (int i = 0; i < range->count; i++) {
        Cell cell = srpg_cell_of(range->reached[i]);
        if (srpg_is_free_for(field, unit, cell) != can_stop)
            continue;
        out_object(out, NULL);
        out_cell(out, "at", cell);
        out_int(out, "left", unit->speed - srpg_range_cost(range, cell));
        if (srpg_is_same_cell(cell, unit->at))
            out_null(out, "via");
        else
            out_cell(out, "via", srpg_range_via(range, cell));
        out_object_end(out);
    }
    out_array_end(out);
}

static void write_attack(const SrpgField *field, const SrpgUnit *unit, const SrpgRange *range,
                         const SrpgUnit *target, JsonOut *out) {
    bool has_begun = false;
    for (int i = 0; i < range->count; i++) {
        Cell from = srpg_cell_of(range->reached[i]);
        if (!srpg_is_in_reach(unit, from, target->at) || !srpg_is_free_for(field, unit, from))
            continue;
        if (!has_begun) {
            out_object(out, NULL);
            out_int(out, "target", target->id);
            out_array(out, "from");
        }
        has_begun = true;
        out_cell(out, NULL, from);
    }
    if (has_begun) {
        out_array_end(out);
        out_object_end(out);
    }
}

void srpg_write_range(const SrpgField *field, const SrpgUnit *unit, const SrpgRange *range, JsonOut *out) {
    write_steps(field, unit, range, true, out);
}

void srpg_write_openings(const SrpgField *field, const SrpgUnit *unit, const SrpgRange *range, JsonOut *out) {
    write_steps(field, unit, range, false, out);
    out_array(out, "attacks");
    for (int id = 0; id < field->unit_count; id++)
        if (srpg_is_foe(unit, &field->units[id]))
            write_attack(field, unit, range, &field->units[id], out);
    out_array_end(out);
}

void srpg_write_order_event(const SrpgField *field, const SrpgEvent *event, JsonOut *out) {
    static const char *const NAMES[] = {
        [SRPG_EVENT_MOVED] = "unit_moved",
        [SRPG_EVENT_STRUCK] = "unit_struck",
        [SRPG_EVENT_FELL] = "unit_fell",
    };
    out_string(out, "kind", NAMES[event->kind]);
    out_int(out, "unit", event->unit);
    if (event->kind == SRPG_EVENT_MOVED) {
        out_array(out, "path");
        for (int i = 0; i < event->path.length; i++)
            out_cell(out, NULL, srpg_cell_of(event->path.cells[i]));
        out_array_end(out);
    } else if (event->kind == SRPG_EVENT_STRUCK) {
        out_int(out, "target", event->struck.target);
        out_int(out, "damage", event->struck.strike.damage);
        out_int(out, "hp", event->struck.strike.hp_left);
        out_bool(out, "counter", event->struck.is_counter);
    } else {
        out_cell(out, "at", field->units[event->unit].at);
    }
}
