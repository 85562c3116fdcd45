#include "round/play.h"

#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/memory.h"
#include "protocol/limits.h"

Play play_start(const Game *game, const GameSetup *setup) {
    Play play = {.game = game, .state = memory_zeroed(game->state_size)};
    game->start(play.state, setup);
    if (game->turns) {
        Turns turns = turns_start(game, setup->options);
        play.turns = memory_copy(&turns, sizeof turns);
    }
    return play;
}

bool play_start_stored(Play *play, const char *name, const char *text, GameSetup setup) {
    const Game *game = game_find(name);
    json_t *options = in_parse(text, strlen(text), NULL);
    setup.options = options;
    bool is_playable =
        game && options && setup.rules <= game->rules && game_check_options(game, options, &(Fault){0});
    if (is_playable)
        *play = play_start(game, &setup);
    json_decref(options);
    return is_playable;
}

Play play_copy(const Play *play) {
    Play copy = *play;
    copy.state = memory_copy(play->state, play->game->state_size);
    if (play->turns)
        copy.turns = memory_copy(play->turns, sizeof *play->turns);
    return copy;
}

void play_free(Play *play) {
    free(play->state);
    free(play->turns);
    play->state = NULL;
    play->turns = NULL;
}

bool play_is_full(const Play *play) {
    return !play->game->live && play->actions >= limits.round_actions;
}

static int64_t share_of_actions(const Game *game) {
    return later(limits.round_actions / game->seats.count, 1);
}

SeatSet play_spent_seats(const Play *play) {
    if (!play->game->live)
        return 0;
    int64_t share = share_of_actions(play->game);
    SeatSet seats = 0;
    for (int seat = 0; seat < play->game->seats.count; seat++)
        seats |= play->actions_of[seat] >= share ? seat_bit(seat) : 0;
    return seats;
}

bool play_is_over(const Play *play) {
    return (play->turns && play->turns->stopped.cause) || game_is_over(play->game, play->state);
}

const char *play_status(const Play *play) {
    if (play->game->status)
        return play->game->status(play->state);
    return play_is_over(play) ? "over" : play->turns && !play->turns->has_begun ? "waiting" : "playing";
}

bool play_is_on(const Play *play) {
    return play->turns ? play->turns->waited != 0 : play->game->live && play->game->live->is_on(play->state);
}

bool play_has_clock(const Play *play) {
    return play->turns && play->turns->clock.base_s;
}

SeatSet play_waited_seats(const Play *play) {
    if (play->turns)
        return play->turns->waited;
    return play->game->seat_to_move && !play_is_over(play) ? seat_bit(play->game->seat_to_move(play->state))
                                                           : 0;
}

int play_acting_seat(const Play *play, SeatSet seats) {
    SeatSet to_move = play->turns ? play->turns->waited : 0;
    if (play->game->seat_to_move)
        to_move = seat_bit(play->game->seat_to_move(play->state));
    if (play->game->live)
        to_move = play->game->live->playing(play->state);
    return seat_first(seats & to_move ? seats & to_move : seats);
}

SeatSet play_bot_seats(const Play *play) {
    return play->game->bot ? play->game->bot->seats(play->state) : 0;
}

bool play_is_running(const Play *play) {
    return play->game->ticks && play->game->ticks->is_running(play->state);
}

bool play_is_counting_down(const Play *play) {
    return play->game->live && play->game->live->is_counting_down(play->state);
}

bool play_is_ticking(const Play *play) {
    return play_is_running(play) && !play_is_counting_down(play);
}

int64_t play_tick(const Play *play) {
    return play->game->ticks ? play->game->ticks->tick(play->state) : GAME_NO_TICK;
}

static GameEffect apply_rules(Play *play, const GameAction *action, int seat, JsonOut *events, Fault *fault) {
    if (!play->turns)
        return game_apply(play->game, play->state, action, seat, events, fault);
    if (!play_is_over(play))
        return turns_apply(play->turns,
                           &(TurnsAction){play->game, play->state, action, seat, play->acted, events}, fault);
    fault_set(fault, FAULT_GAME_OVER, "status", "The round is over.");
    return GAME_REFUSED;
}

static GameEffect apply(Play *play, const GameAction *action, int seat, JsonOut *events, Fault *fault) {
    GameEffect effect = apply_rules(play, action, seat, events, fault);
    if (effect == GAME_QUIET || effect == GAME_SHOWN) {
        play->actions++;
        play->actions_of[seat] += action->kind >= 0;
        play->acted |= action->kind >= 0 ? seat_bit(seat) : 0;
    }
    return effect;
}

