// The players whom the operator has barred, and how they are refused. net/bars.c keeps the list up to date.
#pragma once

#include "room/room.h"

typedef struct {
    Handle *of; // owned; sorted
    size_t count;
} BarredPlayers;

extern const Fault BARRED_FAULT;

// The handle under which somebody in that room is barred, or NULL. A key counts as the player of its seat.
const Handle *barred_find(const BarredPlayers *barred, const RoomRecord *record, const Credentials *person);

bool barred_has_joiner(const BarredPlayers *barred, const RoomRecord *record, const Request *join);

// Whether that field of a request's body is the secret of a barred player.
bool barred_is_in_body(const BarredPlayers *barred, const Buffer *body, const char *field);
