// A room by itself: seats, consent, commits that go wrong, the bot, matching and ticks.
#include <criterion/criterion.h>

#include "room_rig.h"
#include "store/matching.h"

#define BLUE_MOVE ACT("{'kind':'move','from':[0,0],'to':[1,1]}")
#define RED_MOVE ACT("{'kind':'move','from':[6,0],'to':[5,1]}")
#define STEER(dir) ACT("{'kind':'steer','dir':'" dir "'}")

enum { BLUE, RED };

static Person *blue;
static Person *red;

static const RoomView *view(void) {
    return room_view(rig.room);
}

static SeatSet stored_seats(void) {
    RoomRecord record = rig_stored();
    SeatSet seats = record_seats_of(&record, NULL);
    record_free(&record);
    return seats;
}

static int64_t stored_actions(void) {
    RoomRecord record = rig_stored();
    record_free(&record);
    return record.play.actions;
}

static int64_t last_seq(const Person *person) {
    return json_integer_value(json_object_get(rig_last(person, "update"), "seq"));
}

static const char *last_status(const Person *person) {
    return json_string_value(json_object_get(json_object_get(rig_last(person, "update"), "state"), "status"));
}

static void seat_blue(void) {
    rig_start("tank", "{}");
    blue = rig_person();
    red = rig_person();
    cr_assert_eq(rig_do(blue, SIT("blue", "blue")), FAULT_NONE);
}

static void seat_both(void) {
    seat_blue();
    cr_assert_eq(rig_do(red, SIT("red", "red")), FAULT_NONE);
}

TestSuite(room_seats, .init = seat_blue, .fini = rig_stop);

Test(room_seats, nobody_hears_of_a_seat_before_it_is_stored) {
    int heard = rig_count(blue, "members");
    rig_send(red, SIT("red", "red"));
    cr_expect_eq(red->answers, 0);
    cr_expect_eq(rig_count(blue, "members"), heard);
    cr_expect_eq(view()->online, seat_bit(BLUE));
    rig_settle();
    cr_expect_eq(red->member.seats, seat_bit(RED));
    cr_expect_eq(rig_count(blue, "members"), heard + 1);
    cr_expect_eq(stored_seats(), seat_bit(BLUE) | seat_bit(RED));
}

Test(room_seats, of_two_who_want_a_seat_the_first_gets_it) {
    Person *rival = rig_person();
    rig_send(red, SIT("red", "red"));
    cr_expect_eq(rig_do(rival, SIT("rival", "red")), FAULT_SEAT_TAKEN);
    cr_expect_eq(red->member.seats, seat_bit(RED));
    cr_expect_null(rival->member.room);
}

Test(room_seats, a_seat_that_cannot_be_stored_stays_free) {
    rig_send(red, SIT("red", "red"));
    rig_finish_write(STORE_FAILED, false);
    cr_expect_eq(red->fault.code, FAULT_UNAVAILABLE);
    cr_expect_eq(record_free_seats(&view()->record), seat_bit(RED));
    cr_expect_eq(rig_do(red, SIT("red", "red")), FAULT_NONE);
}

Test(room_seats, an_empty_room_ends_and_its_seats_stay_with_their_keys) {
    room_depart(&blue->member);
    rig_settle();
    cr_assert_null(rig.room);
    cr_expect_eq(rig_do(red, SIT("red", "blue")), FAULT_SEAT_TAKEN);
    cr_expect_eq(rig_do(blue, JOIN("blue", "")), FAULT_NONE);
    cr_expect_eq(blue->member.seats, seat_bit(BLUE));
}

Test(room_seats, an_absent_seat_can_be_freed_after_two_minutes) {
    rig_do(red, SIT("red", "red"));
    room_depart(&red->member);
    rig_advance(SEAT_ABSENCE_MS - 1, true);
    cr_expect_eq(rig_do(blue, "{'type':'free','seat':'red'}"), FAULT_SEAT_TAKEN);
    rig_advance(1, true);
    cr_expect_eq(rig_do(blue, "{'type':'free','seat':'red'}"), FAULT_NONE);
    cr_expect_eq(stored_seats(), seat_bit(BLUE));
}

TestSuite(room_consent, .init = seat_both, .fini = rig_stop);

Test(room_consent, an_offer_is_not_stored_and_the_other_seat_carries_it_out) {
    rig_send(blue, KIND("hint"));
    cr_expect_eq(rig_writes(), 0);
    cr_expect(view()->offer.is_open && view()->offer.by == BLUE);
    rig_do(blue, KIND("hint"));
    cr_expect_eq(rig_count(red, "update"), 0);
    rig_do(red, KIND("hint"));
    cr_expect_eq(last_seq(blue), 1);
    cr_expect_not(view()->offer.is_open);
}

