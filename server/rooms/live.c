// A real-time game while its ticks are running. They are run when one is due or somebody visits,
// and their updates go out at once; journal.c stores them afterwards.
#include "base/memory.h"
#include "rooms/internal.h"

static const GameTicks *ticks_of(const Room *room) {
    return room->record.game->ticks;
}

static int64_t tick_at(const Room *room, int64_t time) {
    return room->live.origin_tick + (time - room->live.origin_at) * ticks_of(room)->a_second / 1000;
}

static int64_t time_of(const Room *room, int64_t tick) {
    int a_second = ticks_of(room)->a_second;
    return room->live.origin_at + ((tick - room->live.origin_tick) * 1000 + a_second - 1) / a_second;
}

static int64_t next_stop(const Room *room) {
    return play_next_stop(&room->record.play, room->live.shown_tick);
}

bool live_act(Room *room, const GameAction *action, int seat, Fault *fault) {
    JsonOut update = update_begin(room, room->record.round);
    GameEffect effect = play_apply(&room->record.play, action, seat, &update, fault);
    if (effect == GAME_QUIET || effect == GAME_SHOWN)
        journal_add(room, action, seat, effect);
    if (effect == GAME_SHOWN)
        update_send(room, update_end(&update, &room->record.play));
    buffer_free(&update.text);
    return effect != GAME_REFUSED;
}

void live_pause(Room *room) {
    if (play_is_running(&room->record.play))
        live_act(room, &ticks_of(room)->pause, 0, &(Fault){0});
}

// On a copy, because nobody may see the round's last tick until it is stored.
static void run_to_stop(Room *room) {
    Play next = play_copy(&room->record.play);
    JsonOut update = update_begin(room, room->record.round);
    bool is_shown = play_run_to_stop(&next, room->live.shown_tick, &update);
    if (play_is_over(&next)) {
        step_end_round(room, next, update_end(&update, &next));
        return;
    }
    play_free(&room->record.play);
    room->record.play = next;
    if (is_shown)
        update_send(room, update_end(&update, &next));
    buffer_free(&update.text);
}

static bool is_player_silent(const Room *room) {
    return !clock_alarm_is_set(&room->live.silence_alarm);
}

void live_catch_up(Room *room) {
    Play *play = &room->record.play;
    if (!play_is_running(play))
        return;
    int64_t deadline = journal_deadline(room);
    // A room that wakes after its deadline was held up. Nobody could steer the ticks that it missed.
    bool was_held_up = room_now(room) > deadline + LIVE_SAVE_ACTIONS_MS;
    int64_t present = was_held_up ? play_tick(play) : tick_at(room, earlier(room_now(room), deadline));
    while (next_stop(room) <= present) {
        run_to_stop(room);
        if (room->phase != ROOM_READY)
            return;
    }
    play_run_until(play, present);
    if (room_now(room) >= deadline || room->hall->is_stopping || play_is_full(play) ||
        is_player_silent(room) || !members_online(room))
        live_pause(room);
}

int64_t live_due(const Room *room) {
    return play_is_running(&room->record.play)
               ? earlier(time_of(room, next_stop(room)), journal_deadline(room))
               : NEVER;
}

static int64_t players_heard_at(const Room *room) {
    int64_t latest = 0;
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link) {
        int64_t heard_at = member->seats ? member->calls->heard_at(member) : 0;
        latest = heard_at > latest ? heard_at : latest;
    }
    return latest;
}

static void ping_players(Room *room) {
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link)
        if (member->seats)
            member->calls->ping(member);
}

// The alarm stays set for as long as a player answers.
static void check_silence(Alarm *alarm) {
    Room *room = CONTAINER_OF(alarm, Room, live.silence_alarm);
    if (!play_is_running(&room->record.play))
        return;
    Clock *clock = room->hall->real_clock;
    int64_t now = clock_now(clock);
    int64_t heard_at = players_heard_at(room);
    if (heard_at < room->live.pinged_at) {
        room_serve(room);
        return;
    }
    if (now - heard_at >= LIVE_PING_MS) {
        ping_players(room);
        room->live.pinged_at = heard_at = now;
    }
    clock_set_alarm(clock, alarm, heard_at + LIVE_PING_MS);
}

void live_begin(Room *room) {
    if (!play_is_running(&room->record.play))
        return;
    Live *live = &room->live;
    live->origin_at = room->journal.stored_at = room_now(room);
    live->origin_tick = play_tick(&room->record.play);
    live->pinged_at = 0;
    live->silence_alarm.ring = check_silence;
    Clock *clock = room->hall->real_clock;
    clock_set_alarm(clock, &live->silence_alarm, clock_now(clock) + LIVE_PING_MS);
}
