// Seeded battles and duels of one's own, played to their end.
#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fight_rig.h"
#include "games/duel/duel_bot.h"
#include "games/duel/duel_game.h"
#include "games/srpg/srpg_game.h"
#include "games/srpg/srpg_rules.h"
#include "games/srpg/srpg_stored_battle_1.h"
#include "games/srpg/srpg_winnable.h"
#include "random_levels.h"

enum { BATTLES = 300, DUELS = 60, RANDOM_ACTIONS = 40, MOST_ACTIONS = 20000, TINY_BATTLES = 6000 };

typedef union {
    SrpgState battle;
    DuelState duel;
} State;

// One state is played on. The other follows from what a store would hold: the options' text, and the log.
typedef struct {
    const Game *game;
    State live;
    State replayed;
} Round;

// Releases `given`. False if it cannot be played.
static bool begin(Round *round, const Game *game, json_t *given, int seed) {
    Fault fault = {0};
    json_t *options = game_read_new_options(game, given, &fault);
    json_decref(given);
    if (!options) {
        cr_assert(fault.code == FAULT_BAD_OPTIONS && fault.reason && fault.field[0]);
        return false;
    }
    char *text = json_dumps(options, JSON_COMPACT);
    json_t *stored = in_parse(text, strlen(text), NULL);
    cr_assert(game_has_level(game, stored) && game_check_options(game, stored, &fault));
    round->game = game;
    game->start(&round->live, &(GameSetup){options, (uint32_t)seed, 1, 1 + seed % 2});
    game->start(&round->replayed, &(GameSetup){stored, (uint32_t)seed, 1, 1 + seed % 2});
    fight_assert_same(options, game_read_new_options(game, stored, &fault));
    json_decref(stored);
    free(text);
    return true;
}

static void replay(Round *round, GameAction action, int seat) {
    GameAction logged = fight_as_logged(round->game, &action);
    cr_assert_eq(round->game->apply(&round->replayed, &logged, seat, NULL, &(Fault){0}), GAME_SHOWN);
}

static void take(Round *round, GameAction action, int seat) {
    json_decref(fight_apply(round->game, &round->live, &action, seat));
    replay(round, action, seat);
}

static void finish(const Round *round) {
    const Game *game = round->game;
    fight_assert_same(fight_state(game, &round->live), fight_state(game, &round->replayed));
    cr_assert(!game->award || !game->award(&round->live, &(GameAward){0}));
    cr_assert(!game->leaderboards || !game->leaderboards->result(&round->live, NULL, 0, &(GameResult){0}));
}

// A ready unit strikes or seizes if it can, and otherwise roams. It needs no state as JSON, and so is quick.
static SrpgOrder roam(const SrpgState *state, Random *random) {
    const SrpgField *field = &state->field;
    const SrpgUnit *unit = field->units;
    while (!srpg_is_ready(unit, SRPG_PLAYER))
        unit++;
    SrpgRange range;
    srpg_unit_range(field, unit, unit->speed, &range);
    SrpgOrder order = {unit->id, .to = unit->at};
    for (int i = 0, first = random_below(random, range.count); i < range.count; i++) {
        Cell to = srpg_cell_of(range.reached[(first + i) % range.count]);
        if (!srpg_is_free_for(field, unit, to))
            continue;
        if (state->objective == SRPG_SEIZE && srpg_is_same_cell(to, state->goal))
            return (SrpgOrder){unit->id, .to = to};
        for (int target = 0; target < field->unit_count; target++)
            if (srpg_check_attack(field, unit, to, target) == SRPG_ACCEPTED)
                return (SrpgOrder){unit->id, to, true, target};
        order.to = i == 0 ? to : order.to;
    }
    return order;
}

static void roam_with_forecast(Round *round, Random *random) {
    SrpgState *state = &round->live.battle;
    const SrpgUnit *units = state->field.units;
    SrpgOrder order = roam(state, random);
    SrpgForecast forecast = srpg_forecast(&state->field, &units[order.unit], order.to, &units[order.target]);
    SrpgEvents events;
    cr_assert_eq(srpg_apply(state, &(SrpgAction){SRPG_MOVE, order}, &events), SRPG_ACCEPTED);
    if (order.has_target) {
        cr_assert_eq(events.list[1].struck.strike.hp_left, forecast.strike.hp_left);
        cr_assert(!forecast.has_counter || events.list[2].struck.strike.hp_left == forecast.counter.hp_left);
    }
    json_t *move = json_pack("{ss si s[ii] so?}", "kind", "move", "unit", order.unit, "to", order.to.row,
                             order.to.col, "target", order.has_target ? json_integer(order.target) : NULL);
    replay(round, fight_action(round->game, move), 0);
}

