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
}

void scratch_store_make(void) {
    cr_assert(mkdtemp(scratch_folder) && scratch_store_open());
}

void scratch_store_remove(void) {
    scratch_store_close();
    Buffer path = {0};
    buffer_printf(&path, "%s/gridhall.db", scratch_folder);
    unlink(buffer_text(&path));
    buffer_free(&path);
    cr_expect_eq(rmdir(scratch_folder), 0, "a closed store is one file");
}
