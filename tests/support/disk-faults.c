// Preloaded into the server, this makes the disk misbehave while a flag file exists in the folder
// that DISK_FAULTS names:
//   full         writes fail with ENOSPC
//   write-fails  writes store half of their bytes, and fail with EIO
//   read-fails   reads fail with EIO
//   sync-fails   syncs fail with EIO
//   sync-waits   syncs wait; the shim makes the folder "waiting" to say that one does
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { POLL_MICROSECONDS = 1000 };

static const char *path_of(const char *flag, char path[PATH_MAX]) {
    const char *folder = getenv("DISK_FAULTS");
    if (!folder || snprintf(path, PATH_MAX, "%s/%s", folder, flag) >= PATH_MAX) {
        abort();
    }
    return path;
}

static bool is_set(const char *flag) {
    char path[PATH_MAX];
    return access(path_of(flag, path), F_OK) == 0;
}

static int faulty_sync(const char *function, int fd) {
    while (is_set("sync-waits")) {
        char path[PATH_MAX];
        mkdir(path_of("waiting", path), S_IRWXU);
        usleep(POLL_MICROSECONDS);
    }
    if (is_set("sync-fails")) {
        errno = EIO;
        return -1;
    }
    int (*real)(int) = dlsym(RTLD_NEXT, function);
    return real(fd);
}

int fsync(int fd) {
    return faulty_sync("fsync", fd);
}

int fdatasync(int fildes) {
    return faulty_sync("fdatasync", fildes);
}

ssize_t pwrite64(int fd, const void *buf, size_t n, off64_t offset) {
    if (is_set("full")) {
        errno = ENOSPC;
        return -1;
    }
    ssize_t (*real)(int, const void *, size_t, off64_t) = dlsym(RTLD_NEXT, "pwrite64");
    if (is_set("write-fails")) {
        real(fd, buf, n / 2, offset);
        errno = EIO;
        return -1;
    }
    return real(fd, buf, n, offset);
}

ssize_t pread64(int fd, void *buf, size_t nbytes, off64_t offset) {
    if (is_set("read-fails")) {
        errno = EIO;
        return -1;
    }
    ssize_t (*real)(int, void *, size_t, off64_t) = dlsym(RTLD_NEXT, "pread64");
    return real(fd, buf, nbytes, offset);
}
