// A room's life. `serve` is all of it: whatever has happened, the room does what has fallen due, runs its
// tasks until one needs the store, and ends if nothing needs it any more.
//
// Commit, then broadcast: a handler only prepares a Change. The room waits while that is stored, and then
// publishes it or drops it. What nobody has to wait for, such as the backlog, is stored beside the tasks.
// A real-time contest plays on meanwhile, unless the change is to the round, so nobody can hold up the
// others.
#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"
#include "protocol/tally.h"
#include "room/internal.h"

static void serve(Room *room);

static void set_state(Room *room, RoomState state) {
    if (room->state != ROOM_CLOSING)
        room->state = state;
}

static void begin_closing(Room *room, CloseCode code) {
    if (room->state != ROOM_CLOSING || code == CLOSE_NO_SUCH_ROOM)
        room->close_code = code;
    set_state(room, ROOM_CLOSING);
}

// The test clock waits for all that a room does by itself, since that may set its next alarm.
static void begin_job(Room *room) {
    room->jobs++;
    clock_hold(room->host->clock);
}

static void end_job(Room *room, int holds) {
    Clock *clock = room->host->clock;
    room->jobs--;
    serve(room);
    clock_release(clock, holds);
}

static void hold_while_waiting(Room *room) {
    room->holds++;
    clock_hold(room->host->clock);
}

static void begin_waiting(Room *room, bool is_for_member, bool is_for_step) {
    set_state(room, ROOM_WAITING);
    room->may_play_on = room_live(room) && !is_for_step;
    room->jobs++;
    if (!is_for_member)
        hold_while_waiting(room);
}

static void end_waiting(Room *room) {
    int holds = room->holds;
    room->holds = 0;
    set_state(room, ROOM_IDLE);
    end_job(room, holds);
}

static void conclude(Change *change, StoreStatus status) {
    if (status == STORE_OK)
        rest_note_stored(change->room, &change->write);
    if (status == STORE_OK && change->publish)
        change->publish(change);
    if (status != STORE_OK && change->reject)
        change->reject(change, status);
    if (change->clean_up)
        change->clean_up(change);
    free(change);
}

static bool commit(Room *room, Change *change, Member *member);

// The room goes on waiting, and the member's answer with it.
static bool commit_sequel(Room *room, Change *sequel, Member *member) {
    if (!sequel)
        return false;
    sequel->is_sequel = true;
    room->jobs--;
    return commit(room, sequel, member);
}

static void on_committed(StoreJob *job, StoreStatus status) {
    Change *change = CONTAINER_OF(job, Change, write.job);
    Room *room = change->room;
    Member *member = change->member;
    bool may_go_on = member && status == STORE_OK && change->moves_contest;
    room->may_play_on = false;
    bool is_accepted = status == STORE_OK || (change->is_sequel && status == STORE_FAILED);
    if (change->first) {
        change->first->room = room;
        conclude(change->first, status);
    }
    conclude(change, status);
    if (may_go_on && room->state == ROOM_WAITING && commit_sequel(room, contest_follow_people(room), member))
        return;
    room->meeting.has_reservations |= status == STORE_CONFLICT;
    // Only the store can say what happened, so everyone starts again from there.
    if (status == STORE_UNKNOWN) {
        members_evict_all(room, CLOSE_TRY_AGAIN);
        begin_closing(room, CLOSE_TRY_AGAIN);
    }
    if (member && is_accepted)
        member->calls->finished(member, room, NULL);
    else if (member) {
        Fault fault = store_fault(status);
        member->calls->finished(member, room, &fault);
    }
    end_waiting(room);
}

static void on_saved(StoreJob *job, StoreStatus status) {
    Change *change = CONTAINER_OF(job, Change, write.job);
    Room *room = change->room;
    conclude(change, status);
    end_job(room, 1);
}

static void send_to_store(Room *room, Change *change, void (*done)(StoreJob *, StoreStatus)) {
    change->room = room;
    change->write.job.done = done;
    change->write.room = room->view.record.serial;
    rest_end(room, &change->write);
    room->host->write(room->owner, &change->write);
}

