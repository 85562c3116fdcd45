// The command line.
#pragma once

#include "net/address.h"

enum { EXIT_USAGE = 2 };

typedef enum { COMMAND_SERVE, COMMAND_REPLAY, COMMAND_HELP, COMMAND_VERSION } Command;

// Its texts point into the arguments.
typedef struct {
    Command command;
    Address listen;
    const char *data_folder;
    bool has_test_clock;
    const char *replay_file;
} Config;

extern const char CONFIG_HELP[];

// Logs what is wrong with the arguments, and returns false.
bool config_read(int count, char **arguments, Config *config);
