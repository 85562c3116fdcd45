// Guests, successors and ties in one room, while each of its writes is ended by hand.
#include <criterion/criterion.h>
#include <stdio.h>

#include "room_rig.h"

#define JOIN_BLUE                                                                                            \
    "{'type':'join','v':1,'key':'the-key-of-the-host','player':'the-secret-of-the-host','seats':['blue']}"
#define JOIN_GUEST "{'type':'join','v':1,'key':'the-key-of-the-guest'}"
#define NEXT "{'type':'next','game':'duel'}"

static Person *blue;
static Person *guest;

static void set_up(void) {
    rig_start("tank", "{}");
    blue = rig_person();
    guest = rig_person();
    cr_assert_eq(rig_do(blue, JOIN_BLUE), FAULT_NONE);
    cr_assert_eq(rig_do(guest, JOIN_GUEST), FAULT_NONE);
    cr_assert_eq(rig_do(guest, "{'type':'knock'}"), FAULT_NONE);
}

TestSuite(people, .init = set_up, .fini = rig_stop);

static const char *about_guest(const char *type) {
    static char message[80];
    snprintf(message, sizeof message, "{'type':'%s','member':'%s'}", type, guest->member.identity.id.text);
    return message;
}

Test(people, a_guest_is_put_out_only_once_that_is_stored) {
    rig_send(blue, about_guest("remove"));
    rig_finish_write(STORE_FAILED, false);
    cr_expect_eq(blue->fault.code, FAULT_UNAVAILABLE);
    cr_expect_eq(rig_do(guest, JOIN_GUEST), FAULT_NONE);

    rig_send(blue, about_guest("remove"));
    cr_expect_eq(guest->closed, 0);
    rig_finish_write(STORE_OK, true);
    cr_expect_eq(guest->closed, CLOSE_REMOVED);
}

Test(people, a_guest_still_asks_after_a_seat_could_not_be_stored) {
    rig_send(blue, about_guest("admit"));
    rig_finish_write(STORE_FAILED, false);
    cr_expect_eq(guest->member.seats, 0);
    cr_expect_eq(rig_do(blue, about_guest("admit")), FAULT_NONE);
    cr_expect_eq(guest->member.seats, seat_bit(1));
}

Test(people, a_guest_who_goes_while_being_admitted_is_absent_from_then) {
    rig_advance(SEAT_ABSENCE_MS, true);
    rig_send(blue, about_guest("admit"));
    room_depart(&guest->member);
    rig_settle();
    cr_expect_eq(rig_do(blue, "{'type':'free','seat':'red'}"), FAULT_SEAT_TAKEN);
    cr_expect_eq(rig_do(guest, JOIN_GUEST), FAULT_NONE);
    cr_expect_eq(guest->member.seats, seat_bit(1));
}

Test(people, a_room_that_is_removed_while_its_successor_is_drafted_makes_none) {
    rig_send(blue, NEXT);
    room_close(rig.room, CLOSE_NO_SUCH_ROOM);
    rig_settle();
    RoomRecord record = rig_stored();
    cr_expect_not(record_has_next(&record));
    cr_expect_eq(rig_count(guest, "next"), 0);
    record_free(&record);
}

static int operations_of_move(const char *message) {
    rig_send(blue, message);
    int count = rig_next_write()->count;
    rig_settle();
    cr_assert_eq(blue->fault.code, FAULT_NONE);
    return count;
}

Test(people, only_the_first_move_after_a_rest_writes_more_than_its_entry) {
    room_depart(&guest->member);
    room_depart(&blue->member);
    rig_settle();
    cr_assert_null(rig.room);
    cr_assert_eq(rig_do(blue, JOIN_BLUE), FAULT_NONE);
    cr_expect_eq(operations_of_move("{'type':'act','action':{'kind':'move','from':[0,0],'to':[1,1]}}"), 2);
    cr_assert_eq(rig_do(guest, "{'type':'join','v':1,'key':'the-key-of-the-guest','seats':['red']}"),
                 FAULT_NONE);
    cr_assert_eq(rig_do(guest, "{'type':'act','action':{'kind':'move','from':[6,0],'to':[5,1]}}"),
                 FAULT_NONE);
    cr_expect_eq(operations_of_move("{'type':'act','action':{'kind':'move','from':[1,1],'to':[0,0]}}"), 1);
}