// After what a change needed done off the loop.
static void go_on_with(Change *change, Fault fault) {
    Room *room = change->room;
    Member *member = change->member;
    if (room->state == ROOM_CLOSING)
        fault = store_fault(STORE_FAILED);
    if (!fault.code) {
        send_to_store(room, change, on_committed);
        return;
    }
    conclude(change, STORE_FAILED);
    if (member)
        member->calls->finished(member, room, &fault);
    end_waiting(room);
}

static void on_drafted(Work *work) {
    DraftedChange *drafted = CONTAINER_OF(work, DraftedChange, draft.work);
    go_on_with(&drafted->change, drafted->draft.fault);
}

static void on_worked(Work *work) {
    go_on_with(CONTAINER_OF(work, Change, work), (Fault){0});
}

// These two take NULL too.
static bool commit(Room *room, Change *change, Member *member) {
    if (!change)
        return false;
    change->member = member;
    change->work.done = on_worked;
    change->room = room;
    begin_waiting(room, member != NULL, change->is_step);
    if (change->has_draft)
        draft_begin(&CONTAINER_OF(change, DraftedChange, change)->draft, room->host, on_drafted);
    else if (change->work.run)
        work_start_in_line(room->host->loop, WORK_FINISHING, &change->work);
    else
        send_to_store(room, change, on_committed);
    return true;
}

static void save(Room *room, Change *change) {
    if (!change)
        return;
    begin_job(room);
    send_to_store(room, change, on_saved);
}

static void on_thought(Work *work) {
    Thought *thought = CONTAINER_OF(work, Thought, work);
    Room *room = thought->room;
    bot_end_thought(thought);
    end_job(room, 1);
}

static void think(Room *room, Thought *thought) {
    if (!thought)
        return;
    begin_job(room);
    thought->work.done = on_thought;
    work_start_in_line(room->host->loop, WORK_BOTS, &thought->work);
}

// If they cannot be read, the room goes on with the seats that it knows.
static void on_seat_news(StoreJob *job, StoreStatus status) {
    SeatNews *news = CONTAINER_OF(job, SeatNews, read.job);
    Room *room = news->room;
    if (status == STORE_OK)
        seat_news_adopt(news);
    free(news);
    end_waiting(room);
}

static bool await_seat_news(Room *room, SeatNews *news) {
    if (!news)
        return false;
    news->read.job.done = on_seat_news;
    news->read.job.place.is_for_play = true;
    begin_waiting(room, false, false);
    // The whole room waits for this, so it must not have the place of a member who is deep in debt.
    Account *outer = account_enter(NULL);
    room->host->read(room->owner, &news->read);
    account_leave(outer);
    return true;
}

static void sleep_until(Room *room, int64_t due) {
    if (due == NEVER)
        clock_cancel_alarm(room->host->clock, &room->alarm);
    else
        clock_set_alarm(room->host->clock, &room->alarm, due);
}

// What the room does by itself comes before any task. False if it now waits for that.
static bool do_what_is_due(Room *room) {
    if (commit(room, ticks_catch_up(room), NULL))
        return false;
    save(room, backlog_save(room));
    save(room, meeting_save_seats(room));
    think(room, bot_begin_thought(room));
    if (commit(room, contest_do_due(room), NULL) || commit(room, erase_free_seats(room), NULL) ||
        commit(room, meeting_give_up(room), NULL) || commit(room, bot_act(room), NULL) ||
        commit(room, seats_rename_now(room), NULL))
        return false;
    int64_t due =
        earlier(earlier(ticks_due(room), backlog_due(room)), earlier(bot_due(room), meeting_due(room)));
    sleep_until(room, earlier(due, contest_due(room)));
    return true;
}

