// Keeps other sites' pages from acting through their visitors' browsers.
#pragma once

#include <stdbool.h>

// Whether an Origin header names the host and port of the Host header. The scheme is not
// compared: behind a proxy the page is https and we are not.
bool origin_matches_host(const char *origin, const char *host);

// Other sites whose pages may use the server.
typedef struct {
    char **origins;
    int count;
} Origins;

// Rewrites what an operator typed as a browser would send it. False unless it is an origin, or `*`.
bool origin_normalise(char *text);

// The one that lets `origin` in, or NULL.
const char *origin_find(const Origins *allowed, const char *origin);
