// Removes old rooms, and closes those that the operator has removed.
//
// A pass reads what there is to do, and then does a batch of it in one write. Passes follow each other until
// nothing is left, and then rest until the oldest room can be due. While rooms are in memory there is also
// one each second, which is how `gridhall remove` reaches them.
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/memory.h"
#include "hall/internal.h"
#include "protocol/tally.h"
#include "store/upkeep.h"

enum { WATCH_INTERVAL_MS = SECOND_MS, SHORTEST_REST_MS = SECOND_MS, REST_AFTER_FAILURE_MS = 10 * MINUTE_MS };

typedef struct {
    StoreRead read;
    StoreWrite write;
    Hall *hall;
    Expiry expiry;
    RoomAges oldest;
    int64_t trusted_date; // as read, and then as it is to be written
    bool moves_calendar;
    RoomBatch old;
    Resident *barred[ROOM_BATCH_SIZE]; // NULL for an old room that is in use
    bool is_struck[ROOM_BATCH_SIZE];
    RoomBatch removals;
    bool has_lock;
} Pass;

static void begin_pass(Hall *hall);

// A time to keep, of which 0 is for ever. Half the range leaves room for sums.
static int64_t span(int64_t keep_ms) {
    return keep_ms ? keep_ms : NEVER / 2;
}

static void end_pass(Pass *pass, int64_t rest_ms) {
    Hall *hall = pass->hall;
    free(pass);
    hall->upkeep.is_under_way = false;
    if (rest_ms == 0)
        begin_pass(hall);
    else if (!hall->host.is_stopping)
        clock_set_alarm(hall->host.clock, &hall->upkeep.age_alarm, clock_now(hall->host.clock) + rest_ms);
    clock_release(hall->host.clock, 1);
}

static bool write_batch(StoreWrite *write, StoreConnection *connection) {
    Pass *pass = CONTAINER_OF(write, Pass, write);
    StoreStatus lock = store_lock_upkeep(connection);
    pass->has_lock = lock == STORE_OK;
    if (!pass->has_lock)
        return lock == STORE_MISSING;
    if (pass->moves_calendar && !store_set_trusted_date(connection, pass->trusted_date))
        return false;
    for (int i = 0; i < pass->old.count; i++)
        if (!store_expire_room(connection, pass->old.rooms[i].serial, &pass->expiry, !pass->barred[i],
                               &pass->is_struck[i]))
            return false;
    // One that has more than a slice left is enough for one commit.
    bool is_empty = true;
    for (int i = 0; i < pass->removals.count && is_empty; i++) {
        int64_t room = pass->removals.rooms[i].serial;
        if (!store_purge_room(connection, room, &is_empty) ||
            (is_empty && !store_forget_removal(connection, room)))
            return false;
    }
    return true;
}

static void on_written(StoreJob *job, StoreStatus status) {
    Pass *pass = CONTAINER_OF(job, Pass, write.job);
    for (int i = 0; i < pass->old.count; i++) {
        if (status == STORE_OK && pass->has_lock && pass->is_struck[i]) {
            tally.rooms_removed++;
            log_info("room %s is removed for its age", pass->old.rooms[i].id.text);
        }
        if (pass->barred[i])
            residents_unbar(pass->barred[i]);
    }
    if (status == STORE_OK && pass->has_lock && pass->moves_calendar)
        pass->hall->upkeep.calendar.stored = pass->trusted_date;
    if (status == STORE_OK)
        end_pass(pass, pass->has_lock ? 0 : SHORTEST_REST_MS);
    else {
        pass->hall->upkeep.writes_after = clock_now(pass->hall->host.clock) + REST_AFTER_FAILURE_MS;
        end_pass(pass, REST_AFTER_FAILURE_MS);
    }
}

// A room may be purged only once it has left memory, and can write no more.
static void close_removed_rooms(Hall *hall, RoomBatch *removals) {
    int kept = 0;
    for (int i = 0; i < removals->count; i++) {
        RoomRef name = removals->rooms[i];
        Room *room = residents_find(hall, &name.id);
        if (room && room_view(room)) {
            log_info("room %s is closed, because it was removed", name.id.text);
            tally.rooms_removed++;
        }
        if (room)
            room_close(room, CLOSE_NO_SUCH_ROOM);
        if (!residents_have(hall, &name.id))
            removals->rooms[kept++] = name;
    }
    removals->count = kept;
}

