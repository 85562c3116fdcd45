#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

bool files_sync_name(const char *path) {
    char *copy = memory_checked(strdup(path));
    int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    free(copy);
    bool is_synced = folder >= 0 && fsync(folder) == 0;
    if (folder >= 0)
        close(folder);
    return is_synced;
}

static bool make_one(const char *path) {
    return mkdir(path, S_IRWXU) == 0 ? files_sync_name(path) : errno == EEXIST;
}

bool files_make_folder(const char *path) {
    char *copy = memory_checked(strdup(path));
    for (char *slash = strchr(copy + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        make_one(copy);
        *slash = '/';
    }
    free(copy);
    return make_one(path);
}
