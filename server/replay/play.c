#include "replay/play.h"

#include <stdlib.h>

#include "base/memory.h"
#include "protocol/limits.h"

Play play_start(const Game *game, const json_t *options, uint32_t seed, int rules) {
    Play play = {.game = game, .state = memory_zeroed(game->state_size)};
    game->start(play.state, options, seed, rules);
    return play;
}

Play play_copy(const Play *play) {
    Play copy = *play;
    copy.state = memory_copy(play->state, play->game->state_size);
    return copy;
}

void play_free(Play *play) {
    free(play->state);
    play->state = NULL;
}

bool play_is_full(const Play *play) {
    return play->actions >= LIMIT_ROUND_ACTIONS;
}

bool play_is_over(const Play *play) {
    return play->game->is_over(play->state);
}

SeatSet play_bot_seats(const Play *play) {
    return play->game->bot_seats ? play->game->bot_seats(play->state) : 0;
}

bool play_is_running(const Play *play) {
    return play->game->ticks && play->game->ticks->is_running(play->state);
}

int64_t play_tick(const Play *play) {
    return play->game->ticks ? play->game->ticks->tick(play->state) : GAME_NO_TICK;
}

GameEffect play_apply(Play *play, const GameAction *action, int seat, JsonOut *events, Fault *fault) {
    bool stops_ticks = play_is_running(play) && action->kind == play->game->ticks->pause.kind;
    if (play_is_full(play) && !stops_ticks) {
        fault_set(fault, FAULT_GAME_OVER, "action_limit", "The round has reached its limit of %d actions.",
                  LIMIT_ROUND_ACTIONS);
        return GAME_REFUSED;
    }
    GameEffect effect = play->game->apply(play->state, action, seat, events, fault);
    play->actions += effect == GAME_QUIET || effect == GAME_SHOWN;
    return effect;
}

bool play_run_until(Play *play, int64_t tick) {
    while (play_is_running(play) && play_tick(play) < tick)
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

bool play_logged(Play *play, int64_t tick, const char *seat_name, const json_t *json, Fault *fault) {
    int seat = game_find_seat(play->game, seat_name);
    if (seat < 0)
        return fault_expected(fault, FAULT_BAD_MESSAGE, "seat", "one of this game's seats");
    if (!json_is_object(json))
        return fault_expected(fault, FAULT_BAD_MESSAGE, "action", "an object");
    GameAction action;
    if (!game_read_action(play->game, json, &action, fault))
        return false;
    if (action.kind == GAME_RESTART)
        return fault_set(fault, FAULT_BAD_ACTION, NULL, "A log is one round, and holds no `restart`.");
    return reach_tick(play, tick, fault) && play_apply(play, &action, seat, NULL, fault) != GAME_REFUSED;
}
