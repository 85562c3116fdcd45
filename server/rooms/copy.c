// With several nodes, a glance at a room that is not in this node's memory gets a copy from the store.
// Glances that come while one is loading share the next.
#include <string.h>

#include "rooms/internal.h"

static Room *create_copy(Hall *hall, const RoomId *id) {
    Room *copy = room_create(hall, id);
    copy->is_copy = true;
    return copy;
}

static Room *begin_load(Room *copy) {
    LIST_INSERT_HEAD(&copy->hall->loading_copies, copy, copy_link);
    room_load(copy);
    return copy;
}

Room *copy_bring(Hall *hall, const RoomId *id) {
    Room *loading = LIST_FIRST(&hall->loading_copies);
    while (loading && strcmp(loading->id.text, id->text) != 0)
        loading = LIST_NEXT(loading, copy_link);
    if (!loading)
        return begin_load(create_copy(hall, id));
    if (!loading->next_copy)
        loading->next_copy = create_copy(hall, id);
    return loading->next_copy;
}

void copy_end_load(Room *copy) {
    LIST_REMOVE(copy, copy_link);
    if (copy->next_copy)
        begin_load(copy->next_copy);
}

static void show_presence(Room *copy, const StoredPresence *presence) {
    copy->online_elsewhere = presence->online;
    copy->spectators = presence->spectators;
    copy->offer = (Offer){
        // A newer node may know more actions.
        .is_open = presence->has_offer && presence->offer_kind < copy->record.game->action_kinds.count,
        .kind = presence->offer_kind,
        .by = presence->offer_by,
    };
}

// Its last owner was cut off before it could pause the ticks, or make the bot's move.
static bool needs_owner(const Room *copy) {
    return play_is_running(&copy->record.play) || schedule_find_plan(copy, &(GamePlan){0});
}

static void pass_to_original(Room *copy) {
    Room *room = hall_bring(copy->hall, &copy->id);
    STAILQ_CONCAT(&room->visits, &copy->visits);
    room_discard(copy, NULL);
    room_serve(room);
}

void copy_open(Room *copy, const StoredPresence *presence) {
    if (presence)
        show_presence(copy, presence);
    if (!presence && needs_owner(copy))
        pass_to_original(copy);
    else
        room_resume(copy);
}
