// gridhall remove
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/commands.h"
#include "base/log.h"
#include "store/commands.h"

// In a link the id follows the last /r/: a path prefix may hold one too.
static RoomId read_room(const char *text) {
    const char *start = text;
    for (const char *at = text; (at = strstr(at, "/r/")); at++)
        start = at + strlen("/r/");
    return room_id_read(start, strcspn(start, "/?#"));
}

int command_remove(const Config *config) {
    RoomId id = read_room(config->operand);
    if (!id.text[0]) {
        // What was typed is not repeated, because a link may hold an invite.
        log_failure("there is no such room: an id has %d letters and digits", ROOM_ID_LENGTH);
        return EXIT_FAILURE;
    }
    if (!store_remove_room(config->data_folder, config->database, &id))
        return EXIT_FAILURE;
    printf("removed room %s\n", id.text);
    return EXIT_SUCCESS;
}
