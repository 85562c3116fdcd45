#include "protocol/secret.h"

#include <sodium.h>
#include <string.h>

enum { SHORTEST = 16, LONGEST = SECRET_SIZE - 1 };
static const char ALPHABET[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";

bool secret_has_shape(const char *text, size_t length) {
    return length >= SHORTEST && length <= LONGEST && strspn(text, ALPHABET) == length;
}

bool secret_read(const json_t *object, const char *field, bool required, const char **secret, Fault *fault) {
    const json_t *value = in_field(object, field);
    *secret = in_text(value);
    if (!value && !required)
        return true;
    if (*secret && secret_has_shape(*secret, json_string_length(value)))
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

// No room has this id, since it is not in upper case.
SecretHash secret_hash_player(const char *player) {
    return player ? secret_hash(&(RoomId){"player"}, player) : (SecretHash){0};
}

bool secret_is_none(const SecretHash *hash) {
    return memcmp(hash, &(SecretHash){0}, sizeof *hash) == 0;
}

bool credentials_match(const Credentials *one, const Credentials *other) {
    return secret_equal(&one->key, &other->key) ||
           (!secret_is_none(&one->player) && secret_equal(&one->player, &other->player));
}

MemberId member_id_of(const RoomId *room, const Credentials *credentials) {
    const SecretHash *secret =
        secret_is_none(&credentials->player) ? &credentials->key : &credentials->player;
    SecretHash hash;
    crypto_generichash(hash.bytes, sizeof hash.bytes, (const unsigned char *)room->text, ROOM_ID_LENGTH,
                       secret->bytes, sizeof secret->bytes);
    MemberId id = {0};
    for (size_t i = 0; i < sizeof id.text - 1; i++)
        id.text[i] = ALPHABET[hash.bytes[i] % (sizeof ALPHABET - 1)];
    return id;
}

bool member_id_equal(const MemberId *one, const MemberId *other) {
    return strcmp(one->text, other->text) == 0;
}