static int64_t time_until_old(const Pass *pass) {
    int64_t first_look = earlier(span(limits.keep_unplayed_ms), span(limits.keep_idle_ms));
    int64_t due =
        earlier(pass->oldest.unplayed + first_look, pass->oldest.played + span(limits.keep_idle_ms));
    return later(due - clock_date(pass->hall->host.clock), SHORTEST_REST_MS);
}

static void on_read(StoreJob *job, StoreStatus status) {
    Pass *pass = CONTAINER_OF(job, Pass, read.job);
    Hall *hall = pass->hall;
    close_removed_rooms(hall, &pass->removals);
    int64_t pause_ms = hall->upkeep.writes_after - clock_now(hall->host.clock);
    if (status != STORE_OK || pause_ms > 0 || hall->host.is_stopping) {
        end_pass(pass, pause_ms > 0 ? pause_ms : REST_AFTER_FAILURE_MS);
        return;
    }
    Calendar *calendar = &hall->upkeep.calendar;
    int64_t judged_by = calendar->trusted;
    pass->moves_calendar = calendar_move_on(calendar, hall->host.clock, pass->trusted_date,
                                            earlier(pass->oldest.unplayed, pass->oldest.played));
    pass->trusted_date = calendar->trusted;
    if (calendar->trusted < judged_by)
        pass->old.count = 0;
    if (pass->old.count + pass->removals.count == 0 && !pass->moves_calendar) {
        end_pass(pass, time_until_old(pass));
        return;
    }
    // Nobody can enter a barred room, and so none is removed under a player.
    for (int i = 0; i < pass->old.count; i++) {
        const RoomId *id = &pass->old.rooms[i].id;
        pass->barred[i] = residents_have(hall, id) ? NULL : residents_bar(hall, id);
    }
    pass->write = (StoreWrite){.job.done = on_written, .work = write_batch};
    store_write(hall->store, &pass->write);
}

static StoreStatus read_batch(StoreRead *read, StoreConnection *connection) {
    Pass *pass = CONTAINER_OF(read, Pass, read);
    bool is_read = store_get_removals(connection, &pass->removals) == STORE_OK &&
                   store_get_old_rooms(connection, pass->expiry.cutoff, &pass->old) == STORE_OK &&
                   store_get_oldest(connection, pass->expiry.date, &pass->oldest) == STORE_OK &&
                   store_get_trusted_date(connection, &pass->trusted_date) == STORE_OK;
    return is_read ? STORE_OK : STORE_FAILED;
}

static bool has_level(const char *game_name, const char *text) {
    const Game *game = game_find(game_name);
    json_t *options = in_parse(text, strlen(text), NULL);
    bool has_one = game && game_has_level(game, options);
    json_decref(options);
    return has_one;
}

static void begin_pass(Hall *hall) {
    if (hall->upkeep.is_under_way || hall->host.is_stopping)
        return;
    hall->upkeep.is_under_way = true;
    Clock *clock = hall->host.clock;
    clock_hold(clock);
    const Calendar *calendar = &hall->upkeep.calendar;
    Pass *pass = memory_zeroed(sizeof *pass);
    pass->hall = hall;
    pass->expiry.cutoff.unplayed = calendar_cutoff(calendar, clock, limits.keep_unplayed_ms);
    pass->expiry.cutoff.played = calendar_cutoff(calendar, clock, limits.keep_idle_ms);
    pass->expiry.date = clock_date(clock);
    pass->expiry.has_game = game_exists;
    pass->expiry.has_level = has_level;
    pass->read = (StoreRead){.job.done = on_read, .work = read_batch};
    store_read(hall->store, &pass->read);
}

static void on_age_due(Alarm *alarm) {
    begin_pass(CONTAINER_OF(alarm, Hall, upkeep.age_alarm));
}

static void on_watch_due(Alarm *alarm) {
    Hall *hall = CONTAINER_OF(alarm, Hall, upkeep.watch_alarm);
    clock_set_alarm(hall->host.real_clock, alarm, clock_now(hall->host.real_clock) + WATCH_INTERVAL_MS);
    if (hall->residents)
        begin_pass(hall);
}

void upkeep_start(Hall *hall) {
    hall->upkeep = (Upkeep){.age_alarm.ring = on_age_due, .watch_alarm.ring = on_watch_due};
    clock_set_alarm(hall->host.clock, &hall->upkeep.age_alarm, 0);
    clock_set_alarm(hall->host.real_clock, &hall->upkeep.watch_alarm, 0);
}

void upkeep_stop(Hall *hall) {
    clock_cancel_alarm(hall->host.clock, &hall->upkeep.age_alarm);
    clock_cancel_alarm(hall->host.real_clock, &hall->upkeep.watch_alarm);
}
