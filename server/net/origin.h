// Keeps other sites' pages from acting through their visitors' browsers.
#pragma once

#include <stdbool.h>

// Whether an Origin header names the host and port of the Host header. The scheme is not
// compared: behind a proxy the page is https and we are not.
bool origin_matches_host(const char *origin, const char *host);
