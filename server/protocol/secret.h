// Keys and invites. Past the message that carries one, only its hash exists.
#pragma once

#include <stdbool.h>

#include "protocol/fault.h"
#include "protocol/json_in.h"
#include "protocol/room_id.h"

enum { SECRET_SIZE = 128 + 1 };

typedef struct {
    unsigned char bytes[32];
} SecretHash;

// Checks the shape of `object[field]`. `*secret` points into the object, and is NULL if absent.
bool secret_read(const json_t *object, const char *field, bool required, const char **secret, Fault *fault);

// Salted with the room's id, so that the store does not show a secret used in two rooms.
SecretHash secret_hash(const RoomId *room, const char *secret);
bool secret_equal(const SecretHash *one, const SecretHash *other);
