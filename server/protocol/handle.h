// What the operator knows somebody by: the start of their player's hash, in hexadecimal. Without a player it
// is that of their key, and so good for one room. No client is ever sent one.
#pragma once

#include "protocol/secret.h"

enum { HANDLE_BYTES = 6, HANDLE_LENGTH = 2 * HANDLE_BYTES };

typedef struct {
    char text[HANDLE_LENGTH + 1];
} Handle;

// What is not one gives the empty handle, which names nobody.
Handle handle_read(const char *text);

// The empty one for none.
Handle handle_of_hash(const SecretHash *hash);
Handle handle_of(const Credentials *person);

// By their player, or by their key.
bool handle_names(const Handle *handle, const Credentials *person);

// The least of the hashes that begin with it, for a `filling` of 0, and the greatest for 0xff.
SecretHash handle_bound(const Handle *handle, int filling);
