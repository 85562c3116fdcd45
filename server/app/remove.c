// gridhall remove
#include <stdio.h>
#include <string.h>

#include "app/commands.h"
#include "base/log.h"
#include "store/commands.h"

// In a link the id follows the last of that folder: a path prefix may hold one too.
static const char *after_last(const char *text, const char *folder) {
    const char *start = text;
    for (const char *at = text; (at = strstr(at, folder)); at++)
        start = at + strlen(folder);
    return start;
}

RoomId link_read_id(const char *text, bool *is_map) {
    const char *room = after_last(text, "/r/");
    const char *map = after_last(text, "/maps/");
    *is_map = map > room;
    const char *start = *is_map ? map : room;
    return room_id_read(start, strcspn(start, "/?#"));
}

bool command_remove(StoreConnection *connection, const Config *config) {
    bool is_map = false;
    RoomId id = link_read_id(config->operand, &is_map);
    const char *kind = is_map ? "map" : "room";
    if (!id.text[0]) {
        // What was typed is not repeated, because a link may hold an invite.
        log_failure("there is no such %s: an id has %d letters and digits", kind, ROOM_ID_LENGTH);
        return false;
    }
    if (!(is_map ? store_remove_map : store_remove_room)(connection, &id))
        return false;
    printf("removed %s %s\n", kind, id.text);
    return true;
}