static json_t *random_battle(Random *random, LevelShape shape) {
    shape.count++;
    return level_random_battle(random, shape, 1 + random_below(random, shape.count - 1));
}

Test(levels_property, battles_end_go_as_foreseen_and_replay_the_same) {
    int by_status[SRPG_LOST + 1] = {0};
    int stalemates = 0;
    int counters = 0;
    for (int seed = 0; seed < BATTLES; seed++) {
        Random random = {(uint64_t)seed};
        Round round;
        while (!begin(&round, &SRPG_GAME, random_battle(&random, level_random_shape(&random, 2, 19)), seed))
            continue;
        const SrpgState *state = &round.live.battle;
        for (int actions = 0; state->status == SRPG_PLAYING && actions < MOST_ACTIONS; actions++) {
            if (actions < RANDOM_ACTIONS)
                replay(&round, fight_at_random(&SRPG_GAME, &round.live, 0, &random, &counters), 0);
            else if (actions % RANDOM_ACTIONS == 0 && srpg_is_hopeless(state))
                break;
            else
                roam_with_forecast(&round, &random);
        }
        finish(&round);
        by_status[state->status]++;
        stalemates += state->status == SRPG_PLAYING && srpg_is_hopeless(state);
    }
    cr_expect_eq(by_status[SRPG_PLAYING], stalemates);
    cr_expect(by_status[SRPG_WON] > BATTLES / 4 && by_status[SRPG_LOST] > BATTLES / 4 && counters > BATTLES,
              "the battles are varied");
}

// With a player whom nothing can fell, and who fells all that it strikes. Gives the last event.
static SrpgEvent play_unbeatably(SrpgState *state, Random *random) {
    for (SrpgUnit *unit = state->field.units; unit->side == SRPG_PLAYER; unit++) {
        unit->hp *= 100000;
        unit->strength.attack = 100;
    }
    SrpgEvents events = {0};
    for (int actions = 0; state->status == SRPG_PLAYING && actions < 100; actions++)
        srpg_apply(state, &(SrpgAction){SRPG_MOVE, roam(state, random)}, &events);
    return events.list[events.count - 1];
}

static bool read_tiny_battle(int seed, Random *random, SrpgState *state) {
    LevelShape shape = {1 + seed % 3, 2 + seed % 5, seed % 2 ? "1145" : "155", 1 + seed % 4};
    json_t *options = random_battle(random, shape);
    bool is_read = srpg_read_stored_battle_1(options, state, &(Fault){0});
    json_decref(options);
    return is_read;
}

Test(levels_property, no_battle_that_is_called_hopeless_can_be_won) {
    int hopeless = 0;
    for (int seed = 0; seed < TINY_BATTLES; seed++) {
        Random random = {(uint64_t)seed};
        SrpgState state;
        if (!read_tiny_battle(seed, &random, &state) || !srpg_check_winnable(&state, &(Fault){0}) ||
            srpg_count_standing(&state.field, SRPG_PLAYER) < 2)
            continue;
        state.field.units[0].hp = 0;
        if (!srpg_is_hopeless(&state))
            continue;
        hopeless++;
        play_unbeatably(&state, &random);
        cr_assert_eq(state.status, SRPG_PLAYING, "seed %d", seed);
    }
    cr_expect_gt(hopeless, TINY_BATTLES / 500);
}

Test(levels_property, no_battle_that_is_refused_can_be_won) {
    int refused = 0;
    for (int seed = 0; seed < TINY_BATTLES; seed++) {
        Random random = {(uint64_t)seed};
        SrpgState state;
        Fault fault = {0};
        if (!read_tiny_battle(seed, &random, &state) || srpg_check_winnable(&state, &fault) ||
            strcmp(fault.reason, "goal_taken") == 0)
            continue;
        refused++;
        SrpgEvent last = play_unbeatably(&state, &random);
        // A goal that cannot be seized is refused even if a rout would do.
        cr_assert(state.status == SRPG_PLAYING ||
                      (state.objective == SRPG_SEIZE && last.cause != SRPG_BY_SEIZING),
                  "seed %d was refused as %s", seed, fault.reason);
    }
    cr_expect_gt(refused, TINY_BATTLES / 50);
}

static GameAction deploy_as_suggested(const DuelState *state, int seat) {
    DuelState seen = *state;
    DUEL_GAME.views->hide(&seen, seat);
    json_t *shown = fight_state(&DUEL_GAME, &seen);
    json_t *deploy = json_pack("{ss sO}", "kind", "deploy", "units", in_field(shown, "suggested"));
    json_decref(shown);
    return fight_action(&DUEL_GAME, deploy);
}

