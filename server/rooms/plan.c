// The server's own actions, such as the bot's move. They take their turn like anyone's.
#include "base/memory.h"
#include "rooms/internal.h"

// The server plays only while a person has a seat.
static bool find_plan(const Room *room, GamePlan *plan) {
    const Play *play = &room->record.play;
    return play->game->plan(play->state, plan) && seats_of_people(room) && !play_is_full(play);
}

static void carry_out(RoomVisit *visit, Room *room, const Fault *fault) {
    (void)visit, (void)fault;
    room->is_plan_waiting = false;
    GamePlan plan;
    // An update while this waited has set the alarm again, for a new plan.
    if (!clock_alarm_is_set(&room->plan_alarm) && find_plan(room, &plan))
        room_perform(room, NULL, &plan.action, plan.seat);
    else
        plan_finished(room);
}

static void on_due(Alarm *alarm) {
    Room *room = CONTAINER_OF(alarm, Room, plan_alarm);
    if (room->is_plan_waiting)
        return;
    room->is_plan_waiting = true;
    room->hall->plans_under_way++;
    room->plan_visit.run = carry_out;
    hall_visit(room->hall, &room->id, &room->plan_visit);
}

void plan_review(Room *room) {
    Clock *clock = room->hall->clock;
    GamePlan plan;
    if (!find_plan(room, &plan))
        clock_cancel_alarm(clock, &room->plan_alarm);
    else if (!clock_alarm_is_set(&room->plan_alarm)) {
        room->plan_alarm.ring = on_due;
        clock_set_alarm(clock, &room->plan_alarm, clock_now(clock) + plan.delay_ms);
    }
}

void plan_finished(Room *room) {
    room->hall->plans_under_way--;
    advance_continue(room->hall);
}
