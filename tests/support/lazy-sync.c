// Preloaded into the server, this leaves SQLite's journal unsynced, so that only checkpoints reach the disk.
// It is the mistake that the power-cut test is there to catch.
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int fdatasync(int fildes) {
    char link[PATH_MAX];
    char path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", fildes);
    if (readlink(link, path, sizeof path - 1) > 0 && strstr(path, ".db-wal"))
        return 0;
    int (*real)(int) = dlsym(RTLD_NEXT, "fdatasync");
    return real(fildes);
}
