// The backlog: what a real-time game has done since it was last stored. Running ticks do not wait for the
// disk, so their actions and the tick that they have reached are saved behind them, a few times a second.
//
// Every save carries all that is not yet confirmed, so one that fails, or whose outcome is unknown, needs
// nothing but the next. Each also stores a ceiling for `seq`. A room that is loaded with its ticks running
// was cut off, and goes on from that ceiling, above any update that a client can have seen.
#include <string.h>

#include "base/memory.h"
#include "room/internal.h"
#include "room/round_records.h"

// The ticks pause this long after the last save at the latest, and until then each makes one update
// at most. Twice that many are reserved, so no update can pass the stored ceiling.
enum {
    UNSAVED_SECONDS = (LIVE_SAVE_TICKS_MS + LIVE_STORE_GRACE_MS) / 1000,
    RESERVED_SECONDS = 2 * UNSAVED_SECONDS
};

enum { RETRY_GROWTH = 16 };

typedef struct {
    Change change;
    BacklogPart part;
} Save;

void backlog_add(Room *room, const GameAction *action, int seat, GameEffect effect) {
    RoomRecord *record = &room->view.record;
    Backlog *backlog = &room->backlog;
    if (record->backlog_count == backlog->capacity) {
        backlog->capacity = 2 * backlog->capacity + 4;
        record->backlog = memory_resize(record->backlog, backlog->capacity * sizeof *record->backlog);
    }
    if (record->backlog_count == 0)
        backlog->first_action_at = room_now(room);
    StoredEntry stored = update_entry(room, seat, effect, update_ms(room));
    record->backlog[record->backlog_count++] = (BacklogEntry){stored, *action};
    record->round.end_index++;
    record->last_ms = stored.ms;
}

void backlog_take(Room *room, const Play *play, int64_t seq, BacklogPart *part, StoreWrite *write) {
    const GameTicks *ticks = play->game->ticks;
    if (!ticks)
        return;
    *part = (BacklogPart){
        .tail = record_tail(&room->view.record),
        .progress = {play_tick(play), seq,
                     seq + (play_is_running(play) ? RESERVED_SECONDS * ticks->a_second : 0),
                     round_summary(play)},
        .taken_at = room_now(room),
    };
    STORE_ADD(write, STORE_ADD_LATE_ACTIONS, .number = (int64_t)part->tail.count,
              .entries = part->tail.entries);
    STORE_ADD(write, STORE_SET_PROGRESS, .number = part->tail.round, .progress = &part->progress);
}

void backlog_confirm(Room *room, const BacklogPart *part) {
    RoomRecord *record = &room->view.record;
    int64_t stored_end = part->tail.first_index + (int64_t)part->tail.count;
    size_t left = (size_t)earlier((int64_t)record->backlog_count, record->round.end_index - stored_end);
    if (left > 0)
        memmove(record->backlog, record->backlog + record->backlog_count - left,
                left * sizeof *record->backlog);
    record->backlog_count = left;
    room->backlog.is_in_doubt = false;
    room->backlog.stored_at = room->backlog.first_action_at = part->taken_at;
}

// All rooms save at the same instants, and so share a transaction and a sync.
static int64_t next_multiple(int64_t time, int64_t interval) {
    return (time / interval + 1) * interval;
}

static int64_t save_due(const Room *room) {
    const Backlog *backlog = &room->backlog;
    bool has_entries = room->view.record.backlog_count > 0;
    if (!play_is_running(&room->view.record.play))
        return has_entries ? backlog->first_action_at : NEVER;
    int64_t for_actions = has_entries ? next_multiple(backlog->first_action_at, LIVE_SAVE_ACTIONS_MS) : NEVER;
    return earlier(for_actions, next_multiple(backlog->stored_at, LIVE_SAVE_TICKS_MS));
}

int64_t backlog_deadline(const Room *room) {
    int64_t due = earlier(save_due(room), next_multiple(room->backlog.stored_at, LIVE_SAVE_TICKS_MS));
    return due + LIVE_STORE_GRACE_MS;
}

// Behind a save that is late, a commit would wait as long. After one whose outcome is unknown, its
// own would be too, and reloading the room would drop the backlog.
bool backlog_check_store(const Room *room, Fault *fault) {
    const Backlog *backlog = &room->backlog;
    bool is_stuck = (backlog->is_saving && room_now(room) >= backlog_deadline(room)) ||
                    (backlog->is_in_doubt && !room->host->is_store_healthy(room->owner));
    if (is_stuck)
        *fault = store_fault(STORE_FAILED);
    return !is_stuck;
}

// Ever less often while the store stays broken. By then the game is paused, and resuming saves too.
static void retry_later(Change *change, StoreStatus status) {
    Backlog *backlog = &change->room->backlog;
    int64_t now = room_now(change->room);
    backlog->is_in_doubt = status == STORE_UNKNOWN;
    backlog->retry_at = next_multiple(now + (now - backlog->stored_at) / RETRY_GROWTH, LIVE_SAVE_ACTIONS_MS);
}

static void confirm(Change *change) {
    backlog_confirm(change->room, &CONTAINER_OF(change, Save, change)->part);
}

static void clean_up(Change *change) {
    change->room->backlog.is_saving = false;
    round_tail_free(&CONTAINER_OF(change, Save, change)->part.tail);
}

int64_t backlog_due(const Room *room) {
    return room->backlog.is_saving ? NEVER : later(save_due(room), room->backlog.retry_at);
}

Change *backlog_save(Room *room) {
    Backlog *backlog = &room->backlog;
    int64_t due = backlog_due(room);
    if (due == NEVER || (due > room_now(room) && !backlog->is_hurried))
        return NULL;
    backlog->is_hurried = false;
    backlog->is_saving = true;
    Save *save = memory_zeroed(sizeof *save);
    save->change = (Change){.publish = confirm, .reject = retry_later, .clean_up = clean_up};
    backlog_take(room, &room->view.record.play, room->view.record.seq, &save->part, &save->change.write);
    return &save->change;
}
