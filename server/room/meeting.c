// A room's part in matching: seeing to it that two strangers really meet.
//
// Matching never writes a seat (hall/matchmaker.c). It stores a reservation, or withdraws one for a seeker
// who moves on. That is as safe as a seat, so the room takes it on at once, and stores the seats behind the
// play. Those seats are then awaited, until their holders have met: been online together, each made a
// move, or begun a contest. One who is awaited, has not moved, and stays offline while the other waits, loses
// the seat. The room also keeps its own entry in the queue of seekers, since only it knows who is online.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "room/internal.h"

enum { RETRY_MS = SECOND_MS };

typedef struct {
    Change change;
    StoredSeating seating;
    StoredSeat seats[GAME_MAX_SEATS];
    StoredSeeker seeker;
    char *text; // owned: the names, or the pool
} Save;

bool meeting_has_vacancy(const Room *room) {
    const RoomRecord *record = &room->view.record;
    return record->match_options && record->settings.listed && record_free_seats(record);
}

bool meeting_adopt(Room *room, StoredReservation reservations[GAME_MAX_SEATS]) {
    RoomRecord *record = &room->view.record;
    bool has_any = false;
    for (int seat = 0; seat < record->game->seats.count; seat++) {
        StoredReservation *reservation = &reservations[seat];
        has_any |= reservation->kind != RESERVATION_NONE;
        if (reservation->kind == RESERVATION_MADE && !reservation->has_name) {
            Identity known = {.credentials.key = reservation->key};
            members_recognise(room, &known);
            memcpy(reservation->name, known.name, NAME_SIZE);
            reservation->has_name = true;
        }
    }
    if (!has_any)
        return false;
    record_apply_reservations(record, reservations);
    // Matching may have changed the entry too.
    if (room->meeting.queue == QUEUE_IN)
        room->meeting.queue = QUEUE_UNKNOWN;
    return true;
}

static SeatSet awaited_seats(const RoomRecord *record) {
    SeatSet seats = 0;
    for (int seat = 0; seat < record->game->seats.count; seat++)
        seats |= record->seats[seat].is_awaited ? seat_bit(seat) : 0;
    return seats;
}

static void postpone(Change *change, StoreStatus status) {
    (void)status;
    change->room->meeting.retry_at = room_now(change->room) + RETRY_MS;
}

static void clean_up(Change *change) {
    free(CONTAINER_OF(change, Save, change)->text);
}

static Save *begin_save(char *text, void (*reject)(Change *, StoreStatus)) {
    Save *save = memory_zeroed(sizeof *save);
    save->change =
        (Change){.write.match_order = STORE_BETWEEN_MATCHES, .reject = reject, .clean_up = clean_up};
    save->text = text;
    return save;
}

static void keep_seats_unsaved(Change *change, StoreStatus status) {
    change->room->view.record.unsaved_seats |= CONTAINER_OF(change, Save, change)->seating.changed;
    postpone(change, status);
}

static bool has_begun(const RoomRecord *record) {
    return record->play.turns && record->play.turns->has_begun;
}

static void note_arrivals(Room *room) {
    RoomRecord *record = &room->view.record;
    for (SeatSet online = room->view.online; online; online &= online - 1) {
        StoredSeat *holder = &record->seats[seat_first(online)];
        record->unsaved_seats |= holder->has_joined ? 0 : seat_bit(seat_first(online));
        holder->has_joined = true;
    }
}

static bool have_met(const Room *room) {
    const RoomRecord *record = &room->view.record;
    SeatSet held = record_seats_of(record, NULL);
    return has_begun(record) ||
           (!record_free_seats(record) && (room->view.online == held || record->play.acted == held));
}

static void note_meeting(Room *room) {
    RoomRecord *record = &room->view.record;
    SeatSet awaited = awaited_seats(record);
    if (!awaited)
        return;
    note_arrivals(room);
    if (!have_met(room))
        return;
    record->unsaved_seats |= awaited;
    for (int seat = 0; seat < record->game->seats.count; seat++)
        record->seats[seat].is_awaited = false;
}

