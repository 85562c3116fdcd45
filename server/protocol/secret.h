// Keys, invites and players. Past the message that carries one, only its hash exists.
#pragma once

#include <stdbool.h>

#include "protocol/fault.h"
#include "protocol/json_in.h"
#include "protocol/room_id.h"

enum { SECRET_SIZE = 128 + 1 };

typedef struct {
    unsigned char bytes[32];
} SecretHash;

// `length` is that of the text as it was sent, which may have been cut short.
bool secret_has_shape(const char *text, size_t length);

// Checks the shape of `object[field]`. `*secret` points into the object, and is NULL if absent.
bool secret_read(const json_t *object, const char *field, bool required, const char **secret, Fault *fault);

// Salted with the room's id, so that the store does not show a secret used in two rooms.
SecretHash secret_hash(const RoomId *room, const char *secret);
bool secret_equal(const SecretHash *one, const SecretHash *other);

// The same in every room. NULL gives all zeroes, which stands for none.
SecretHash secret_hash_player(const char *player);
bool secret_is_none(const SecretHash *hash);

// What somebody is known by in one room.
typedef struct {
    SecretHash key;
    SecretHash player; // may be none
} Credentials;

// Whether they have their key or their player in common.
bool credentials_match(const Credentials *one, const Credentials *other);

// What everybody may know somebody by, in one room.
typedef struct {
    char text[ROOM_ID_LENGTH + 1];
} MemberId;

MemberId member_id_of(const RoomId *room, const Credentials *credentials);
bool member_id_equal(const MemberId *one, const MemberId *other);
