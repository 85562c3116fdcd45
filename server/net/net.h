// HTTP and WebSockets on one port: libwebsockets on the libuv loop.
#pragma once

#include "api/api.h"
#include "net/ip.h"
#include "net/origin.h"

struct uv_loop_s;
typedef struct Net Net;

typedef struct {
    int listener;
    int metrics_listener; // or -1
    Origins allowed_origins;
    IpRanges trusted_proxies;
} NetSettings;

// Takes over the listening sockets, and borrows the rest. It lowers the limit on connections to what
// the descriptors allow. Logs the cause of a failure: NULL.
Net *net_start(struct uv_loop_s *loop, const NetSettings *settings, const Api *api);

// Once. Accepts no more, answers what is in hand, and closes WebSockets with 1012. It then lets go of the
// loop, after a short wait for clients that are slow to hang up.
void net_stop(Net *net);

// After net_stop, once the loop has run out.
void net_free(Net *net);
