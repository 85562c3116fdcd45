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

bool play_apply(Play *play, const GameAction *action, int seat, JsonOut *events, Fault *fault) {
    if (play_is_full(play))
        return fault_set(fault, FAULT_GAME_OVER, "action_limit",
                         "The round has reached its limit of %d actions.", LIMIT_ROUND_ACTIONS);
    if (!play->game->apply(play->state, action, seat, events, fault))
        return false;
    play->actions++;
    return true;
}

bool play_logged(Play *play, const char *seat_name, const json_t *json, Fault *fault) {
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
    return play_apply(play, &action, seat, NULL, fault);
}
