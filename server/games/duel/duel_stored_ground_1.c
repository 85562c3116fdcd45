#include "games/duel/duel_stored_ground_1.h"

#include "games/duel/duel_suggestion.h"
#include "games/duel/duel_view.h"

static const char ZONES[] = "zones";
static const char FLAGS[] = "flags";

static const char *const ZONE_FIELDS[] = {"blue", "red", NULL};
static const char *const ZONE_SUBJECTS[] = {[DUEL_BLUE] = "Blue's zone", [DUEL_RED] = "Red's zone"};

static bool expect_zones(Fault *fault) {
    return fault_expected(fault, FAULT_BAD_OPTIONS, ZONES,
                          "an object with a list of cells for `blue` and `red`");
}

static bool read_zone(const json_t *list, const SrpgMap *map, SrpgSide side, DuelGround *ground,
                      Fault *fault) {
    const char *subject = ZONE_SUBJECTS[side];
    if (list && !json_is_array(list))
        return expect_zones(fault);
    if (json_array_size(list) == 0)
        return srpg_refuse(fault, ZONES, "no_zone", "%s is missing.", subject);
    for (size_t i = 0; i < json_array_size(list); i++) {
        Cell cell;
        if (!srpg_read_level_cell(json_array_get(list, i), map, ZONES, subject, &cell, fault))
            return false;
        if (srpg_area_has(&ground->zones[side], cell))
            return srpg_refuse_at(fault, ZONES, "repeated_cell", subject, cell, "has the cell twice");
        if (srpg_area_has(&ground->zones[duel_other(side)], cell))
            return srpg_refuse_at(fault, ZONES, "zones_overlap", subject, cell, "overlaps the other");
        srpg_area_add(&ground->zones[side], cell);
    }
    Cell first;
    in_cell(json_array_get(list, 0), &first);
    if (json_array_size(list) < DUEL_ARMY_SIZE) {
        srpg_refuse(fault, ZONES, "zone_too_small", "%s needs at least %d cells.", subject, DUEL_ARMY_SIZE);
        return fault_point(fault, first);
    }
    return duel_can_hold_army(map, &ground->zones[side]) ||
           srpg_refuse_at(fault, ZONES, "zone_impassable", subject, first,
                          "is all water, on which no whole army can stand");
}

static bool read_zones(const json_t *options, const SrpgMap *map, DuelGround *ground, Fault *fault) {
    json_t *zones = srpg_require_part(options, ZONES, fault);
    return zones && (json_is_object(zones) || expect_zones(fault)) &&
           srpg_check_fields(zones, ZONE_FIELDS, ZONES, fault) &&
           read_zone(in_field(zones, DUEL_SIDE_NAMES[DUEL_BLUE]), map, DUEL_BLUE, ground, fault) &&
           read_zone(in_field(zones, DUEL_SIDE_NAMES[DUEL_RED]), map, DUEL_RED, ground, fault);
}

static bool read_flags(const json_t *options, const SrpgMap *map, DuelGround *ground, Fault *fault) {
    const json_t *list = srpg_require_part(options, FLAGS, fault);
    if (!list)
        return false;
    if (!json_is_array(list))
        return fault_expected(fault, FAULT_BAD_OPTIONS, FLAGS, "a list of cells");
    if (json_array_size(list) == 0)
        return srpg_refuse(fault, FLAGS, "no_flags", "A duel needs a flag.");
    if (json_array_size(list) > DUEL_MAX_FLAGS)
        return srpg_refuse(fault, FLAGS, "too_many_flags", "A duel has at most %d flags.", DUEL_MAX_FLAGS);
    SrpgArea flagged = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        Cell cell;
        if (!srpg_read_level_cell(json_array_get(list, i), map, FLAGS, "A flag", &cell, fault))
            return false;
        if (srpg_area_has(&flagged, cell))
            return srpg_refuse_at(fault, FLAGS, "repeated_cell", "A flag", cell, "is there twice");
        if (srpg_area_has(&ground->zones[DUEL_BLUE], cell) || srpg_area_has(&ground->zones[DUEL_RED], cell))
            return srpg_refuse_at(fault, FLAGS, "flag_in_zone", "A flag", cell, "lies in a zone");
        srpg_area_add(&flagged, cell);
        ground->flags[ground->flag_count++] = cell;
    }
    return true;
}

bool duel_read_stored_ground_1(const json_t *options, SrpgMap *map, DuelGround *ground, Fault *fault) {
    *ground = (DuelGround){0};
    if (!srpg_read_level_map(in_field(options, "map"), map, fault) ||
        !srpg_check_room(map, DUEL_UNIT_COUNT + 1, fault) || !read_zones(options, map, ground, fault) ||
        !read_flags(options, map, ground, fault))
        return false;
    duel_suggest_armies(map, ground);
    return true;
}
