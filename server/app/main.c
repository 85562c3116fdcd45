#include <errno.h>
#include <jansson.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/commands.h"
#include "app/flags.h"
#include "app/version.h"
#include "base/log.h"
#include "store/commands.h"

static StoreCommand *const STORE_COMMANDS[COMMAND_VERSION + 1] = {
    [COMMAND_STATUS] = command_status, [COMMAND_ROOMS] = command_rooms, [COMMAND_REMOVE] = command_remove,
    [COMMAND_ERASE] = command_erase,   [COMMAND_BAR] = command_bar,     [COMMAND_BARS] = command_bars,
    [COMMAND_UNBAR] = command_unbar,
};

static int run_on_store(const Config *config) {
    StoreConnection *connection = store_visit(config->data_folder, config->database);
    bool is_done = connection && STORE_COMMANDS[config->command](connection, config);
    store_leave(connection);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(const Config *config) {
    if (STORE_COMMANDS[config->command])
        return run_on_store(config);
    switch (config->command) {
    case COMMAND_SERVE:
        return command_serve(config);
    case COMMAND_REPLAY:
        return command_replay(config);
    case COMMAND_BACKUP:
        return store_back_up(config->data_folder, config->operand) ? EXIT_SUCCESS : EXIT_FAILURE;
    case COMMAND_RESTORE:
        return command_restore(config);
    case COMMAND_COPY:
        return command_copy(config);
    case COMMAND_VERSION:
        printf("gridhall %s\n", VERSION);
        return EXIT_SUCCESS;
    default:
        help_print();
        return EXIT_SUCCESS;
    }
}

static int start_and_run(const Config *config) {
    if (sodium_init() < 0) {
        log_failure("cannot start libsodium");
        return EXIT_FAILURE;
    }
    // Before there is a second thread.
    json_object_seed(0);
    // It would end the process where an error from the write serves better.
    signal(SIGXFSZ, SIG_IGN);

    int status = run(config);
    if (status == EXIT_SUCCESS && config->command != COMMAND_SERVE &&
        (fflush(stdout) != 0 || ferror(stdout))) {
        log_failure("cannot write the output: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    return status;
}

int main(int count, char **arguments) {
    Config config;
    int status = config_read(count, arguments, &config) ? start_and_run(&config) : EXIT_USAGE;
    config_free(&config);
    return status;
}
