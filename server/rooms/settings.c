// Whether a room is listed, and who may chat. A change is stored before anyone hears of it.
#include "base/memory.h"
#include "rooms/internal.h"

typedef struct {
    Commit commit;
    StoredSettings settings;
} SettingsChange;

ChatMode settings_chat_mode(const Room *room) {
    return limits.forbids_chat ? CHAT_NONE : room->record.settings.chat;
}

static void publish(Commit *commit) {
    commit->room->record.settings = CONTAINER_OF(commit, SettingsChange, commit)->settings;
    members_announce(commit->room, NULL);
}

static void change_to(Room *room, Member *member, StoredSettings settings) {
    const StoredSettings *now = &room->record.settings;
    bool is_same = settings.listed == now->listed && settings.chat == now->chat;
    Fault fault;
    if (!seats_require(member, &fault) || (!is_same && !pace_talk(room, member, true, &fault)))
        room_finish(room, member, &fault);
    else if (is_same)
        room_finish(room, member, NULL);
    else {
        SettingsChange *change = memory_zeroed(sizeof *change);
        change->settings = settings;
        change->commit =
            (Commit){.room = room, .member = member, .publish = publish, .write.settings = &change->settings};
        reseat_guard(room, &change->commit.write);
        room_commit(&change->commit);
    }
}

void room_set_listing(Room *room, Member *member, const Request *request) {
    StoredSettings settings = room->record.settings;
    settings.listed = request->listing.listed;
    change_to(room, member, settings);
}

void room_set_chat_mode(Room *room, Member *member, const Request *request) {
    StoredSettings settings = room->record.settings;
    if (!limits.forbids_chat)
        settings.chat = request->chat_mode.who;
    else if (member->seats && request->chat_mode.who != CHAT_NONE) {
        Fault fault;
        fault_set(&fault, FAULT_FORBIDDEN, NULL, "This server has no chat.");
        room_finish(room, member, &fault);
        return;
    }
    change_to(room, member, settings);
}
