#include "api/barred.h"

#include <stdlib.h>
#include <string.h>

const Fault BARRED_FAULT = {
    .code = FAULT_FORBIDDEN,
    .reason = "barred",
    .message = "The operator of this server has barred you, or your address, for a time.",
};

static int compare(const void *one, const void *other) {
    return strcmp(one, other);
}

static const Handle *find_hash(const BarredPlayers *barred, const SecretHash *hash) {
    Handle handle = handle_of_hash(hash);
    return handle.text[0] ? bsearch(&handle, barred->of, barred->count, sizeof handle, compare) : NULL;
}

const Handle *barred_find(const BarredPlayers *barred, const RoomRecord *record, const Credentials *person) {
    if (barred->count == 0)
        return NULL;
    const Handle *found = find_hash(barred, &person->player);
    for (SeatSet held = record_seats_of(record, person); held && !found; held &= held - 1)
        found = find_hash(barred, &record->seats[seat_first(held)].holder.player);
    return found ? found : find_hash(barred, &person->key);
}

bool barred_has_joiner(const BarredPlayers *barred, const RoomRecord *record, const Request *join) {
    if (barred->count == 0)
        return false;
    SecretHash player = secret_hash_player(join->join.player);
    Credentials joiner = record_credentials(record, join->join.key, &player);
    return barred_find(barred, record, &joiner) != NULL;
}

bool barred_is_in_body(const BarredPlayers *barred, const Buffer *body, const char *field) {
    if (barred->count == 0 || body->length == 0)
        return false;
    json_t *object = in_parse(body->bytes, body->length, NULL);
    SecretHash player = secret_hash_player(in_text(in_field(object, field)));
    json_decref(object);
    return find_hash(barred, &player) != NULL;
}
