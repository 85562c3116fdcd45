// The listed rooms that have a player online, newest first. All of them are in memory.
#include <stdio.h>
#include <stdlib.h>

#include "rooms/internal.h"

static bool is_shown(const Room *room) {
    return room->record.settings.listed && members_online(room);
}

static int compare_newest_first(const void *one, const void *other) {
    int64_t first = (*(Room *const *)one)->record.serial;
    int64_t second = (*(Room *const *)other)->record.serial;
    return (first < second) - (first > second);
}

static void write_room(const Room *room, JsonOut *out) {
    out_object(out, NULL);
    view_write_heading(room, out);
    out_string(out, "status", room->record.game->status(room->record.play.state));
    view_write_members(room, out);
    out_object_end(out);
}

void hall_write_lobby(const Hall *hall, int64_t after, JsonOut *out) {
    RoomList list = hall_list(hall, is_shown);
    qsort(list.rooms, list.count, sizeof(Room *), compare_newest_first);
    size_t at = 0;
    while (after && at < list.count && list.rooms[at]->record.serial >= after)
        at++;
    out_array(out, "rooms");
    for (size_t end = at + LOBBY_PAGE_ROOMS; at < list.count && at < end; at++)
        write_room(list.rooms[at], out);
    out_array_end(out);
    if (at < list.count) {
        char next[24];
        snprintf(next, sizeof next, "%lld", (long long)list.rooms[at - 1]->record.serial);
        out_string(out, "next", next);
    } else
        out_null(out, "next");
    free(list.rooms);
}
