// What members show and say to each other. None of it is stored.
#include "protocol/message.h"
#include "rooms/internal.h"

static bool check_point(Room *room, const Member *member, const Request *request, Fault *fault) {
    const Play *play = &room->record.play;
    return seats_require(member, fault) && pace_check_update(room, fault) &&
           (!request->point.has_cell || play->game->has_cell(play->state, request->point.at) ||
            fault_set(fault, FAULT_ILLEGAL_MOVE, "off_board", "That cell is off the board."));
}

void room_point(Room *room, Member *member, const Request *request) {
    Fault fault;
    if (!check_point(room, member, request, &fault)) {
        room_finish(room, member, &fault);
        return;
    }
    pace_count_update(room);
    JsonOut out = {0};
    message_begin(&out, "point", NULL);
    view_write_seats(room, member->seats, &out);
    if (request->point.has_cell)
        out_cell(&out, "at", request->point.at);
    else
        out_null(&out, "at");
    members_broadcast(room, message_end(&out), member);
    room_finish(room, member, NULL);
}

static bool check_chat(const Room *room, const Member *member, Fault *fault) {
    ChatMode mode = settings_chat_mode(room);
    if (mode == CHAT_NONE)
        return fault_set(fault, FAULT_FORBIDDEN, NULL, "Chat is turned off here.");
    return mode == CHAT_ALL || member->seats ||
           fault_set(fault, FAULT_FORBIDDEN, NULL, "Only the players may chat here.");
}

void room_chat(Room *room, Member *member, const Request *request) {
    Fault fault;
    if (!check_chat(room, member, &fault) || !pace_talk(room, member, member->seats != 0, &fault)) {
        room_finish(room, member, &fault);
        return;
    }
    JsonOut out = {0};
    message_begin(&out, "chat", NULL);
    out_string(&out, "name", member->name);
    view_write_seats(room, member->seats, &out);
    out_string(&out, "text", request->chat.text);
    members_broadcast(room, message_end(&out), NULL);
    room_finish(room, member, NULL);
}
