// A game whose states own memory. The sanitizers find a copy that shares it, and one that is not released.
#include <criterion/criterion.h>

#include "base/memory.h"
#include "round/play.h"

typedef struct {
    int *total;
} Counter;

static void start(void *state, const GameSetup *setup) {
    ((Counter *)state)->total = memory_copy(&(int){(int)setup->seed}, sizeof(int));
}

static GameEffect apply(void *state, const GameAction *action, int seat, JsonOut *events, Fault *fault) {
    (void)seat, (void)events, (void)fault;
    *((Counter *)state)->total += action->detail[0];
    return action->detail[0] ? GAME_SHOWN : GAME_IGNORED;
}

static void retain(void *copy) {
    ((Counter *)copy)->total = memory_copy(((Counter *)copy)->total, sizeof(int));
}

static void release(void *state) {
    free(((Counter *)state)->total);
}

static const Game COUNTER = {.state_size = sizeof(Counter),
                             .start = start,
                             .apply = apply,
                             .memory = &(const GameMemory){retain, release}};

Test(play, a_copy_has_its_own_memory) {
    Play first = play_start(&COUNTER, &(GameSetup){.seed = 5});
    Play copy = play_copy(&first);
    play_apply(&copy, &(GameAction){.detail = {2}}, 0, NULL, &(Fault){0});
    cr_expect_eq(*((Counter *)first.state)->total, 5);
    play_free(&first);
    cr_expect_eq(*((Counter *)copy.state)->total, 7);
    play_free(&copy);
}

Test(play, only_a_logged_action_counts_for_its_seat) {
    Play play = play_start(&COUNTER, &(GameSetup){0});
    play_apply(&play, &(GameAction){0}, 0, NULL, &(Fault){0});
    play_apply(&play, &(GameAction){.detail = {1}}, 1, NULL, &(Fault){0});
    cr_expect(play.actions == 1 && play.acted == seat_bit(1));
    play_free(&play);
}
