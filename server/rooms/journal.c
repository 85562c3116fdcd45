// Writes a real-time game behind: its actions and the tick that it has reached.
//
// Every write carries all that is not yet confirmed, so one that fails, or whose outcome is unknown,
// needs nothing but the next.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "replay/replay_file.h"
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

// Each text ends in a NUL.
static void write_action(const Room *room, const JournalEntry *entry, JsonOut *texts) {
    texts->after_value = false;
    game_write_action(room->record.game, &entry->action, texts);
    buffer_append(&texts->text, "", 1);
}

void journal_copy(Room *room, const Play *play, int64_t seq, JournalCopy *copy, StoreWrite *write) {
    const Journal *journal = &room->journal;
    const GameTicks *ticks = play->game->ticks;
    if (!ticks)
        return;
    *copy = (JournalCopy){
        .entries = memory_zeroed((journal->count + 1) * sizeof *copy->entries),
        .progress = {play_tick(play), seq + (play_is_running(play) ? RESERVED_SECONDS * ticks->a_second : 0)},
        .end_place = room->record.next_place,
        .taken_at = room_now(room),
    };
    for (size_t i = 0; i < journal->count; i++)
        write_action(room, &journal->entries[i], &copy->actions);
    const char *text = copy->actions.text.bytes;
    for (size_t i = 0; i < journal->count; i++, text += strlen(text) + 1) {
        copy->entries[i] = journal->entries[i].stored;
        copy->entries[i].action = text;
    }
    write->late_entries = copy->entries;
    write->late_count = journal->count;
    write->round = room->record.round;
    write->progress = &copy->progress;
}

void journal_confirm(Room *room, const JournalCopy *copy) {
    Journal *journal = &room->journal;
    size_t left = (size_t)earlier((int64_t)journal->count, room->record.next_place - copy->end_place);
    if (left > 0)
        memmove(journal->entries, journal->entries + journal->count - left, left * sizeof *journal->entries);
    journal->count = left;
    journal->is_in_doubt = false;
    journal->stored_at = journal->first_action_at = copy->taken_at;
}

void journal_copy_free(JournalCopy *copy) {
    free(copy->entries);
    buffer_free(&copy->actions.text);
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
    journal_copy_free(&save->copy);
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
    save->write = (StoreWrite){.job.done = on_saved, .room = room->record.serial};
    journal_copy(room, &room->record.play, room->record.seq, &save->copy, &save->write);
    journal->is_saving = true;
    room->hall->holds++;
    store_write(room->hall->store, &save->write);
    return NEVER;
}

RoundTail room_round_tail(const Room *room) {
    const Journal *journal = &room->journal;
    RoundTail tail = {
        .round = room->record.round,
        .first_place = room->record.next_place - (int64_t)journal->count,
        .tick = play_tick(&room->record.play),
    };
    JsonOut action = {0};
    for (size_t i = 0; i < journal->count; i++, action.text.length = 0) {
        const StoredEntry *stored = &journal->entries[i].stored;
        write_action(room, &journal->entries[i], &action);
        replay_file_add(&tail.entries, stored->ms, stored->tick, stored->seat, action.text.bytes);
    }
    buffer_free(&action.text);
    return tail;
}
