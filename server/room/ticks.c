// A real-time game while its ticks are running. No timer runs them one by one: the game says when the next
// thing is due, and the room sleeps until then. Before each task the ticks are brought up to the present, so
// an action applies at the current tick. Updates go out at once, and backlog.c stores them afterwards.
//
// A contest's ticks begin after a countdown, and stop for no one player: whoever has lost the link, fallen
// silent or used up their actions lets go of the controls, and the others play on.
#include "base/date.h"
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

// Nobody may hear of a round's end until it is stored.
bool ticks_can_act(const Room *room, const GameAction *action, int seat) {
    const Play *play = &room->view.record.play;
    if (action->kind == GAME_RESTART || !play_is_running(play))
        return false;
    if (action->kind >= 0)
        return true;
    Play trial = play_copy(play);
    play_apply(&trial, action, seat, NULL, &(Fault){0});
    bool would_end = play_is_over(&trial);
    play_free(&trial);
    return !would_end;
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

// The round's last tick, which nobody may see until it is stored. All zeroes is none.
typedef struct {
    Play play;
    Update update;
} LastTick;

// On a copy, if it may be the last.
static bool run_to_stop(Room *room, LastTick *last) {
    Play *play = &room->view.record.play;
    bool may_end = !ticks_of(room)->may_end_by || ticks_of(room)->may_end_by(play->state, next_stop(room));
    Play next = may_end ? play_copy(play) : *play;
    Update update = update_begin(room);
    bool is_shown = play_run_to_stop(&next, room->ticks.shown_tick, &update.out);
    if (may_end && play_is_over(&next)) {
        *last = (LastTick){next, update};
        return false;
    }
    if (may_end)
        play_free(play);
    *play = next;
    if (is_shown)
        update_send(room, &update);
    else
        held_events_keep(&room->ticks.held, &update.out, update.first_event);
    update_free(&update);
    return true;
}

void ticks_follow_step(Room *room) {
    room->ticks.has_origin = false;
    if (room_live(room))
        room->view.countdown_until = room_now(room) + room_live(room)->countdown_ms;
}

static void begin(Room *room) {
    Ticks *ticks = &room->ticks;
    ticks->has_origin = true;
    ticks->origin_at = room_live(room) ? room->view.countdown_until : room_now(room);
    room->backlog.stored_at = room_now(room);
    ticks->origin_tick = play_tick(&room->view.record.play);
    ticks->pinged_at = 0;
    ticks->silent = 0;
    clock_set_alarm(room->host->real_clock, &ticks->silence_alarm, room_real_now(room) + LIVE_PING_MS);
}

static bool is_player_silent(const Room *room) {
    return !clock_alarm_is_set(&room->ticks.silence_alarm);
}

static void act_for_server(Room *room, int kind, SeatSet seats) {
    GameAction action = game_server_action(kind, seats);
    ticks_act(room, &action, seats ? seat_first(seats) : 0, &(Fault){0});
}

// A finish or a resignation is saved at once, and the absent let go.
static void follow_seats(Room *room) {
    const Play *play = &room->view.record.play;
    SeatSet playing = room_live(room)->playing(play->state);
    room->backlog.is_hurried |= (room->ticks.playing & ~playing) != 0;
    room->ticks.playing = playing;
    SeatSet absent = playing & (~room->view.online | room->ticks.silent | play_spent_seats(play));
    room->ticks.silent = 0;
    if (absent)
        act_for_server(room, GAME_LET_GO, absent);
}

static LastTick catch_up(Room *room) {
    Play *play = &room->view.record.play;
    LastTick last = {0};
    if (!play_is_running(play))
        return last;
    if (!room->ticks.has_origin)
        begin(room);
    int64_t deadline = backlog_deadline(room);
    // A room that wakes after its deadline was held up. Nobody could steer the ticks that it missed.
    bool was_held_up = room_now(room) > deadline + LIVE_SAVE_ACTIONS_MS;
    int64_t time = earlier(room_now(room), deadline);
    if (play_is_counting_down(play) && !was_held_up && time >= room->ticks.origin_at)
        act_for_server(room, GAME_GO, 0);
    int64_t present = was_held_up || play_is_counting_down(play) ? play_tick(play) : tick_at(room, time);
    while (next_stop(room) <= present)
        if (!run_to_stop(room, &last))
            return last;
    play_run_until(play, present);
    if (room_now(room) >= deadline || room->host->is_stopping || play_is_full(play) ||
        is_player_silent(room) || !room->view.online)
        ticks_pause(room);
    else if (room_live(room))
        follow_seats(room);
    return last;
}

Change *ticks_catch_up(Room *room) {
    LastTick last = catch_up(room);
    if (!last.play.state)
        return NULL;
    Change *end = step_end_round(room, last.play, last.update);
    end->reject = pause_before_the_end;
    return end;
}

bool ticks_catch_up_beside(Room *room) {
    LastTick last = catch_up(room);
    bool is_at_end = last.play.state != NULL;
    play_free(&last.play);
    update_free(&last.update);
    return !is_at_end && play_is_running(&room->view.record.play);
}

int64_t ticks_due(const Room *room) {
    const Play *play = &room->view.record.play;
    if (!play_is_running(play))
        return NEVER;
    int64_t next = play_is_counting_down(play) ? room->ticks.origin_at : time_of(room, next_stop(room));
    return earlier(next, backlog_deadline(room));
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

// In a contest each seat is on its own. It is silent if none of its connections has answered the last ping.
static bool check_each_seat(Room *room) {
    int64_t now = room_real_now(room);
    SeatSet silent = room->view.online;
    Member *member = NULL;
    TAILQ_FOREACH (member, &room->members, link) {
        int64_t heard_at = member->seats ? member->calls->heard_at(member) : now;
        if (heard_at > room->ticks.pinged_at - LIVE_PING_MS)
            silent &= ~member->seats;
        if (heard_at <= now - LIVE_PING_MS)
            member->calls->ping(member);
    }
    room->ticks.silent |= room->ticks.pinged_at ? silent : 0;
    room->ticks.pinged_at = now;
    clock_set_alarm(room->host->real_clock, &room->ticks.silence_alarm, now + LIVE_PING_MS);
    return room->ticks.silent != 0;
}

bool member_plays_on_test_clock(const Member *member) {
    return member->room && member->seats && ticks_of(member->room) &&
           clock_is_frozen(member->room->host->clock);
}

// The alarm stays set for as long as the ticks may run. On the test clock a silent player misses no tick.
bool ticks_check_silence(Room *room) {
    if (!play_is_running(&room->view.record.play))
        return false;
    int64_t now = room_real_now(room);
    if (clock_is_frozen(room->host->clock)) {
        clock_set_alarm(room->host->real_clock, &room->ticks.silence_alarm, now + DAY_MS);
        return false;
    }
    if (room_live(room))
        return check_each_seat(room);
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
