// Time and deadlines: one heap and one libuv timer, however many things wait.
// A frozen clock stands still until it is stepped, which is how tests control time.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct uv_loop_s;
typedef struct Clock Clock;

// Lives inside its owner, who sets `ring` and must cancel it before freeing it.
typedef struct Alarm {
    void (*ring)(struct Alarm *alarm);
    size_t slot; // place in the heap, from 1; 0 while not set
} Alarm;

// Alarms do not keep the loop running.
Clock *clock_create(struct uv_loop_s *loop, bool frozen);

// The memory is released on the loop's next turn.
void clock_close(Clock *clock);

bool clock_is_frozen(const Clock *clock);

// Milliseconds that never run backwards, for deadlines.
int64_t clock_now(const Clock *clock);

// Milliseconds since 1970, for what is stored.
int64_t clock_date(Clock *clock);

// For how long the date has been seen to run evenly, with no jump. NEVER on a frozen clock.
int64_t clock_steady_ms(Clock *clock);

// The earliest date that it has jumped back to since the last call, or NEVER.
int64_t clock_take_setback(Clock *clock);

// Replaces any earlier deadline. Alarms with the same deadline ring in the order they were set.
void clock_set_alarm(Clock *clock, Alarm *alarm, int64_t due);
void clock_cancel_alarm(Clock *clock, Alarm *alarm);

static inline bool clock_alarm_is_set(const Alarm *alarm) {
    return alarm->slot != 0;
}

// Moves a frozen clock to its next deadline and rings what is due then.
// With no deadline by `until`, moves it there and returns false.
bool clock_step(Clock *clock, int64_t until);

// Whoever steps the clock waits while anything holds it, such as a write that an alarm has begun.
// The last release rings `on_release`, which may step the clock and so ring any alarm.
void clock_hold(Clock *clock);
void clock_release(Clock *clock, int holds);
bool clock_is_held(const Clock *clock);
void clock_on_release(Clock *clock, Alarm *on_release);

// Blocks the thread until this time of uv_hrtime, if that is still to come.
void clock_sleep_until(uint64_t ns);
