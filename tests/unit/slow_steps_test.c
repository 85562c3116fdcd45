// A step that needs a search is finished off the loop. Here the line for that is held up at will.
#include <criterion/criterion.h>

#include "base/work.h"
#include "games/tank/tank_search.h"
#include "room_rig.h"

#define BOTH JOIN("both", ",'seats':['blue','red']")

static uv_sem_t gate;

static void wait_at_the_gate(Work *work) {
    (void)work;
    uv_sem_wait(&gate);
}

static void do_nothing(Work *work) {
    (void)work;
}

static void hold_up_the_line(void) {
    static Work work = {.run = wait_at_the_gate, .done = do_nothing};
    uv_sem_init(&gate, 0);
    work_start_in_line(rig.loop, WORK_FINISHING, &work);
}

static Person *sit_down(const char *options) {
    rig_start("tank", options);
    Person *person = rig_person();
    cr_assert_eq(rig_do(person, BOTH), FAULT_NONE);
    return person;
}

static const json_t *last_event(const Person *person) {
    const json_t *events = json_object_get(rig_last(person, "update"), "events");
    cr_assert_eq(json_array_size(events), 1);
    return json_array_get(events, 0);
}

TestSuite(slow_steps, .fini = rig_stop, .timeout = 60);

Test(slow_steps, a_hint_is_searched_off_the_loop_and_then_stored_and_sent) {
    Person *person = sit_down("{\"puzzle\":8}");
    hold_up_the_line();
    rig_send(person, KIND("hint"));
    cr_expect(tank_cached_positions() == 0 && rig_writes() == 0 && rig_count(person, "update") == 0);
    uv_sem_post(&gate);
    rig_settle();
    cr_expect_gt(tank_cached_positions(), 0);
    cr_expect_eq(json_integer_value(json_object_get(last_event(person), "left")), 12);
}

Test(slow_steps, what_comes_meanwhile_waits_its_turn) {
    Person *person = sit_down("{\"puzzle\":8}");
    Person *watcher = rig_person();
    hold_up_the_line();
    rig_send(person, KIND("give_up"));
    rig_send(watcher, JOIN("watcher", ""));
    cr_expect_eq(watcher->answers, 0);
    uv_sem_post(&gate);
    rig_settle();
    cr_expect_eq(watcher->answers, 1);
    cr_expect_eq(rig_count(watcher, "update"), 0);
    cr_expect_str_eq(json_string_value(json_object_get(last_event(person), "kind")), "gave_up");
}

Test(slow_steps, a_room_that_closes_meanwhile_writes_nothing) {
    Person *person = sit_down("{\"puzzle\":8}");
    hold_up_the_line();
    rig_send(person, KIND("hint"));
    room_close(rig.room, CLOSE_TRY_AGAIN);
    uv_sem_post(&gate);
    rig_settle();
    cr_expect_eq(person->fault.code, FAULT_UNAVAILABLE);
    cr_expect_null(rig.room);
    RoomRecord record = rig_stored();
    cr_expect_eq(record.seq, 0);
    record_free(&record);
}

Test(slow_steps, a_start_a_restart_and_a_log_with_hints_need_no_search) {
    Person *person = sit_down("{\"difficulty\":\"hard\"}");
    cr_assert_eq(rig_do(person, KIND("restart")), FAULT_NONE);
    RoomRecord record = rig_stored();
    for (int i = 0; i < 2; i++) {
        PlayEntry entry = {0, GAME_NO_TICK, "blue", i ? "{\"kind\":\"give_up\"}" : "{\"kind\":\"hint\"}",
                           NULL};
        cr_assert_eq(play_stored(&record.play, &entry, NULL), GAME_SHOWN);
    }
    cr_expect(play_is_unfinished(&record.play));
    cr_expect_eq(tank_cached_positions(), 0);
    record_free(&record);
}

Test(slow_steps, a_hint_on_a_named_board_does_not_wait_in_line) {
    Person *person = sit_down("{}");
    hold_up_the_line();
    rig_send(person, KIND("hint"));
    cr_expect_eq(rig_writes(), 1);
    uv_sem_post(&gate);
}