bool play_is_stopped_by(const Play *play, const GameAction *action) {
    return play_is_running(play) && action->kind == play->game->ticks->pause.kind;
}

// A round that is full can still be brought to a stop.
GameEffect play_apply(Play *play, const GameAction *action, int seat, JsonOut *events, Fault *fault) {
    if (action->kind >= 0 && (play_spent_seats(play) & seat_bit(seat)) && !play_is_over(play)) {
        fault_set(fault, FAULT_GAME_OVER, "action_limit",
                  "This seat has used up its %lld actions of the round.",
                  (long long)share_of_actions(play->game));
        return GAME_REFUSED;
    }
    if (!play_is_full(play) || action->kind < 0 || play_is_stopped_by(play, action))
        return apply(play, action, seat, events, fault);
    fault_set(fault, FAULT_GAME_OVER, "action_limit", "The round has reached its limit of %lld actions.",
              (long long)limits.round_actions);
    return GAME_REFUSED;
}

bool play_is_unfinished(const Play *play) {
    return play->game->slow_steps && play->game->slow_steps->is_unfinished(play->state);
}

void play_finish(Play *play, JsonOut *events) {
    if (play_is_unfinished(play))
        play->game->slow_steps->finish(play->state, events);
}

int64_t play_next_stop(const Play *play, int64_t shown) {
    int64_t due = play->game->ticks->next_due(play->state);
    int64_t heartbeat = shown + play->game->ticks->a_second;
    return due < heartbeat ? due : heartbeat;
}

bool play_run_to_stop(Play *play, int64_t shown, JsonOut *events) {
    const GameTicks *ticks = play->game->ticks;
    int64_t stop = play_next_stop(play, shown);
    return ticks->advance(play->state, stop, events) || stop == shown + ticks->a_second;
}

bool play_run_until(Play *play, int64_t tick) {
    while (play_is_ticking(play) && play_tick(play) < tick)
        play->game->ticks->advance(play->state, tick, NULL);
    return play_tick(play) == tick;
}

static bool reach_tick(Play *play, int64_t tick, Fault *fault) {
    if (!play->game->ticks || play_run_until(play, tick))
        return true;
    const char *cause = play_is_over(play) ? "ended" : "is paused";
    return fault_set(fault, FAULT_BAD_MESSAGE, NULL,
                     "Tick %lld cannot be reached: the round %s at tick %lld.", (long long)tick,
                     tick < play_tick(play) ? "is already" : cause, (long long)play_tick(play));
}

static bool read_logged(const Game *game, const char *seat_name, const json_t *json, int *seat,
                        GameAction *action, Fault *fault) {
    *seat = game_find_seat(game, seat_name);
    if (*seat < 0)
        return fault_expected(fault, FAULT_BAD_MESSAGE, "seat", "one of this game's seats");
    if (!json_is_object(json))
        return fault_expected(fault, FAULT_BAD_MESSAGE, "action", "an object");
    return game_read_logged_action(game, json, action, fault) &&
           (action->kind != GAME_RESTART ||
            fault_set(fault, FAULT_BAD_ACTION, NULL, "A log is one round, and holds no `restart`."));
}

bool play_logged(Play *play, int64_t tick, const char *seat_name, const json_t *json, Fault *fault) {
    int seat = 0;
    GameAction action = {0};
    return read_logged(play->game, seat_name, json, &seat, &action, fault) && reach_tick(play, tick, fault) &&
           play_apply(play, &action, seat, NULL, fault) != GAME_REFUSED;
}

GameEffect play_stored(Play *play, const PlayEntry *entry, JsonOut *events) {
    int seat = 0;
    GameAction action = {0};
    Fault fault;
    json_t *json = in_parse(entry->action, strlen(entry->action), NULL);
    bool is_read = read_logged(play->game, entry->seat, json, &seat, &action, &fault);
    json_decref(json);
    if (!is_read || !reach_tick(play, entry->tick, &fault))
        return GAME_REFUSED;
    if (play->turns)
        turns_pass_time(play->turns, entry->ms, 0);
    GameEffect effect = apply(play, &action, seat, events, &fault);
    if (play->turns && entry->clock)
        turns_read_clock(play->turns, play->game, entry->clock);
    return effect;
}
