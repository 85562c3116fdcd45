// A round in play, with a game that only counts.
#include <criterion/criterion.h>

#include "round/play.h"

static void start(void *state, const GameSetup *setup) {
    *(int *)state = (int)setup->seed;
}

static GameEffect apply(void *state, const GameAction *action, int seat, JsonOut *events, Fault *fault) {
    (void)seat, (void)events, (void)fault;
    *(int *)state += action->detail[0];
    return action->detail[0] ? GAME_SHOWN : GAME_IGNORED;
}

static const Game COUNTER = {.state_size = sizeof(int), .seats.count = 2, .start = start, .apply = apply};

Test(play, a_copy_has_its_own_memory) {
    Play first = play_start(&COUNTER, &(GameSetup){.seed = 5});
    Play copy = play_copy(&first);
    play_apply(&copy, &(GameAction){.detail = {2}}, 0, NULL, &(Fault){0});
    cr_expect_eq(*(int *)first.state, 5);
    play_free(&first);
    cr_expect_eq(*(int *)copy.state, 7);
    play_free(&copy);
}

Test(play, only_a_logged_action_counts_for_its_seat) {
    Play play = play_start(&COUNTER, &(GameSetup){0});
    play_apply(&play, &(GameAction){0}, 0, NULL, &(Fault){0});
    play_apply(&play, &(GameAction){.detail = {1}}, 1, NULL, &(Fault){0});
    cr_expect(play.actions == 1 && play.acted == seat_bit(1));
    play_free(&play);
}
