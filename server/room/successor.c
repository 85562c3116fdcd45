// Makes the room to which a group goes on. Nobody can have that one in memory before it exists, so this
// room's owner writes it, in the same write that names it here.
#include "base/memory.h"
#include "protocol/message.h"
#include "protocol/tally.h"
#include "room/internal.h"
#include "store/growth.h"

static Packet *next_message(const Room *room) {
    JsonOut out = {0};
    message_begin(&out, "next", NULL);
    out_string(&out, "room", room->view.record.chain.next.text);
    return message_end(&out);
}

static void publish(Change *change) {
    Room *room = change->room;
    RoomRecord *record = &room->view.record;
    bool was_seeking = record_is_seeking(record);
    // A match may have come just before.
    room->meeting.has_reservations |= was_seeking;
    record->chain.next = CONTAINER_OF(change, DraftedChange, change)->draft.room.id;
    tally.rooms_created++;
    account_store(change->member->allowance->account, (int64_t)record->bans.count * GROWTH_OF_A_BAN);
    rate_take(&change->member->allowance->new_rooms, RATE_NEW_ROOMS, room_real_now(room));
    if (was_seeking)
        members_announce(room, NULL);
    members_broadcast(room, next_message(room));
}

static void clean_up(Change *change) {
    draft_free(&CONTAINER_OF(change, DraftedChange, change)->draft);
}

static Change *draft_successor(const RoomRecord *record, const Game *game, const json_t *options) {
    DraftedChange *drafted = memory_zeroed(sizeof *drafted);
    drafted->change = (Change){.has_draft = true, .publish = publish, .clean_up = clean_up};
    drafted->draft = draft_of(game, options);
    StoredRoom *next = &drafted->draft.room;
    next->has_invite = record->has_invite;
    next->invite = record->invite;
    next->settings = record->settings;
    next->chain = (StoredChain){.first = record->chain.first, .previous = record->id};
    StoreWrite *write = &drafted->change.write;
    if (record->match_options)
        write->match_order = STORE_BETWEEN_MATCHES;
    draft_add_to(&drafted->draft, write);
    STORE_ADD(write, STORE_SUCCEED, .number = record->serial);
    return &drafted->change;
}

static bool check_between_rounds(const Play *play, Fault *fault) {
    return !play_is_on(play) ||
           fault_set(fault, FAULT_ILLEGAL_MOVE, "round_on", "The round is on: finish it, or resign.");
}

Change *successor_make(Room *room, Member *member, const Request *request, Fault *fault) {
    const RoomRecord *record = &room->view.record;
    if (!members_require_seat(member, fault) || !check_between_rounds(&record->play, fault))
        return NULL;
    if (record_has_next(record)) {
        Packet *packet = next_message(room);
        member_send(member, packet);
        packet_release(packet);
        return NULL;
    }
    const Game *game = game_require(in_text(request->next.game), fault);
    return game && rate_check(&member->allowance->new_rooms, RATE_NEW_ROOMS, room_real_now(room), fault) &&
                   pace_addition(room, member, fault)
               ? draft_successor(record, game, request->next.options)
               : NULL;
}