static void run_tasks(Room *room) {
    set_state(room, ROOM_SERVING);
    while (room->state == ROOM_SERVING && do_what_is_due(room) &&
           !await_seat_news(room, seat_news_begin(room))) {
        RoomTask *task = STAILQ_FIRST(&room->tasks);
        if (task) {
            STAILQ_REMOVE_HEAD(&room->tasks, link);
            task->run(task, room, NULL);
        } else
            set_state(room, ROOM_IDLE);
    }
}

// One of the game's own actions, which running ticks take with no commit.
static RoomTask *take_steer(Room *room) {
    RoomTask *task = NULL;
    GameAction action;
    STAILQ_FOREACH (task, &room->tasks, link)
        if (task->action && game_read_action(room->view.record.game, task->action, &action, &(Fault){0}) &&
            action.kind >= 0)
            break;
    if (task)
        STAILQ_REMOVE(&room->tasks, task, RoomTask, link);
    return task;
}

static void play_on(Room *room) {
    room->may_play_on = false;
    bool is_running = false;
    for (RoomTask *task = NULL; (is_running = ticks_catch_up_beside(room)) && room->state == ROOM_WAITING &&
                                (task = take_steer(room));)
        task->run(task, room, NULL);
    save(room, backlog_save(room));
    sleep_until(room, earlier(is_running ? ticks_due(room) : NEVER, backlog_due(room)));
    room->may_play_on = true;
}

static void end(Room *room) {
    RoomRecord *record = &room->view.record;
    if (record->backlog_count > 0 && room->close_code != CLOSE_NO_SUCH_ROOM)
        log_error("room %s loses its last %zu actions, which could not be stored", record->id.text,
                  record->backlog_count);
    clock_cancel_alarm(room->host->clock, &room->alarm);
    clock_cancel_alarm(room->host->real_clock, &room->ticks.silence_alarm);
    clock_cancel_alarm(room->host->real_clock, &room->count_alarm);
    tally.loaded_rooms--;
    room->host->ended(room->owner, room->close_code, &room->absences, &room->tasks);
    record_free(record);
    held_events_clear(&room->ticks.held);
    account_release(room->sponsor);
    free(room->heirs);
    free(room->contest.new_names);
    free(room->view.guests);
    free(room);
}

static bool is_needless(const Room *room) {
    return TAILQ_EMPTY(&room->members) && (room->state == ROOM_CLOSING || !clock_alarm_is_set(&room->alarm));
}

static void serve(Room *room) {
    if (room->state == ROOM_SERVING)
        return;
    if (!room->host->is_ours(room->owner))
        begin_closing(room, CLOSE_TRY_AGAIN);
    if (room->state == ROOM_IDLE)
        run_tasks(room);
    if (room->state == ROOM_WAITING && room->may_play_on)
        play_on(room);
    if (room->jobs == 0 && room->state == ROOM_IDLE && (room->host->is_stopping || is_needless(room)))
        save(room, rest_begin(room));
    if (room->jobs == 0 && room->host->is_stopping)
        begin_closing(room, CLOSE_RESTARTING);
    if (room->jobs == 0 && room->state == ROOM_CLOSING)
        members_evict_all(room, room->close_code);
    save(room, meeting_update_queue(room));
    if (room->jobs == 0 && is_needless(room))
        end(room);
}

void room_wake(Room *room, bool saves_now) {
    const RoomRecord *record = &room->view.record;
    if (saves_now && record->backlog_count == 0 && !play_is_running(&record->play))
        return;
    room->backlog.is_hurried |= saves_now;
    if (room->state == ROOM_WAITING)
        hold_while_waiting(room);
    serve(room);
}

static void on_alarm(Alarm *alarm) {
    Room *room = CONTAINER_OF(alarm, Room, alarm);
    Account *outer = account_enter(room->sponsor);
    room_wake(room, false);
    account_leave(outer);
}

static void on_silence_alarm(Alarm *alarm) {
    Room *room = CONTAINER_OF(alarm, Room, ticks.silence_alarm);
    if (ticks_check_silence(room))
        serve(room);
}