Change *meeting_save_seats(Room *room) {
    RoomRecord *record = &room->view.record;
    note_meeting(room);
    if (!record->unsaved_seats || room_now(room) < room->meeting.retry_at)
        return NULL;
    Save *save = begin_save(memory_checked(strdup(record->names)), keep_seats_unsaved);
    record_copy_seats(record, save->seats, record->seats);
    save->seating = (StoredSeating){
        .names = record->game->seats.names, .seats = save->seats, .changed = record->unsaved_seats};
    record->unsaved_seats = 0;
    STORE_ADD(&save->change.write, STORE_SET_SEATS, .seating = &save->seating);
    STORE_ADD(&save->change.write, STORE_SET_NAMES, .number = record->round.number, .names = save->text);
    return &save->change;
}

static void forget_queue(Change *change, StoreStatus status) {
    change->room->meeting.queue = QUEUE_UNKNOWN;
    postpone(change, status);
}

// Whoever has asked for a match keeps their place over a reload.
Change *meeting_update_queue(Room *room) {
    const RoomRecord *record = &room->view.record;
    Meeting *meeting = &room->meeting;
    bool is_seeking = record_is_seeking(record);
    bool is_in = is_seeking && room->view.online;
    if (meeting->queue == (is_in ? QUEUE_IN : QUEUE_OUT) ||
        (meeting->queue == QUEUE_UNKNOWN && room_now(room) < meeting->retry_at))
        return NULL;
    meeting->queue = is_in ? QUEUE_IN : QUEUE_OUT;
    bool may_return = is_seeking && awaited_seats(record) && room->state != ROOM_CLOSING;
    Save *save = begin_save(is_in || may_return ? record_pool(record->game, record->match_options) : NULL,
                            forget_queue);
    save->seeker = (StoredSeeker){save->text, is_in ? NEVER : room_date(room) + MATCH_RELOAD_MS};
    STORE_ADD(&save->change.write, STORE_SET_SEEKER, .seeker = &save->seeker);
    return &save->change;
}

static SeatSet missing_seats(const Room *room) {
    const RoomRecord *record = &room->view.record;
    return record->settings.listed && room->view.online
               ? awaited_seats(record) & ~room->view.online & ~record->play.acted
               : 0;
}

static int64_t time_to_give_up(const Room *room) {
    SeatSet missing = missing_seats(room);
    return missing
               ? later(room->absences.since[seat_first(missing)] + MATCH_ARRIVAL_MS, room->meeting.retry_at)
               : NEVER;
}

// The one who waits may have made the first move, and only an unplayed round gets a stranger.
Change *meeting_give_up(Room *room) {
    const RoomRecord *record = &room->view.record;
    SeatSet missing = missing_seats(room);
    if (!missing || room_now(room) < time_to_give_up(room))
        return NULL;
    int seat = seat_first(missing);
    Change *change = record->play.actions > 0
                         ? step_act(room, &(GameAction){.kind = GAME_RESTART}, seat, &(Fault){0})
                         : seats_vacate(room, seat_bit(seat), &(Fault){0});
    if (change)
        change->reject = postpone;
    else
        room->meeting.retry_at = room_now(room) + RETRY_MS;
    return change;
}

// An empty room stays in memory to leave the queue, but not for its seats: those can wait for the next load.
int64_t meeting_due(const Room *room) {
    const Meeting *meeting = &room->meeting;
    bool has_work =
        meeting->queue == QUEUE_UNKNOWN || (room->view.record.unsaved_seats && !TAILQ_EMPTY(&room->members));
    bool must_retry = has_work && meeting->retry_at > room_now(room);
    return must_retry ? meeting->retry_at : time_to_give_up(room);
}
