#include <errno.h>
#include <jansson.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/commands.h"
#include "base/log.h"

#define VERSION "0.1.0"

static int run(const Config *config) {
    switch (config->command) {
    case COMMAND_SERVE:
        return command_serve(config);
    case COMMAND_REPLAY:
        return command_replay(config);
    case COMMAND_VERSION:
        puts("gridhall " VERSION);
        return EXIT_SUCCESS;
    default:
        fputs(CONFIG_HELP, stdout);
        return EXIT_SUCCESS;
    }
}

int main(int count, char **arguments) {
    Config config;
    if (!config_read(count, arguments, &config))
        return EXIT_USAGE;
    if (sodium_init() < 0) {
        log_failure("cannot start libsodium");
        return EXIT_FAILURE;
    }
    // Before there is a second thread.
    json_object_seed(0);

    int status = run(&config);
    if (status == EXIT_SUCCESS && config.command != COMMAND_SERVE &&
        (fflush(stdout) != 0 || ferror(stdout))) {
        log_failure("cannot write the output: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    return status;
}