// Blue takes the suggested army and plays at random. Red is a bot.
Test(levels_property, duels_end_go_as_foreseen_and_replay_the_same) {
    int by_cause[DUEL_CAUSE_COUNT] = {0};
    int counters = 0;
    for (int seed = 0; seed < DUELS; seed++) {
        Random random = {(uint64_t)seed};
        Round round;
        while (!begin(
            &round, &DUEL_GAME,
            level_random_duel(&random, level_random_shape(&random, DUEL_UNIT_COUNT + 1, DUEL_MAX_FLAGS)),
            seed))
            continue;
        DuelState *state = &round.live.duel;
        state->setup.strength = seed % 4 ? DUEL_EASY : DUEL_HARD;
        for (int actions = 0; state->status != DUEL_OVER; actions++) {
            cr_assert_lt(actions, 2 + DUEL_TURN_LIMIT * DUEL_UNIT_COUNT);
            int seat = seat_first(DUEL_GAME.turns->waits_for(state));
            if (seat == DUEL_RED)
                take(&round, DUEL_GAME.bot->choose(state, seat), seat);
            else if (state->status == DUEL_DEPLOYING)
                take(&round, deploy_as_suggested(state, seat), seat);
            else
                replay(&round, fight_at_random(&DUEL_GAME, state, seat, &random, &counters), seat);
        }
        finish(&round);
        by_cause[state->cause]++;
    }
    cr_expect(by_cause[DUEL_BY_LEADER] && by_cause[DUEL_BY_FLAG] && counters > DUELS, "the duels are varied");
}

// Zones of five cells, in every mix of terrain.
Test(levels_property, a_zone_is_taken_if_an_army_fits_and_then_all_armies_are_sound) {
    static const char DIGITS[] = "145";
    for (int mix = 0; mix < 3 * 3 * 3 * 3 * 3; mix++) {
        char row[DUEL_ARMY_SIZE + 1] = "";
        for (int col = 0, rest = mix; col < DUEL_ARMY_SIZE; col++, rest /= 3)
            row[col] = DIGITS[rest % 3];
        char text[200];
        snprintf(text, sizeof text,
                 "{\"map\": \"%s\\n11111\\n%s\", \"flags\": [[1,2]], \"zones\": {"
                 "\"blue\": [[2,0],[2,1],[2,2],[2,3],[2,4]], \"red\": [[0,0],[0,1],[0,2],[0,3],[0,4]]}}",
                 row, row);
        Round round;
        bool is_taken = begin(&round, &DUEL_GAME, in_parse(text, strlen(text), NULL), mix);
        cr_assert_eq(is_taken, strcmp(row, "55555") != 0, "%s", row);
        const DuelState *state = &round.live.duel;
        for (SrpgSide side = DUEL_BLUE; is_taken && side <= DUEL_RED; side++) {
            DuelArmy armies[] = {state->ground.suggested[side], duel_bot_army(state, side, DUEL_EASY),
                                 duel_bot_army(state, side, DUEL_HARD)};
            for (int i = 0; i < 3; i++)
                cr_assert_eq(duel_check_army(&state->field.map, &state->ground.zones[side], &armies[i]),
                             DUEL_SOUND_ARMY, "%s", row);
        }
    }
}

// The flag is eight turns away even for a flier, and knights and riders could never get there.
Test(levels_property, both_bots_cross_the_largest_map_for_a_flag) {
    for (int seed = 0; seed < 2 * DUEL_STRENGTH_COUNT; seed++) {
        json_t *options =
            level_random_duel(&(Random){0}, (LevelShape){SRPG_LEVEL_SIZE, SRPG_LEVEL_SIZE, "1", 1});
        const char *text = "{\"flags\": [[22,17]], \"zones\": {\"red\": [[0,0],[0,1],[0,2],[1,0],[1,1]], "
                           "\"blue\": [[0,31],[0,30],[0,29],[1,31],[1,30]]}}";
        json_object_update_new(options, in_parse(text, strlen(text), NULL));
        json_array_set_new(in_field(options, "map"), 9, json_string("55555555555555555555555555555555"));
        Round round;
        cr_assert(begin(&round, &DUEL_GAME, options, seed));
        DuelState *state = &round.live.duel;
        state->setup.strength = (DuelStrength)(seed / 2);
        take(&round, deploy_as_suggested(state, DUEL_BLUE), DUEL_BLUE);
        while (state->status != DUEL_OVER) {
            if (duel_to_move(state) == DUEL_BLUE)
                duel_end_turn(state, &(DuelEvents){0});
            else
                json_decref(fight_apply(&DUEL_GAME, state,
                                        (GameAction[]){DUEL_GAME.bot->choose(state, DUEL_RED)}, DUEL_RED));
        }
        cr_expect_eq(state->winner, DUEL_RED, "seed %d", seed);
        cr_expect_gt(state->points[DUEL_RED], 0, "seed %d", seed);
    }
}
