// gridhall copy
#include <stdio.h>
#include <stdlib.h>

#include "app/commands.h"
#include "store/commands.h"

int command_copy(const Config *config) {
    StoreSize size;
    if (!store_copy(config->data_folder, config->database, &size))
        return EXIT_FAILURE;
    printf("copied and checked %lld rooms, %lld rounds and %lld actions\n", (long long)size.rooms,
           (long long)size.rounds, (long long)size.actions);
    return EXIT_SUCCESS;
}
