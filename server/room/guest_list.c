// The list of guests in `members`. It is written when it changes, and not for each of those who are sent it.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "room/internal.h"

typedef struct {
    const Member *guests[LISTED_GUESTS];
    int count;
} GuestList;

// A person may have several connections.
static void add_once(GuestList *list, const Member *member) {
    for (int i = 0; i < list->count; i++)
        if (member_id_equal(&list->guests[i]->identity.id, &member->identity.id))
            return;
    list->guests[list->count++] = member;
}

void guest_list_write(Room *room) {
    GuestList list = {0};
    for (Member *member = TAILQ_FIRST(&room->askers); member && list.count < LISTED_GUESTS;
         member = TAILQ_NEXT(member, asking_link))
        add_once(&list, member);
    for (Member *member = TAILQ_FIRST(&room->members); member && list.count < LISTED_GUESTS;
         member = TAILQ_NEXT(member, link))
        if (!member->seats)
            add_once(&list, member);
    free(room->view.guests);
    room->view.guests = NULL;
    if (list.count == 0)
        return;
    JsonOut out = {0};
    out_array(&out, NULL);
    for (int i = 0; i < list.count; i++) {
        out_object(&out, NULL);
        out_string(&out, "member", list.guests[i]->identity.id.text);
        out_string(&out, "name", list.guests[i]->identity.name);
        out_bool(&out, "asks", list.guests[i]->asks);
        out_object_end(&out);
    }
    out_array_end(&out);
    // The room keeps it, and so not the writer's spare room.
    room->view.guests = memory_checked(strdup(buffer_text(&out.text)));
    buffer_free(&out.text);
}

void guest_list_set_asking(Member *member, bool asks) {
    if (asks && !member->asks)
        TAILQ_INSERT_TAIL(&member->room->askers, member, asking_link);
    else if (!asks && member->asks)
        TAILQ_REMOVE(&member->room->askers, member, asking_link);
    member->asks = asks;
}
