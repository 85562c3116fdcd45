// Sends the web client's files and pages, and the schemas, which are in the binary.
#pragma once

#include "api/http.h"

// NULL if there is none.
const Asset *client_find_file(const Api *api, const char *name);

void client_send_file(HttpCall *call, const Asset *file);

// What every page says of the games' options, as the value of an attribute. The caller frees it.
Buffer client_write_choices(void);

// `game` may be NULL. The page's links lead from the call's own path.
void client_send_page(const Api *api, HttpCall *call, const char *page, const char *game);

// A page that says so, with a way home.
void client_send_fault(const Api *api, HttpCall *call, const Fault *fault);
