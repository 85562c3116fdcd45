// A spectator asks for a seat, or is removed.
#include <string.h>

#include "base/memory.h"
#include "room/internal.h"

typedef struct {
    Change change;
    Credentials ban;
    Identity guest;
} Removal;

Member *guests_require(const Room *room, const char *id, Fault *fault) {
    const RoomRecord *record = &room->view.record;
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link)
        if (!member->seats && strcmp(member->identity.id.text, id) == 0)
            return member;
    fault_set(fault, FAULT_NOT_FOUND, NULL, "Nobody in this room has that id.");
    for (SeatSet held = record_seats_of(record, NULL); held; held &= held - 1)
        if (strcmp(record->seats[seat_first(held)].member.text, id) == 0)
            fault_set(fault, FAULT_FORBIDDEN, "seated", "That member has a seat.");
    return NULL;
}

Change *guests_knock(Room *room, Member *member, const Request *request, Fault *fault) {
    if (member->seats && request->knock.is_on)
        fault_set(fault, FAULT_FORBIDDEN, "seated", "Only a spectator can ask for a seat.");
    if (member->seats || member->asks == request->knock.is_on || !pace_talk(room, member, false, fault))
        return NULL;
    Member *other = NULL;
    TAILQ_FOREACH (other, &room->members, link)
        if (!other->seats && member_id_equal(&other->identity.id, &member->identity.id))
            guest_list_set_asking(other, request->knock.is_on);
    guest_list_write(room);
    members_announce_count(room, NULL);
    return NULL;
}

static void publish_removal(Change *change) {
    const Removal *removal = CONTAINER_OF(change, Removal, change);
    Room *room = change->room;
    stored_bans_add(&room->view.record.bans, &removal->ban);
    for (Member *member = TAILQ_FIRST(&room->members), *next = NULL; member; member = next) {
        next = TAILQ_NEXT(member, link);
        if (!member->seats && (member_id_equal(&member->identity.id, &removal->guest.id) ||
                               credentials_match(&member->identity.credentials, &removal->guest.credentials)))
            members_evict(member, CLOSE_REMOVED);
    }
    members_announce(room, NULL);
}

// The oldest of the guest's connections may be one that named no player.
static Identity fullest_identity(const Member *guest) {
    for (const Member *other = guest; other; other = TAILQ_NEXT(other, link))
        if (member_id_equal(&other->identity.id, &guest->identity.id) &&
            !secret_is_none(&other->identity.credentials.player))
            return other->identity;
    return guest->identity;
}

Change *guests_remove(Room *room, Member *member, const Request *request, Fault *fault) {
    const Member *guest =
        members_require_seat(member, fault) ? guests_require(room, request->remove.member, fault) : NULL;
    if (!guest || !pace_addition(room, member, fault))
        return NULL;
    Removal *removal = memory_zeroed(sizeof *removal);
    removal->change.publish = publish_removal;
    removal->guest = fullest_identity(guest);
    removal->ban = (Credentials){removal->guest.lasting_key, removal->guest.credentials.player};
    STORE_ADD(&removal->change.write, STORE_ADD_BAN, .ban = &removal->ban);
    return &removal->change;
}
