#include "scratch_store.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/buffer.h"
#include "store/sqlite/open.h"

char scratch_folder[] = "/tmp/gridhall-unit-XXXXXX";
StoreConnection *writer;
StoreConnection *reader;

bool scratch_store_open(void) {
    return (writer = sqlite_open_writer(scratch_folder)) && (reader = sqlite_open_reader(scratch_folder));
}

void scratch_store_close(void) {
    sql_close(reader);
    sql_close(writer);
    reader = writer = NULL;
}

void scratch_store_make(void) {
    cr_assert(mkdtemp(scratch_folder) && scratch_store_open());
}

bool scratch_store_remove_files(void) {
    for (const char *const *name = (const char *[]){"gridhall.db", "reserve", NULL}; *name; name++) {
        Buffer path = {0};
        buffer_printf(&path, "%s/%s", scratch_folder, *name);
        unlink(buffer_text(&path));
        buffer_free(&path);
    }
    return rmdir(scratch_folder) == 0;
}

void scratch_store_remove(void) {
    scratch_store_close();
    scratch_store_remove_files();
}
