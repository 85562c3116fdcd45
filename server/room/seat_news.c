// Only its owner writes to a room, but three things that bear on its seats are written elsewhere, perhaps on
// another node: matching's reservations, the ties of its keys, and the seats of the room before it. The room
// reads them before a task that depends on them. One read serves all the tasks that are waiting by then.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "room/internal.h"
#include "store/matching.h"

static bool may_seat_heirs(const RoomRecord *record) {
    return record->chain.previous.text[0] && record->has_invite &&
           (record_free_seats(record) & ~play_bot_seats(&record->play));
}

static bool is_needed(const Room *room, const RoomTask *task) {
    const RoomRecord *record = &room->view.record;
    return (task->needs_seats && (meeting_has_vacancy(room) || may_seat_heirs(record))) ||
           (task->needs_ties && record_seats_of(record, NULL));
}

static StoreStatus read_news(StoreRead *read, StoreConnection *connection) {
    SeatNews *news = CONTAINER_OF(read, SeatNews, read);
    GameNames seats = news->matched_seats;
    bool is_read = (!seats.count || store_get_reservations(connection, news->serial, seats.names, seats.count,
                                                           news->reservations)) &&
                   store_get_ties(connection, news->serial, &news->ties) &&
                   (!news->previous.text[0] || store_get_holders(connection, &news->previous, &news->heirs));
    return is_read ? STORE_OK : STORE_FAILED;
}

SeatNews *seat_news_begin(Room *room) {
    const RoomRecord *record = &room->view.record;
    RoomTask *task = STAILQ_FIRST(&room->tasks);
    if (!room->meeting.has_reservations && !(task && is_needed(room, task)))
        return NULL;
    STAILQ_FOREACH (task, &room->tasks, link)
        task->needs_seats = task->needs_ties = false;
    room->meeting.has_reservations = false;
    SeatNews *news = memory_zeroed(sizeof *news);
    news->read.work = read_news;
    news->room = room;
    news->serial = record->serial;
    if (record->match_options)
        news->matched_seats = record->game->seats;
    if (record->has_invite)
        news->previous = record->chain.previous;
    return news;
}

static bool look_alike(const Game *game, const StoredSeat *one, const StoredSeat *other) {
    for (int seat = 0; seat < game->seats.count; seat++)
        if (one[seat].held != other[seat].held || strcmp(one[seat].name, other[seat].name) != 0)
            return false;
    return true;
}

static bool has_anybody_moved(const Room *room) {
    const Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link)
        if (member->has_new_view)
            return true;
    return false;
}

void seat_news_adopt(SeatNews *news) {
    Room *room = news->room;
    RoomRecord *record = &room->view.record;
    free(room->heirs);
    room->heirs = news->heirs.count ? memory_copy(&news->heirs, sizeof news->heirs) : NULL;
    StoredSeat before[GAME_MAX_SEATS];
    record_copy_seats(record, before, record->seats);
    bool has_reservations = meeting_adopt(room, news->reservations);
    if (!record_apply_ties(record, &news->ties) && !has_reservations)
        return;
    members_follow_seats(room);
    if (!look_alike(record->game, before, record->seats) || has_anybody_moved(room))
        members_announce(room, NULL);
}
