// What members show and say to each other. None of it is stored.
#include "protocol/message.h"
#include "room/internal.h"
#include "round/viewer.h"

static bool check_point(Room *room, const Member *member, const Request *request, Fault *fault) {
    const Play *play = &room->view.record.play;
    return members_require_seat(member, fault) && pace_check_update(room, fault) &&
           (!request->point.has_cell || !play->game->has_cell ||
            play->game->has_cell(play->state, request->point.at) ||
            fault_set(fault, FAULT_ILLEGAL_MOVE, "off_board", "That cell is off the board."));
}

// What a player points at may tell what only they can see.
static void pass_on_point(Room *room, const Member *sender, Packet *packet) {
    const Play *play = &room->view.record.play;
    bool is_public = !viewers_differ(play) && !viewers_have_secret(play);
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link)
        if (member != sender && (is_public || member->seats == sender->seats))
            member_send(member, packet);
    packet_release(packet);
}

Change *talk_point(Room *room, Member *member, const Request *request, Fault *fault) {
    if (!check_point(room, member, request, fault))
        return NULL;
    pace_count_update(room);
    JsonOut out = {0};
    message_begin(&out, "point", NULL);
    view_write_seats(&room->view, member->seats, &out);
    if (request->point.has_cell)
        out_cell(&out, "at", request->point.at);
    else
        out_null(&out, "at");
    pass_on_point(room, member, message_end(&out));
    return NULL;
}

static bool check_chat(const Room *room, const Member *member, Fault *fault) {
    ChatMode mode = view_chat_mode(&room->view);
    if (mode == CHAT_NONE)
        return fault_set(fault, FAULT_FORBIDDEN, NULL, "Chat is turned off here.");
    return mode == CHAT_ALL || member->seats ||
           fault_set(fault, FAULT_FORBIDDEN, NULL, "Only the players may chat here.");
}

Change *talk_chat(Room *room, Member *member, const Request *request, Fault *fault) {
    if (!check_chat(room, member, fault) || !pace_talk(room, member, member->seats != 0, fault))
        return NULL;
    JsonOut out = {0};
    message_begin(&out, "chat", NULL);
    out_string(&out, "member", member->identity.id.text);
    out_string(&out, "name", member->identity.name);
    view_write_seats(&room->view, member->seats, &out);
    out_string(&out, "text", request->chat.text);
    members_broadcast(room, message_end(&out));
    return NULL;
}
