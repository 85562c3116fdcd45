#include "protocol/handle.h"

#include <sodium.h>
#include <string.h>

SecretHash handle_bound(const Handle *handle, int filling) {
    SecretHash hash = {0};
    memset(hash.bytes + HANDLE_BYTES, filling, sizeof hash.bytes - HANDLE_BYTES);
    sodium_hex2bin(hash.bytes, HANDLE_BYTES, handle->text, strlen(handle->text), NULL, NULL, NULL);
    return hash;
}

Handle handle_of_hash(const SecretHash *hash) {
    Handle handle = {0};
    if (!secret_is_none(hash))
        sodium_bin2hex(handle.text, sizeof handle.text, hash->bytes, HANDLE_BYTES);
    return handle;
}

Handle handle_read(const char *text) {
    SecretHash hash = {0};
    bool is_valid = strlen(text) == HANDLE_LENGTH &&
                    sodium_hex2bin(hash.bytes, HANDLE_BYTES, text, HANDLE_LENGTH, NULL, NULL, NULL) == 0;
    return is_valid ? handle_of_hash(&hash) : (Handle){0};
}

Handle handle_of(const Credentials *person) {
    return handle_of_hash(secret_is_none(&person->player) ? &person->key : &person->player);
}

bool handle_names(const Handle *handle, const Credentials *person) {
    return handle->text[0] && (strcmp(handle->text, handle_of_hash(&person->player).text) == 0 ||
                               strcmp(handle->text, handle_of_hash(&person->key).text) == 0);
}