Test(room_consent, a_refusal_or_a_move_clears_the_offer) {
    rig_do(red, KIND("restart"));
    rig_do(blue, "{'type':'decline'}");
    cr_expect_not(view()->offer.is_open);
    rig_do(red, KIND("restart"));
    rig_do(blue, BLUE_MOVE);
    rig_do(blue, KIND("restart"));
    cr_expect_eq(view()->record.round.number, 1);
    cr_expect_eq(view()->offer.by, BLUE);
}

Test(room_consent, an_agreement_that_cannot_be_stored_leaves_the_offer_open) {
    rig_do(blue, KIND("restart"));
    rig_send(red, KIND("restart"));
    rig_finish_write(STORE_FAILED, false);
    cr_expect(view()->offer.is_open);
    rig_do(red, KIND("restart"));
    cr_expect_eq(view()->record.round.number, 2);
}

TestSuite(room_commits, .init = seat_both, .fini = rig_stop);

Test(room_commits, a_move_is_sent_once_it_is_stored_and_the_next_waits_for_that) {
    rig_send(blue, BLUE_MOVE);
    rig_send(red, RED_MOVE);
    cr_expect_eq(rig_writes(), 1);
    cr_expect_eq(rig_count(red, "update"), 0);
    rig_finish_write(STORE_OK, true);
    cr_expect_eq(last_seq(red), 1);
    rig_finish_write(STORE_OK, true);
    cr_expect_eq(last_seq(blue), 2);
    cr_expect_eq(stored_actions(), 2);
}

Test(room_commits, a_failed_commit_changes_nothing) {
    rig_send(blue, BLUE_MOVE);
    rig_finish_write(STORE_FAILED, false);
    cr_expect_eq(blue->fault.code, FAULT_UNAVAILABLE);
    cr_expect_eq(rig_count(red, "update"), 0);
    cr_expect_eq(rig_do(red, RED_MOVE), FAULT_NOT_YOUR_TURN);
    cr_expect_eq(rig_do(blue, BLUE_MOVE), FAULT_NONE);
    cr_expect_eq(last_seq(red), 1);
}

Test(room_commits, after_a_commit_in_doubt_everyone_starts_again_from_the_store) {
    for (int is_on_disk = 0; is_on_disk <= 1; is_on_disk++) {
        rig_send(blue, BLUE_MOVE);
        rig_finish_write(STORE_UNKNOWN, is_on_disk);
        cr_expect_eq(blue->fault.code, FAULT_OUTCOME_UNKNOWN);
        cr_expect(blue->closed == CLOSE_TRY_AGAIN && red->closed == CLOSE_TRY_AGAIN);
        cr_expect_eq(rig_count(red, "update"), 0);
        cr_assert_null(rig.room);
        rig_do(blue, JOIN("blue", ""));
        cr_expect_eq(view()->record.seq, is_on_disk);
    }
}

Test(room_commits, a_room_that_is_closed_finishes_its_commit_first) {
    rig_send(blue, BLUE_MOVE);
    room_close(rig.room, CLOSE_NO_SUCH_ROOM);
    cr_expect_eq(red->closed, 0);
    rig_settle();
    cr_expect_eq(last_seq(red), 1);
    cr_expect(red->closed == CLOSE_NO_SUCH_ROOM && rig.end == CLOSE_NO_SUCH_ROOM && !rig.room);
}

Test(room_commits, a_room_that_was_taken_away_sends_its_members_off) {
    rig.is_taken_away = true;
    room_wake(rig.room, false);
    cr_expect(blue->closed == CLOSE_TRY_AGAIN && !rig.room);
}

static void seat_beside_bot(void) {
    rig_start("tank", "{\"bot\":\"red\"}");
    blue = rig_person();
    rig_do(blue, SIT("blue", "blue"));
    rig_do(blue, BLUE_MOVE);
}

TestSuite(room_bot, .init = seat_beside_bot, .fini = rig_stop);

Test(room_bot, acts_after_its_pause_also_when_all_have_left) {
    room_depart(&blue->member);
    rig_advance(699, true);
    cr_expect_eq(stored_actions(), 1);
    rig_advance(1, true);
    cr_expect_eq(stored_actions(), 2);
    cr_expect_null(rig.room);
}

Test(room_bot, drops_its_action_if_the_room_has_moved_on) {
    rig_do(blue, KIND("restart"));
    rig_advance(10000, true);
    cr_expect_eq(last_seq(blue), 2);
}

Test(room_bot, tries_again_after_a_failed_commit) {
    rig_advance(700, false);
    rig_finish_write(STORE_FAILED, false);
    cr_expect_eq(rig_writes(), 0);
    rig_advance(700, true);
    cr_expect_eq(last_seq(blue), 2);
}

static void reserve_red(void) {
    StoredReservation reservation = {RESERVATION_MADE, secret_hash(&rig.id, "a-key-of-the-test-red"), true,
                                     "Ren"};
    cr_assert(store_reserve(rig.store, rig.serial, "red", &reservation));
}

static bool is_queued(void) {
    return store_get_next_seeker(rig.store, "tank {}", 0, &(RoomRef){0}) == STORE_OK;
}

