// gridhall remove
#include <stdio.h>
#include <stdlib.h>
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

int command_remove(const Config *config) {
    const char *room = after_last(config->operand, "/r/");
    const char *map = after_last(config->operand, "/maps/");
    const char *start = map > room ? map : room;
    const char *kind = map > room ? "map" : "room";
    RoomId id = room_id_read(start, strcspn(start, "/?#"));
    if (!id.text[0]) {
        // What was typed is not repeated, because a link may hold an invite.
        log_failure("there is no such %s: an id has %d letters and digits", kind, ROOM_ID_LENGTH);
        return EXIT_FAILURE;
    }
    if (!(map > room ? store_remove_map : store_remove_room)(config->data_folder, config->database, &id))
        return EXIT_FAILURE;
    printf("removed %s %s\n", kind, id.text);
    return EXIT_SUCCESS;
}
