#include "base/clock.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <uv.h>

#include "base/date.h"
#include "base/memory.h"

// A smaller step of the date is a correction, or the time between two readings.
enum { JUMP_MS = 2 * SECOND_MS };

typedef struct {
    int64_t due;
    uint64_t order;
    Alarm *alarm;
} Deadline;

struct Clock {
    uv_timer_t timer;
    bool frozen;
    int64_t frozen_date;
    int holds;
    Alarm *on_release;
    int64_t date_offset; // from the monotonic time, at the last reading
    int64_t steady_since;
    int64_t setback;
    Deadline *heap; // from index 1, so that a parent is at half its child's index
    size_t count;
    size_t capacity;
    uint64_t next_order;
};

static int64_t system_date(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static int64_t monotonic_ms(void) {
    return (int64_t)(uv_hrtime() / 1000000);
}

static bool is_earlier(const Deadline *one, const Deadline *other) {
    return one->due != other->due ? one->due < other->due : one->order < other->order;
}

static void put(Clock *clock, size_t slot, Deadline deadline) {
    clock->heap[slot] = deadline;
    deadline.alarm->slot = slot;
}

// Fills the hole at `slot`, moving it up or down to where `deadline` belongs.
static void sift(Clock *clock, size_t slot, Deadline deadline) {
    for (; slot > 1 && is_earlier(&deadline, &clock->heap[slot / 2]); slot /= 2)
        put(clock, slot, clock->heap[slot / 2]);
    for (size_t child = 2 * slot; child <= clock->count; slot = child, child *= 2) {
        if (child < clock->count && is_earlier(&clock->heap[child + 1], &clock->heap[child]))
            child++;
        if (!is_earlier(&clock->heap[child], &deadline))
            break;
        put(clock, slot, clock->heap[child]);
    }
    put(clock, slot, deadline);
}

static void ring_due(Clock *clock) {
    while (clock->count > 0 && clock->heap[1].due <= clock_now(clock)) {
        Alarm *alarm = clock->heap[1].alarm;
        clock_cancel_alarm(clock, alarm);
        alarm->ring(alarm);
    }
}

static void on_timer(uv_timer_t *timer);

static void wake_for_first(Clock *clock) {
    if (clock->frozen || clock->count == 0)
        return;
    int64_t wait = clock->heap[1].due - clock_now(clock);
    uv_timer_start(&clock->timer, on_timer, wait > 0 ? (uint64_t)wait : 0, 0);
}

static void on_timer(uv_timer_t *timer) {
    Clock *clock = CONTAINER_OF(timer, Clock, timer);
    ring_due(clock);
    wake_for_first(clock);
}

Clock *clock_create(uv_loop_t *loop, bool frozen) {
    Clock *clock = memory_zeroed(sizeof *clock);
    clock->frozen = frozen;
    clock->frozen_date = system_date();
    clock->steady_since = monotonic_ms();
    clock->date_offset = clock->frozen_date - clock->steady_since;
    clock->setback = NEVER;
    uv_timer_init(loop, &clock->timer);
    uv_unref((uv_handle_t *)&clock->timer);
    return clock;
}

static void on_closed(uv_handle_t *handle) {
    Clock *clock = CONTAINER_OF(handle, Clock, timer);
    free(clock->heap);
    free(clock);
}

void clock_close(Clock *clock) {
    uv_close((uv_handle_t *)&clock->timer, on_closed);
}

bool clock_is_frozen(const Clock *clock) {
    return clock->frozen;
}

int64_t clock_now(const Clock *clock) {
    return clock->frozen ? clock->frozen_date : (int64_t)uv_now(clock->timer.loop);
}

// Every date that is stored comes through here, so no jump that leaves a trace goes unnoticed.
int64_t clock_date(Clock *clock) {
    if (clock->frozen)
        return clock->frozen_date;
    int64_t date = system_date();
    int64_t now = monotonic_ms();
    int64_t jump = date - now - clock->date_offset;
    clock->date_offset += jump;
    if (llabs(jump) > JUMP_MS)
        clock->steady_since = now;
    if (jump < -JUMP_MS)
        clock->setback = earlier(clock->setback, date);
    return date;
}

int64_t clock_steady_ms(Clock *clock) {
    clock_date(clock);
    return clock->frozen ? NEVER : monotonic_ms() - clock->steady_since;
}

int64_t clock_take_setback(Clock *clock) {
    int64_t setback = clock->setback;
    clock->setback = NEVER;
    return setback;
}

void clock_set_alarm(Clock *clock, Alarm *alarm, int64_t due) {
    if (!clock_alarm_is_set(alarm)) {
        alarm->slot = ++clock->count;
        if (clock->count >= clock->capacity) {
            clock->capacity = 2 * clock->count;
            clock->heap = memory_resize(clock->heap, clock->capacity * sizeof *clock->heap);
        }
    }
    sift(clock, alarm->slot, (Deadline){due, clock->next_order++, alarm});
    if (alarm->slot == 1)
        wake_for_first(clock);
}

// The timer is left as it is: at worst it wakes once for nothing.
void clock_cancel_alarm(Clock *clock, Alarm *alarm) {
    if (!clock_alarm_is_set(alarm))
        return;
    Deadline last = clock->heap[clock->count--];
    if (last.alarm != alarm)
        sift(clock, alarm->slot, last);
    alarm->slot = 0;
}

bool clock_step(Clock *clock, int64_t until) {
    bool is_due = clock->count > 0 && clock->heap[1].due <= until;
    int64_t next = is_due ? clock->heap[1].due : until;
    if (next > clock->frozen_date)
        clock->frozen_date = next;
    ring_due(clock);
    return is_due;
}

void clock_hold(Clock *clock) {
    clock->holds++;
}

void clock_release(Clock *clock, int holds) {
    clock->holds -= holds;
    if (holds > 0 && clock->holds == 0 && clock->on_release)
        clock->on_release->ring(clock->on_release);
}

bool clock_is_held(const Clock *clock) {
    return clock->holds > 0;
}

void clock_on_release(Clock *clock, Alarm *on_release) {
    clock->on_release = on_release;
}

void clock_sleep_until(uint64_t ns) {
    uint64_t now = uv_hrtime();
    if (now < ns)
        usleep((useconds_t)((ns - now) / 1000));
}