Room *room_open(const RoomHost *host, void *owner, const RoomRecord *record, const Absences *absences) {
    Room *room = memory_zeroed(sizeof *room);
    room->view.record = *record;
    room->view.clock = host->clock;
    room->host = host;
    room->owner = owner;
    room->absences = *absences;
    room->alarm.ring = on_alarm;
    room->ticks.silence_alarm.ring = on_silence_alarm;
    room->backlog.stored_at = room_now(room);
    room->bot.seq = -1;
    STAILQ_INIT(&room->tasks);
    TAILQ_INIT(&room->members);
    TAILQ_INIT(&room->askers);
    tally.loaded_rooms++;
    members_follow_seats(room);
    rest_open(room);
    clocks_open(room);
    // Ticks that are running in the store were cut off by a crash.
    ticks_pause(room);
    return room;
}

void room_enqueue(Room *room, RoomTask *task) {
    STAILQ_INSERT_TAIL(&room->tasks, task, link);
    serve(room);
}

void room_enqueue_all(Room *room, RoomTasks *tasks) {
    STAILQ_CONCAT(&room->tasks, tasks);
    serve(room);
}

void room_close(Room *room, CloseCode code) {
    begin_closing(room, code);
    serve(room);
}

void room_expect_reservations(Room *room) {
    room->meeting.has_reservations = true;
}

void room_handle(Room *room, Member *member, const Request *request) {
    static Handler *const HANDLERS[REQUEST_TYPE_COUNT] = {
        [REQUEST_JOIN] = join_room,
        [REQUEST_LEAVE] = seats_leave,
        [REQUEST_FREE] = seats_free,
        [REQUEST_ACT] = actions_act,
        [REQUEST_DECLINE] = actions_decline,
        [REQUEST_POINT] = talk_point,
        [REQUEST_CHAT] = talk_chat,
        [REQUEST_LISTING] = settings_set_listing,
        [REQUEST_CHAT_MODE] = settings_set_chat_mode,
        [REQUEST_KNOCK] = guests_knock,
        [REQUEST_ADMIT] = seats_admit,
        [REQUEST_REMOVE] = guests_remove,
        [REQUEST_NEXT] = successor_make,
    };
    if (member->seats || !room->sponsor) {
        account_release(room->sponsor);
        room->sponsor = account_hold(member->allowance->account);
    }
    Fault fault;
    fault.code = FAULT_NONE;
    if (!commit(room, HANDLERS[request->type](room, member, request, &fault), member))
        member->calls->finished(member, room, fault.code ? &fault : NULL);
}

void room_erase(Room *room, const Erasure *erasure) {
    commit(room, erase_begin(room, erasure), NULL);
}

void room_depart(Member *member) {
    Room *room = member->room;
    if (!room)
        return;
    SeatSet online = room->view.online;
    members_remove(member);
    if (online != room->view.online)
        members_announce(room, NULL);
    else if (!member->seats)
        members_announce_count(room, NULL);
    serve(room);
}

const RoomView *room_view(const Room *room) {
    return room->state == ROOM_CLOSING ? NULL : &room->view;
}

bool room_take_news(Room *room) {
    const RoomRecord *record = &room->view.record;
    const char *status = record->settings.listed ? play_status(&record->play) : NULL;
    bool has_news = room->has_news || room->told_status != status;
    room->has_news = false;
    room->told_status = status;
    return has_news;
}

void room_write_welcome(const Room *room, const Member *member, JsonOut *out) {
    view_write_summary(&room->view, member->seats, out);
    out_string(out, "member", member->identity.id.text);
    if (record_has_next(&room->view.record) && (member->seats || member->identity.has_invite))
        out_string(out, "next", room->view.record.chain.next.text);
    if (limits.forbids_chat)
        out_bool(out, "no_chat", true);
    members_write_own(room, member->seats, out);
}

void room_write_receipt(const Room *room, JsonOut *out) {
    view_write_receipt(&room->view, out);
}
