// Writes a real-time game behind: its actions and the tick that it has reached.
//
// Every write carries all that is not yet confirmed, so one that fails, or whose outcome is unknown,
// needs nothing but the next.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "rooms/internal.h"

// The ticks pause this long after the last save at the latest, and until then each makes one update
// at most. Twice that many are reserved, so no update can pass the stored ceiling.
enum {
    UNSAVED_SECONDS = (LIVE_SAVE_TICKS_MS + LIVE_STORE_GRACE_MS) / 1000,
    RESERVED_SECONDS = 2 * UNSAVED_SECONDS
};

enum { RETRY_GROWTH = 16 };

typedef struct {
    StoreWrite write;
    Room *room;
    JournalCopy copy;
} Save;

void journal_add(Room *room, const GameAction *action, int seat, GameEffect effect) {
    Journal *journal = &room->journal;
    if (journal->count == journal->capacity) {
        journal->capacity = 2 * journal->capacity + 4;
        journal->entries = memory_resize(journal->entries, journal->capacity * sizeof *journal->entries);
    }
    if (journal->count == 0)
        journal->first_action_at = room_now(room);
    StoredEntry stored = update_entry(room, seat, effect);
    journal->entries[journal->count++] = (JournalEntry){stored, *action};
    room->record.next_place++;
    room->record.last_ms = stored.ms;
}

RoundTail room_round_tail(const Room *room) {
    const Journal *journal = &room->journal;
    const RoomRecord *record = &room->record;
    RoundTail tail = {
        .round = record->round,
        .is_over = play_is_over(&record->play),
        .tick = play_tick(&record->play),
        .first_place = record->next_place - (int64_t)journal->count,
        .entries = memory_zeroed((journal->count + 1) * sizeof *tail.entries),
        .count = journal->count,
    };
    for (size_t i = 0; i < tail.count; i++) {
        tail.actions.after_value = false;
        game_write_action(record->game, &journal->entries[i].action, &tail.actions);
        buffer_append(&tail.actions.text, "", 1);
    }
    const char *text = tail.actions.text.bytes;
    for (size_t i = 0; i < tail.count; i++, text += strlen(text) + 1) {
        tail.entries[i] = journal->entries[i].stored;
        tail.entries[i].action = text;
    }
    return tail;
}

void round_tail_free(RoundTail *tail) {
    free(tail->entries);
    buffer_free(&tail->actions.text);
}

void journal_copy(Room *room, const Play *play, int64_t seq, JournalCopy *copy, StoreWrite *write) {
    const GameTicks *ticks = play->game->ticks;
    if (!ticks)
        return;
    *copy = (JournalCopy){
        .tail = room_round_tail(room),
        .progress = {play_tick(play), seq,
                     seq + (play_is_running(play) ? RESERVED_SECONDS * ticks->a_second : 0)},
        .taken_at = room_now(room),
    };
    write->late_entries = copy->tail.entries;
    write->late_count = copy->tail.count;
    write->round = room->record.round;
    write->progress = &copy->progress;
}

void journal_confirm(Room *room, const JournalCopy *copy) {
    Journal *journal = &room->journal;
    int64_t end_place = copy->tail.first_place + (int64_t)copy->tail.count;
    size_t left = (size_t)earlier((int64_t)journal->count, room->record.next_place - end_place);
    if (left > 0)
        memmove(journal->entries, journal->entries + journal->count - left, left * sizeof *journal->entries);
    journal->count = left;
    journal->is_in_doubt = false;
    journal->stored_at = journal->first_action_at = copy->taken_at;
}

// All rooms save at the same instants, and so share a transaction and a sync.
static int64_t next_multiple(int64_t time, int64_t interval) {
    return (time / interval + 1) * interval;
}

static int64_t save_due(const Room *room) {
    const Journal *journal = &room->journal;
    if (!play_is_running(&room->record.play))
        return journal->count > 0 ? journal->first_action_at : NEVER;
    int64_t for_actions =
        journal->count > 0 ? next_multiple(journal->first_action_at, LIVE_SAVE_ACTIONS_MS) : NEVER;
    return earlier(for_actions, next_multiple(journal->stored_at, LIVE_SAVE_TICKS_MS));
}

int64_t journal_deadline(const Room *room) {
    int64_t due = earlier(save_due(room), next_multiple(room->journal.stored_at, LIVE_SAVE_TICKS_MS));
    return due + LIVE_STORE_GRACE_MS;
}

// Behind a save that is late, a commit would wait as long. After one whose outcome is unknown, its
// own would be too, and reloading the room would drop the journal.
bool journal_is_stuck(const Room *room) {
    const Journal *journal = &room->journal;
    return (journal->is_saving && room_now(room) >= journal_deadline(room)) ||
           (journal->is_in_doubt && !store_is_healthy(room->hall->store));
}

// Ever less often while the store stays broken. By then the game is paused, and resuming saves too.
static int64_t retry_time(const Room *room) {
    int64_t now = room_now(room);
    return next_multiple(now + (now - room->journal.stored_at) / RETRY_GROWTH, LIVE_SAVE_ACTIONS_MS);
}

static void on_saved(StoreJob *job, StoreStatus status) {
    Save *save = CONTAINER_OF(job, Save, write.job);
    Room *room = save->room;
    Hall *hall = room->hall;
    room->journal.is_saving = false;
    room->journal.is_in_doubt = status == STORE_UNKNOWN;
    if (status == STORE_OK)
        journal_confirm(room, &save->copy);
    else
        room->journal.retry_at = retry_time(room);
    round_tail_free(&save->copy.tail);
    free(save);
    room_serve(room);
    advance_release(hall, 1);
}

int64_t journal_keep_up(Room *room) {
    Journal *journal = &room->journal;
    int64_t due = journal->is_saving ? NEVER : save_due(room);
    if (due == NEVER)
        return NEVER;
    if (due < journal->retry_at)
        due = journal->retry_at;
    if (due > room_now(room) && !journal->is_hurried)
        return due;
    journal->is_hurried = false;
    Save *save = memory_zeroed(sizeof *save);
    save->room = room;
    save->write = (StoreWrite){.job.done = on_saved, .room = room->record.serial, .lease = room->lease};
    journal_copy(room, &room->record.play, room->record.seq, &save->copy, &save->write);
    journal->is_saving = true;
    room->hall->holds++;
    store_write(room->hall->store, &save->write);
    return NEVER;
}
