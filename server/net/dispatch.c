// Frames wait for the end of the loop's turn, and are then sent in one run.
//
// A system call pushes much out of the processor's caches, so the first touch of each connection is slow.
// In a run, those ahead can be fetched while the kernel is busy with the one at hand.
#include "net/internal.h"

enum { CAPACITY = 1024, CACHE_LINE_BYTES = 64, LIBRARY_CONNECTION_BYTES = 768 };

static struct {
    Socket *socket;
    Frame *frame;
} deliveries[CAPACITY];
static size_t count;

void dispatch_add(void *socket, Frame *frame) {
    if (count == CAPACITY)
        dispatch_run();
    deliveries[count].socket = socket;
    deliveries[count++].frame = frame_hold(frame);
}

void dispatch_run(void) {
    for (size_t i = 0; i < count; i++) {
        // Each uses what the one before it fetched a step ago. GCC would drop a function of just these.
        if (i + 3 < count) {
            __builtin_prefetch(&deliveries[i + 3].socket->link);
            __builtin_prefetch(&deliveries[i + 3].socket->phase);
            __builtin_prefetch(&deliveries[i + 2].socket->link->wsi);
            const char *connection = (const char *)deliveries[i + 1].socket->link->wsi;
            for (size_t at = 0; connection && at < LIBRARY_CONNECTION_BYTES; at += CACHE_LINE_BYTES)
                __builtin_prefetch(connection + at);
        }
        socket_send(deliveries[i].socket, deliveries[i].frame);
        frame_release(deliveries[i].frame);
    }
    count = 0;
}
