// Preloaded into the server, this has SQLite sync at checkpoints only, and not for each commit.
// It is the mistake that the power-cut test is there to catch.
#include <dlfcn.h>
#include <sqlite3.h>
#include <stddef.h>
#include <string.h>

typedef int RowCallback(void *, int, char **, char **);

int sqlite3_exec(sqlite3 *db, const char *sql, RowCallback *callback, void *context, char **errmsg) {
    int (*real)(sqlite3 *, const char *, RowCallback *, void *, char **) = dlsym(RTLD_NEXT, "sqlite3_exec");
    int result = real(db, sql, callback, context, errmsg);
    if (result == SQLITE_OK && strstr(sql, "synchronous"))
        result = real(db, "PRAGMA synchronous = NORMAL", NULL, NULL, NULL);
    return result;
}
