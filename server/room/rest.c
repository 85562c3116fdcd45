// A room at rest: one that is not being played. Its ties then say when it was last active and whom it waits
// for, so that a player's thousand old rooms are put in order without a look at any. The first write after
// that blanks those again, and the moves that follow pay nothing. If the note is never made, as after a
// crash, the list is only slower.
#include "base/memory.h"
#include "room/internal.h"

typedef struct {
    Change change;
    StoredRest rest;
} Note;

static bool has_tied_seat(const RoomRecord *record) {
    for (int seat = 0; seat < record->game->seats.count; seat++)
        if (!secret_is_none(&record->seats[seat].holder.player))
            return true;
    return false;
}

void rest_open(Room *room) {
    room->rest.may_be_stored = has_tied_seat(&room->view.record);
}

static bool has_operation(const StoreWrite *write, StoreOperationKind kind) {
    for (int i = 0; i < write->count; i++)
        if (write->operations[i].kind == kind)
            return true;
    return false;
}

static bool changes_ties(const StoreWrite *write) {
    return !has_operation(write, STORE_ADD_ROOM) &&
           (has_operation(write, STORE_ADD_ACTION) || has_operation(write, STORE_ADD_ROUND) ||
            has_operation(write, STORE_SET_PROGRESS) || has_operation(write, STORE_SET_SEATS));
}

void rest_end(Room *room, StoreWrite *write) {
    if (room->rest.may_be_stored && changes_ties(write))
        STORE_ADD(write, STORE_SET_REST, .rest = NULL);
}

void rest_note_stored(Room *room, const StoreWrite *write) {
    if (changes_ties(write))
        room->rest = (Rest){.is_due = true};
}

Change *rest_begin(Room *room) {
    const RoomRecord *record = &room->view.record;
    if (!room->rest.is_due || record->backlog_count > 0 || !has_tied_seat(record))
        return NULL;
    room->rest = (Rest){.may_be_stored = true};
    Note *note = memory_zeroed(sizeof *note);
    note->rest = (StoredRest){record->round.started_ms + record->last_ms, round_summary(&record->play)};
    STORE_ADD(&note->change.write, STORE_SET_REST, .rest = &note->rest);
    return &note->change;
}
