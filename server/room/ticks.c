// A real-time game while its ticks are running. No timer runs them one by one: the game says when the next
// thing is due, and the room sleeps until then. Before each task the ticks are brought up to the present, so
// an action applies at the current tick. Updates go out at once, and backlog.c stores them afterwards.
#include "room/internal.h"

static const GameTicks *ticks_of(const Room *room) {
    return room->view.record.game->ticks;
}

static int64_t tick_at(const Room *room, int64_t time) {
    return room->ticks.origin_tick + (time - room->ticks.origin_at) * ticks_of(room)->a_second / 1000;
}

static int64_t time_of(const Room *room, int64_t tick) {
    int a_second = ticks_of(room)->a_second;
    return room->ticks.origin_at + ((tick - room->ticks.origin_tick) * 1000 + a_second - 1) / a_second;
}

static int64_t next_stop(const Room *room) {
    return play_next_stop(&room->view.record.play, room->ticks.shown_tick);
}

GameEffect ticks_act(Room *room, const GameAction *action, int seat, Fault *fault) {
    Update update = update_begin(room);
    GameEffect effect = play_apply(&room->view.record.play, action, seat, &update.out, fault);
    if (effect == GAME_QUIET || effect == GAME_SHOWN)
        backlog_add(room, action, seat, effect);
    if (effect == GAME_SHOWN)
        update_send(room, &update);
    update_free(&update);
    return effect;
}

void ticks_pause(Room *room) {
    if (play_is_running(&room->view.record.play))
        ticks_act(room, &ticks_of(room)->pause, 0, &(Fault){0});
}

static void pause_before_the_end(Change *change, StoreStatus status) {
    if (status == STORE_FAILED)
        ticks_pause(change->room);
}

// On a copy, because nobody may see the round's last tick until it is stored.
static Change *run_to_stop(Room *room) {
    Play next = play_copy(&room->view.record.play);
    Update update = update_begin(room);
    bool is_shown = play_run_to_stop(&next, room->ticks.shown_tick, &update.out);
    if (play_is_over(&next)) {
        Change *end = step_end_round(room, next, update);
        end->reject = pause_before_the_end;
        return end;
    }
    play_free(&room->view.record.play);
    room->view.record.play = next;
    if (is_shown)
        update_send(room, &update);
    update_free(&update);
    return NULL;
}

static void begin(Room *room) {
    Ticks *ticks = &room->ticks;
    ticks->has_origin = true;
    ticks->origin_at = room->backlog.stored_at = room_now(room);
    ticks->origin_tick = play_tick(&room->view.record.play);
    ticks->pinged_at = 0;
    clock_set_alarm(room->host->real_clock, &ticks->silence_alarm, room_real_now(room) + LIVE_PING_MS);
}

static bool is_player_silent(const Room *room) {
    return !clock_alarm_is_set(&room->ticks.silence_alarm);
}

Change *ticks_catch_up(Room *room) {
    Play *play = &room->view.record.play;
    if (!play_is_running(play))
        return NULL;
    if (!room->ticks.has_origin)
        begin(room);
    int64_t deadline = backlog_deadline(room);
    // A room that wakes after its deadline was held up. Nobody could steer the ticks that it missed.
    bool was_held_up = room_now(room) > deadline + LIVE_SAVE_ACTIONS_MS;
    int64_t present = was_held_up ? play_tick(play) : tick_at(room, earlier(room_now(room), deadline));
    while (next_stop(room) <= present) {
        Change *end = run_to_stop(room);
        if (end)
            return end;
    }
    play_run_until(play, present);
    if (room_now(room) >= deadline || room->host->is_stopping || play_is_full(play) ||
        is_player_silent(room) || !room->view.online)
        ticks_pause(room);
    return NULL;
}

int64_t ticks_due(const Room *room) {
    return play_is_running(&room->view.record.play)
               ? earlier(time_of(room, next_stop(room)), backlog_deadline(room))
               : NEVER;
}

static int64_t players_heard_at(const Room *room) {
    int64_t latest = 0;
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link)
        latest = later(latest, member->seats ? member->calls->heard_at(member) : 0);
    return latest;
}

static void ping_players(Room *room) {
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link)
        if (member->seats)
            member->calls->ping(member);
}

// The alarm stays set for as long as a player answers.
bool ticks_check_silence(Room *room) {
    if (!play_is_running(&room->view.record.play))
        return false;
    int64_t now = room_real_now(room);
    int64_t heard_at = players_heard_at(room);
    if (heard_at < room->ticks.pinged_at)
        return true;
    if (now - heard_at >= LIVE_PING_MS) {
        ping_players(room);
        room->ticks.pinged_at = heard_at = now;
    }
    clock_set_alarm(room->host->real_clock, &room->ticks.silence_alarm, heard_at + LIVE_PING_MS);
    return false;
}
