// What a room does by itself: its ticks, its saves, and the server's own actions such as the bot's
// move. All of it comes before any visit, and it has one alarm.
#include "base/memory.h"
#include "rooms/internal.h"

static void on_alarm(Alarm *alarm) {
    room_wake(CONTAINER_OF(alarm, Room, alarm));
}

// The server plays only while a person has a seat.
bool schedule_find_plan(const Room *room, GamePlan *plan) {
    const Play *play = &room->record.play;
    return play->game->plan && play->game->plan(play->state, plan) && seats_of_people(room) &&
           !play_is_full(play);
}

// Returns when the server's next action is due.
static int64_t follow_plan(Room *room) {
    GamePlan plan;
    bool had_plan = room->has_plan;
    room->has_plan = schedule_find_plan(room, &plan);
    if (!room->has_plan)
        return NEVER;
    bool is_due = had_plan && room_now(room) >= room->plan_due;
    // After an action that cannot be stored, the pause begins anew.
    if (!had_plan || is_due)
        room->plan_due = room_now(room) + plan.delay_ms;
    if (is_due)
        step_act(room, NULL, &plan.action, plan.seat);
    return room->plan_due;
}

void schedule_attend(Room *room) {
    live_catch_up(room);
    int64_t due = room->phase == ROOM_READY ? follow_plan(room) : NEVER;
    if (room->phase == ROOM_READY)
        due = earlier(due, earlier(live_due(room), journal_keep_up(room)));
    room->alarm.ring = on_alarm;
    if (due == NEVER)
        clock_cancel_alarm(room->hall->clock, &room->alarm);
    else
        clock_set_alarm(room->hall->clock, &room->alarm, due);
}