static void tell_of_reservation(void) {
    room_expect_reservations(rig.room);
    room_wake(rig.room, false);
    rig_settle();
}

TestSuite(room_meeting, .init = seat_blue, .fini = rig_stop);

Test(room_meeting, a_reservation_becomes_a_seat) {
    cr_expect(is_queued());
    reserve_red();
    tell_of_reservation();
    cr_expect_str_eq(view()->record.names, "{\"blue\":\"\",\"red\":\"Ren\"}");
    cr_expect_not(is_queued());
    RoomRecord stored = rig_stored();
    cr_expect(stored.seats[RED].held && !stored.unsaved_seats, "no reservation is left");
    record_free(&stored);
}

Test(room_meeting, a_join_loses_to_a_reservation_that_the_room_had_not_seen) {
    reserve_red();
    cr_expect_eq(rig_do(red, SIT("rival", "red")), FAULT_SEAT_TAKEN);
    cr_expect_str_eq(view()->record.seats[RED].name, "Ren");
}

Test(room_meeting, a_partner_who_does_not_come_is_given_up_also_after_a_failed_commit) {
    reserve_red();
    tell_of_reservation();
    rig_advance(MATCH_ARRIVAL_MS - 1, true);
    cr_expect_eq(record_free_seats(&view()->record), 0);
    rig_advance(1, false);
    rig_finish_write(STORE_FAILED, false);
    cr_expect_eq(rig_writes(), 0);
    rig_advance(SECOND_MS, true);
    cr_expect_eq(stored_seats(), seat_bit(BLUE));
    cr_expect(is_queued());
}

Test(room_meeting, an_empty_room_stays_until_it_has_left_the_queue) {
    room_depart(&blue->member);
    rig_finish_write(STORE_FAILED, false);
    cr_expect(rig.room && is_queued());
    rig_advance(SECOND_MS, true);
    cr_expect(!rig.room && !is_queued());
}

Test(room_meeting, one_who_has_come_keeps_the_seat) {
    reserve_red();
    tell_of_reservation();
    rig_do(red, JOIN("red", ""));
    room_depart(&red->member);
    rig_advance(10 * MATCH_ARRIVAL_MS, true);
    cr_expect_eq(stored_seats(), seat_bit(BLUE) | seat_bit(RED));
}

// The miner stands on a floor, so that nothing happens until they dig, and then the round is won.
static void start_digging(void) {
    rig_start("driller", "{\"field\":[\"...@...\",\".......\"]}");
    blue = rig_person();
    rig_do(blue, SIT("digger", "player"));
    rig_do(blue, KIND("resume"));
}

static int64_t live_tick(void) {
    return play_tick(&view()->record.play);
}

TestSuite(room_ticks, .init = start_digging, .fini = rig_stop);

Test(room_ticks, run_with_the_clock_and_are_stored_behind) {
    rig_advance(500, true);
    rig_send(blue, STEER("up"));
    cr_expect_eq(blue->answers, 3, "it did not wait for the store");
    cr_expect_eq(live_tick(), 30);
    cr_expect_eq(stored_actions(), 1);
    rig_advance(LIVE_SAVE_ACTIONS_MS, true);
    cr_expect_eq(stored_actions(), 2);
}

Test(room_ticks, pause_when_the_store_is_late) {
    rig_advance(10000, false);
    cr_expect_str_eq(last_status(blue), "paused");
    cr_expect_leq(live_tick(), 120);
    cr_expect_eq(rig_writes(), 1);
}

Test(room_ticks, a_failed_save_needs_nothing_but_the_next) {
    rig_send(blue, STEER("up"));
    rig_advance(LIVE_SAVE_ACTIONS_MS, false);
    rig_finish_write(STORE_UNKNOWN, true);
    rig_send(blue, STEER("left"));
    rig_advance(LIVE_SAVE_ACTIONS_MS, true);
    cr_expect_eq(stored_actions(), 3);
    cr_expect(play_is_running(&view()->record.play) && !blue->closed);
}

Test(room_ticks, an_end_is_not_shown_unless_it_is_stored) {
    rig_send(blue, STEER("down"));
    rig_advance(240, false);
    cr_expect_str_eq(last_status(blue), "playing");
    while (rig_writes() > 0)
        rig_finish_write(STORE_FAILED, false);
    cr_expect_str_eq(last_status(blue), "paused");
    rig_do(blue, KIND("resume"));
    rig_do(blue, STEER("down"));
    rig_advance(SECOND_MS, true);
    cr_expect_str_eq(last_status(blue), "won");
}

Test(room_ticks, a_room_that_was_cut_off_comes_back_paused_above_any_seq_sent) {
    rig_advance(1900, true);
    int64_t seen = last_seq(blue);
    room_close(rig.room, CLOSE_TRY_AGAIN);
    rig_settle();
    rig_do(blue, JOIN("digger", ""));
    cr_expect_not(play_is_running(&view()->record.play));
    cr_expect_gt(view()->record.seq, seen);
}
