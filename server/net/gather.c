// Lets messages gather while they come thick and fast.
//
// Waking for a message costs about as much as handling it. So after a turn of the loop that took several,
// the next begins no sooner than a millisecond after it, and takes all that have come by then.
//
// That is done by sleeping on the loop's own thread, since one of libuv's timers would not keep it from
// waking. So it relies on nothing else being due, and asks the loop each time.
#include "base/memory.h"
#include "net/internal.h"
#include "protocol/tally.h"

// A client that waits for each answer never reaches this, and so is never kept waiting.
enum { MESSAGES_OF_A_BUSY_TURN = 4 };

static const uint64_t BUSY_TURN_NS = 1000000;

static void before_poll(uv_prepare_t *handle) {
    Gather *gather = CONTAINER_OF(handle, Gather, handle);
    framing_count(CONTAINER_OF(gather, Net, gather));
    bool was_busy = tally.messages - gather->messages_before >= MESSAGES_OF_A_BUSY_TURN;
    if (was_busy && uv_backend_timeout(handle->loop) != 0) {
        clock_sleep_until(gather->turn_began_ns + BUSY_TURN_NS);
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
