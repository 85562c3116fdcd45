// The rules, by example.
#include <criterion/criterion.h>

#include "games/tank/tank_rules.h"
#include "games/tank/tank_table.h"

static TankState state;
static TankEvents events;

static void begin(int bot, int distance) {
    state = tank_start((TankLevel){.number = TANK_CLASSIC}, bot, distance, 1);
}

static TankVerdict drive_as(TankSide side, Cell from, Cell to) {
    return tank_apply(&state, &(TankAction){TANK_MOVE, from, to}, side, &events);
}

static TankVerdict drive(int from_row, int from_col, int to_row, int to_col) {
    return drive_as(state.position.turn, (Cell){from_row, from_col}, (Cell){to_row, to_col});
}

static TankVerdict ask(TankActionKind kind) {
    TankVerdict verdict = tank_apply(&state, &(TankAction){.kind = kind}, TANK_RED, &events);
    if (state.is_unfinished)
        tank_finish(&state, &events);
    return verdict;
}

static void follow_hint(void) {
    cr_assert_eq(ask(TANK_HINT), TANK_ACCEPTED);
    TankMove move = state.hint.move;
    cr_assert_eq(drive_as(state.position.turn, tank_cell(move.from), tank_cell(move.to)), TANK_ACCEPTED);
}

Test(tank_rules, each_wrong_move_gets_its_own_verdict) {
    begin(TANK_NO_BOT, 0);
    cr_expect_eq(drive_as(TANK_RED, (Cell){6, 0}, (Cell){5, 1}), TANK_WRONG_TURN);
    cr_expect_eq(drive(0, 0, -1, -1), TANK_OFF_BOARD);
    cr_expect_eq(drive(0, 0, 5, 5), TANK_OFF_BOARD);
    cr_expect_eq(drive(-1, 8, 1, 1), TANK_OFF_BOARD);
    cr_expect_eq(drive(2, 2, 3, 3), TANK_NO_TANK);
    cr_expect_eq(drive(6, 0, 5, 1), TANK_ENEMY_TANK);
    cr_expect_eq(drive(0, 0, 2, 0), TANK_NOT_DIAGONAL);
    cr_expect_eq(drive(0, 0, 0, 0), TANK_NOT_DIAGONAL);
    cr_assert_eq(drive(0, 2, 1, 1), TANK_ACCEPTED);
    cr_assert_eq(drive(6, 2, 5, 3), TANK_ACCEPTED);
    cr_expect_eq(drive(0, 0, 1, 1), TANK_BLOCKED);
    cr_expect_eq(drive(0, 0, 2, 2), TANK_BLOCKED);
}

Test(tank_rules, a_shot_tank_returns_and_its_side_moves_again) {
    begin(TANK_NO_BOT, 0);
    cr_assert_eq(drive(0, 0, 3, 3), TANK_ACCEPTED);
    cr_assert_eq(events.count, 3);
    cr_expect_eq(events.list[1].kind, TANK_EVENT_SHOT);
    cr_expect_eq(events.list[1].shooters, tank_bit(tank_place((Cell){6, 0})));
    cr_expect_eq(events.list[2].move.to, tank_place((Cell){0, 0}));
    cr_expect_eq(tank_key(&state.position), tank_key(&state.start));
    cr_expect_eq(state.moves, 0);
    cr_expect_eq(ask(TANK_UNDO), TANK_NOTHING_TO_UNDO);
}

Test(tank_rules, a_stuck_side_can_only_undo_or_give_up) {
    begin(TANK_NO_BOT, 0);
    drive(0, 0, 2, 2), drive(6, 0, 5, 1), drive(2, 2, 1, 3), drive(5, 1, 3, 3);
    cr_assert_eq(state.status, TANK_STUCK);
    cr_expect_eq(events.list[1].kind, TANK_EVENT_STUCK);
    cr_expect_eq(events.list[1].side, TANK_BLUE);
    cr_expect_eq(drive(0, 2, 1, 1), TANK_WRONG_STATUS);
    cr_expect_eq(ask(TANK_HINT), TANK_WRONG_STATUS);

    TankState stuck = state;
    cr_expect_eq(ask(TANK_UNDO), TANK_ACCEPTED);
    cr_expect(state.status == TANK_PLAYING && state.position.turn == TANK_RED && state.moves == 3);
    state = stuck;
    cr_expect_eq(ask(TANK_GIVE_UP), TANK_ACCEPTED);
    cr_expect_eq(ask(TANK_UNDO), TANK_WRONG_STATUS);
}

Test(tank_rules, hints_solve_it_in_par_and_then_nothing_is_allowed) {
    begin(TANK_NO_BOT, 0);
    for (int i = 0; i < 18; i++)
        follow_hint();
    cr_assert(state.status == TANK_SOLVED && state.moves == 18);
    cr_expect_eq(events.list[1].kind, TANK_EVENT_SOLVED);
    for (TankActionKind kind = 0; kind < TANK_ACTION_COUNT; kind++)
        cr_expect_eq(ask(kind), TANK_WRONG_STATUS);
}

Test(tank_rules, undo_reaches_back_a_hundred_moves) {
    begin(TANK_NO_BOT, 0);
    for (int i = 0; i < 26; i++)
        drive(0, 0, 1, 1), drive(6, 0, 5, 1), drive(1, 1, 0, 0), drive(5, 1, 6, 0);
    cr_assert_eq(state.moves, 104);
    for (int i = 0; i < 100; i++)
        cr_assert_eq(ask(TANK_UNDO), TANK_ACCEPTED);
    cr_expect_eq(ask(TANK_UNDO), TANK_NOTHING_TO_UNDO);
    cr_expect_eq(state.moves, 4);
    cr_expect_eq(tank_key(&state.position), tank_key(&state.start));
}

Test(tank_rules, beside_the_bot_undo_returns_to_the_persons_turn) {
    begin(TANK_BLUE, 0);
    follow_hint();
    cr_expect_eq(ask(TANK_UNDO), TANK_NOTHING_TO_UNDO, "only the bot has moved");
    follow_hint();
    cr_assert_eq(ask(TANK_UNDO), TANK_ACCEPTED);
    cr_expect(events.count == 1 && state.moves == 1);
    follow_hint(), follow_hint();
    cr_assert_eq(ask(TANK_UNDO), TANK_ACCEPTED);
    cr_expect(events.count == 2 && state.moves == 1 && state.position.turn == TANK_RED);
    cr_expect(events.list[0].side == TANK_BLUE && events.list[1].side == TANK_RED);
}

Test(tank_rules, a_practice_round_has_its_distance_for_par) {
    begin(TANK_NO_BOT, 5);
    cr_expect_eq(state.par, 5);
    for (int i = 0; i < 5; i++)
        follow_hint();
    cr_expect_eq(state.status, TANK_SOLVED);
}
