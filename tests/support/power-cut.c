// Preloaded into the server, this records what a disk would hold for certain. Each sync leaves a
// record in the folder that SYNCED names, under the inode's number: a file's bytes, or a line of
// "INODE NAME" for each entry of a folder. power-cut.mjs rebuilds the files from these alone.
#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_BYTES = 65536 };

static void require(bool condition) {
    if (!condition) {
        perror("power-cut.c");
        abort();
    }
}

static const char *record_path(ino_t inode, const char *suffix, char path[PATH_MAX]) {
    const char *folder = getenv("SYNCED");
    require(folder && snprintf(path, PATH_MAX, "%s/%ju%s", folder, (uintmax_t)inode, suffix) < PATH_MAX);
    return path;
}

// A second link keeps the number from going to a new file once this one is removed.
static void reserve(ino_t inode, int folder, const char *name) {
    char path[PATH_MAX];
    (void)linkat(folder, name, AT_FDCWD, record_path(inode, ".link", path), AT_SYMLINK_FOLLOW);
}

// Through the server's own descriptor: closing another would release SQLite's locks.
static void copy_bytes(int fd, ino_t inode, FILE *record) {
    char name[PATH_MAX];
    snprintf(name, sizeof name, "/proc/self/fd/%d", fd);
    reserve(inode, AT_FDCWD, name);
    char block[BLOCK_BYTES];
    ssize_t count = 0;
    for (off_t at = 0; (count = pread(fd, block, sizeof block, at)) > 0; at += count)
        fwrite(block, 1, (size_t)count, record);
    require(count == 0);
}

static void list_entries(int fd, FILE *record) {
    DIR *folder = fdopendir(openat(fd, ".", O_RDONLY | O_CLOEXEC));
    require(folder);
    struct stat status;
    for (const struct dirent *entry = NULL; (entry = readdir(folder));) {
        if (entry->d_name[0] == '.' || fstatat(fd, entry->d_name, &status, 0) != 0)
            continue;
        reserve(status.st_ino, fd, entry->d_name);
        fprintf(record, "%ju %s%s\n", (uintmax_t)status.st_ino, entry->d_name,
                S_ISDIR(status.st_mode) ? "/" : "");
    }
    closedir(folder);
}

// The record changes in one step, so a sync that is cut off has not happened.
int fsync(int fd) {
    struct stat status;
    char draft[PATH_MAX];
    char path[PATH_MAX];
    require(fstat(fd, &status) == 0);
    FILE *record = fopen(record_path(status.st_ino, ".draft", draft), "wbe");
    require(record);
    if (S_ISDIR(status.st_mode))
        list_entries(fd, record);
    else
        copy_bytes(fd, status.st_ino, record);
    require(fclose(record) == 0 && rename(draft, record_path(status.st_ino, "", path)) == 0);
    return 0;
}

int fdatasync(int fildes) {
    return fsync(fildes);
}
