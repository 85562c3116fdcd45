// HTTP and WebSockets on one port: libwebsockets on the libuv loop.
#pragma once

#include "api/api.h"

struct uv_loop_s;
typedef struct Net Net;

// Takes over the listening socket, and borrows `api`. Logs the cause of a failure: NULL.
Net *net_start(struct uv_loop_s *loop, int listener, const Api *api);

// Once. Accepts no more, answers what is in hand, and closes WebSockets with 1012. It then lets go of the
// loop, after a short wait for clients that are slow to hang up.
void net_stop(Net *net);

// After net_stop, once the loop has run out.
void net_free(Net *net);
