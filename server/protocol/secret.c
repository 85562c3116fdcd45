#include "protocol/secret.h"

#include <sodium.h>
#include <string.h>

enum { SHORTEST = 16, LONGEST = SECRET_SIZE - 1 };
static const char ALPHABET[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";

bool secret_read(const json_t *object, const char *field, bool required, const char **secret, Fault *fault) {
    const json_t *value = in_field(object, field);
    *secret = in_text(value);
    if (!value && !required)
        return true;
    size_t length = json_string_length(value);
    if (*secret && length >= SHORTEST && length <= LONGEST && strspn(*secret, ALPHABET) == length)
        return true;
    return fault_expected(fault, FAULT_BAD_MESSAGE, field, "16 to 128 characters of A-Z a-z 0-9 _ -");
}

SecretHash secret_hash(const RoomId *room, const char *secret) {
    SecretHash hash;
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof hash.bytes);
    crypto_generichash_update(&state, (const unsigned char *)room->text, ROOM_ID_LENGTH);
    crypto_generichash_update(&state, (const unsigned char *)secret, strlen(secret));
    crypto_generichash_final(&state, hash.bytes, sizeof hash.bytes);
    return hash;
}

bool secret_equal(const SecretHash *one, const SecretHash *other) {
    return crypto_verify_32(one->bytes, other->bytes) == 0;
}
