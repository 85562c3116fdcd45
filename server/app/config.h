// The command line and the environment.
#pragma once

#include "net/address.h"
#include "net/ip.h"
#include "net/origin.h"
#include "protocol/handle.h"

enum { EXIT_USAGE = 2 };

typedef enum {
    COMMAND_SERVE,
    COMMAND_REPLAY,
    COMMAND_BACKUP,
    COMMAND_RESTORE,
    COMMAND_REMOVE,
    COMMAND_COPY,
    COMMAND_STATUS,
    COMMAND_ROOMS,
    COMMAND_ERASE,
    COMMAND_BAR,
    COMMAND_BARS,
    COMMAND_UNBAR,
    COMMAND_HELP,
    COMMAND_VERSION,
} Command;

// Its texts point into the arguments or the environment. The limits go to `limits`.
typedef struct {
    Command command;
    const char *operand; // NULL if there is none
    Address listen;
    Address metrics; // with an empty host if there is none
    const char *data_folder;
    const char *database; // NULL for SQLite
    const char *node;
    bool has_test_clock;
    Origins allowed_origins;
    IpRanges trusted_proxies;
    const char *site_name;
    const char *contact; // NULL if there is none

    // Of the operator's commands.
    Handle player;
    const char *name;
    bool wants_json;
    int64_t limit;
    int64_t before;
    int64_t bar_ms;
    bool spares_address;
} Config;

// Logs what is wrong, and returns false. Call config_free in either case.
bool config_read(int count, char **arguments, Config *config);
void config_free(Config *config);
