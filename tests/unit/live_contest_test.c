// A real-time contest in a room whose store takes its time: Race, with two people.
#include <criterion/criterion.h>

#include "games/race/race_rules.h"
#include "room_rig.h"

#define HOLD_DOWN ACT("{'kind':'steer','dir':'down'}")
#define UNLIST "{'type':'listing','listed':false}"

static Person *one;
static Person *other;

static const RaceState *race(void) {
    return room_view(rig.room)->record.play.state;
}

static void start_racing(void) {
    rig_start("race", "{\"seed\":7}");
    one = rig_person();
    other = rig_person();
    rig_do(one, SIT("one", "p1"));
    rig_do(other, SIT("other", "p2"));
    rig_do(one, KIND("ready"));
    rig_do(other, KIND("ready"));
    rig_advance(3000, true);
    cr_assert_eq(race()->status, RACE_PLAYING);
}

static void finish_writes(void) {
    rig_settle();
    cr_expect_eq(other->fault.code, FAULT_NONE);
}

TestSuite(live_contest, .init = start_racing, .fini = rig_stop);

Test(live_contest, ticks_and_steers_go_on_while_another_change_is_stored) {
    int answers = other->answers;
    rig_send(other, UNLIST);
    json_t *steer = json_pack("{ssss}", "kind", "steer", "dir", "down");
    one->task.action = steer;
    rig_send(one, HOLD_DOWN);
    one->task.action = NULL;
    json_decref(steer);
    rig_advance(220, false);
    cr_expect_eq(other->answers, answers, "the change is still under way");
    cr_expect_eq(race()->tick, 13);
    cr_expect_eq(driller_depth(&race()->racers[0].shaft), 2);
    cr_expect_eq(json_integer_value(in_field(in_field(rig_last(one, "update"), "state"), "tick")), 13);
    finish_writes();
    cr_expect_eq(other->answers, answers + 1);
    cr_expect_eq(race()->status, RACE_PLAYING);
}

Test(live_contest, it_pauses_if_that_change_makes_the_store_late) {
    rig_send(other, UNLIST);
    rig_advance(5000, false);
    cr_expect_eq(race()->status, RACE_PAUSED);
    cr_expect_leq(race()->tick, 120);
    finish_writes();
    RoomRecord stored = rig_stored();
    cr_expect_eq(((const RaceState *)stored.play.state)->status, RACE_PAUSED);
    record_free(&stored);
}

Test(live_contest, the_last_tick_waits_for_that_change_and_then_for_its_own) {
    rig_advance(10 * 60 * 1000 - 100, true);
    rig_send(other, UNLIST);
    rig_advance(200, false);
    rig_finish_write(STORE_OK, true);
    cr_expect_eq(race()->status, RACE_PLAYING);
    finish_writes();
    cr_expect_eq(race()->status, RACE_OVER);
    cr_expect_eq(race()->tick, RACE_MOST_TICKS);
}

Test(live_contest, a_resignation_is_announced_and_saved_at_once) {
    rig_send(other, KIND("resign"));
    cr_expect_eq(race()->racing, 1);
    finish_writes();
    RoomRecord stored = rig_stored();
    cr_expect_eq(((const RaceState *)stored.play.state)->racing, 1);
    record_free(&stored);
}

Test(live_contest, a_seat_that_was_freed_just_before_a_crash_is_out_of_the_race) {
    rig_send(other, "{'type':'leave'}");
    rig_finish_write(STORE_UNKNOWN, true);
    rig_settle();
    cr_assert_null(rig.room);
    rig_do(rig_person(), JOIN("one", ""));
    cr_expect_eq(race()->status, RACE_PAUSED);
    cr_expect_eq(race()->racing, 1);
}
