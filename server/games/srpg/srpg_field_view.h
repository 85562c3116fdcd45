// A field, its units and what they do as JSON, in the words of protocol/srpg.md. Each function adds fields
// to an open object.
#pragma once

#include "games/srpg/srpg_orders.h"
#include "protocol/json_out.h"

// Nothing for an empty one.
void srpg_write_title(const SrpgTitle *title, JsonOut *out);

void srpg_write_map(const SrpgMap *map, JsonOut *out);
void srpg_write_terrain(JsonOut *out);
void srpg_write_classes(JsonOut *out);

// The cells that a state shows for a unit, in its order: none if it has acted, or the battle is not on.
void srpg_shown_range(const SrpgField *field, const SrpgUnit *unit, bool is_on, SrpgRange *range);

// Which unit it is, and where.
void srpg_write_identity(const SrpgUnit *unit, const char *side, JsonOut *out);

// Its numbers in a battle.
void srpg_write_fighter(const SrpgField *field, const SrpgUnit *unit, JsonOut *out);

// `range`: where it can stop.
void srpg_write_range(const SrpgField *field, const SrpgUnit *unit, const SrpgRange *range, JsonOut *out);

// `through` and `attacks`.
void srpg_write_openings(const SrpgField *field, const SrpgUnit *unit, const SrpgRange *range, JsonOut *out);

// An event of an order, with its `kind`. `field` is as it was then, or later.
void srpg_write_order_event(const SrpgField *field, const SrpgEvent *event, JsonOut *out);
