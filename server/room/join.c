// Joining: who the joiner is, whether they may come in and sit down, and whether that needs a write.
#include <stdio.h>
#include <string.h>

#include "room/internal.h"

static bool is_invite(const RoomRecord *record, const char *invite) {
    if (!record->has_invite || !invite)
        return false;
    SecretHash hash = secret_hash(&record->chain.first, invite);
    return secret_equal(&hash, &record->invite);
}

// With the name that they have had so far.
static Identity identify(const Room *room, const Member *member, const Request *request) {
    const RoomRecord *record = &room->view.record;
    SecretHash player =
        request->join.player ? secret_hash_player(request->join.player) : member->identity.credentials.player;
    Identity identity = {
        .credentials = record_credentials(record, request->join.key, &player),
        .lasting_key = record_lasting_credentials(record, request->join.key, &player).key,
        .has_invite = is_invite(record, request->join.invite),
    };
    members_recognise(room, &identity);
    return identity;
}

static bool is_heir(const Room *room, const Identity *joiner, const char *key) {
    Credentials before = {secret_hash(&room->view.record.chain.previous, key), joiner->credentials.player};
    for (int i = 0; room->heirs && i < room->heirs->count; i++)
        if (credentials_match(&room->heirs->of[i], &before))
            return true;
    return false;
}

// `wanted` gets the seats that are asked for and that the joiner does not hold yet.
static bool check_join(const Room *room, const Member *member, const Request *request, const Identity *joiner,
                       SeatSet *wanted, Fault *fault) {
    const RoomRecord *record = &room->view.record;
    SeatSet held = record_seats_of(record, &joiner->credentials);
    if (member->room && !secret_equal(&member->identity.credentials.key, &joiner->credentials.key))
        return fault_expected(fault, FAULT_BAD_MESSAGE, "key", "the one that this connection joined with");
    if (!seats_read(room, request->join.seats, wanted, fault))
        return false;
    if (!held && record_bans(record, &(Credentials){joiner->lasting_key, joiner->credentials.player}))
        return fault_set(fault, FAULT_FORBIDDEN, "removed", "A player has removed you from this room.");
    *wanted &= ~held;
    if (!*wanted)
        return member->room || held || members_check_space(room, fault);
    if (record->has_invite && !joiner->has_invite && !is_heir(room, joiner, request->join.key))
        return fault_set(fault, FAULT_NOT_INVITED, NULL, "Taking a seat in this room needs its invite.");
    return seats_check_free(room, *wanted, fault);
}

// Whether the store lacks something that it needs to list the joiner's seats as their player's.
static bool needs_tying(const RoomRecord *record, const Identity *joiner, SeatSet held) {
    if (secret_is_none(&joiner->credentials.player))
        return false;
    for (; held; held &= held - 1)
        if (!record->round.has_summary || secret_is_none(&record->seats[seat_first(held)].holder.player))
            return true;
    return false;
}

Change *join_room(Room *room, Member *member, const Request *request, Fault *fault) {
    const RoomRecord *record = &room->view.record;
    Identity joiner = identify(room, member, request);
    SeatSet wanted = 0;
    if (!check_join(room, member, request, &joiner, &wanted, fault))
        return NULL;
    const char *name = request->join.name;
    SeatSet held = record_seats_of(record, &joiner.credentials);
    if (held && name && seats_are_fixed(room)) {
        seats_rename_later(room, held, name);
        name = NULL;
    }
    bool is_renamed = name && strcmp(joiner.name, name) != 0;
    if (is_renamed)
        snprintf(joiner.name, NAME_SIZE, "%s", name);
    if (wanted || (held && is_renamed))
        return pace_addition(room, member, fault) ? seats_take(room, &joiner, held | wanted) : NULL;
    if (needs_tying(record, &joiner, held))
        return seats_take(room, &joiner, held);

    SeatSet online = room->view.online;
    bool changes_guests = member->room ? is_renamed || !held != !member->seats : !held;
    members_enter(room, member, &joiner);
    if (online != room->view.online)
        members_announce(room, member);
    else if (changes_guests)
        members_announce_count(room, member);
    return NULL;
}
