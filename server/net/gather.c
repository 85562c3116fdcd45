// Lets messages gather while they come thick and fast.
//
// Waking for a message costs about as much as handling it. So after a turn of the loop that took several,
// the next begins no sooner than one or two milliseconds after it, and takes all that have come by then.
//
// That is done by sleeping on the loop's own thread, since one of libuv's timers would not keep it from
// waking. So it relies on nothing else being due, and asks the loop each time.
#include "base/date.h"
#include "base/memory.h"
#include "net/internal.h"
#include "protocol/tally.h"

// A client that waits for each answer never reaches this, and so is never kept waiting.
enum { MESSAGES_OF_A_BUSY_TURN = 4 };

// A longer turn takes more messages, so above one in TURN_A_MESSAGE_NS it grows to the longest.
enum { SHORTEST_TURN_NS = 1000000, LONGEST_TURN_NS = 2000000, TURN_A_MESSAGE_NS = 200000 };

static void before_poll(uv_prepare_t *handle) {
    Gather *gather = CONTAINER_OF(handle, Gather, handle);
    framing_count(CONTAINER_OF(gather, Net, gather));
    int64_t messages = tally.messages - gather->messages_before;
    if (messages >= MESSAGES_OF_A_BUSY_TURN && uv_backend_timeout(handle->loop) != 0) {
        int64_t turn_ns = earlier(later(messages * TURN_A_MESSAGE_NS, SHORTEST_TURN_NS), LONGEST_TURN_NS);
        clock_sleep_until(gather->turn_began_ns + (uint64_t)turn_ns);
        uv_update_time(handle->loop);
    }
    gather->messages_before = tally.messages;
    gather->turn_began_ns = uv_hrtime();
}

void gather_start(Gather *gather, uv_loop_t *loop) {
    uv_prepare_init(loop, &gather->handle);
    uv_prepare_start(&gather->handle, before_poll);
}

void gather_stop(Gather *gather) {
    uv_close((uv_handle_t *)&gather->handle, NULL);
}
