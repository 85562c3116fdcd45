#include "store/postgres/library.h"

#include <dlfcn.h>

#include "base/log.h"

struct PqFunctions pq;

#define PQ_FIND(name) is_loaded = is_loaded && find(library, "PQ" #name, (void **)&pq.name);

static bool find(void *library, const char *name, void **function) {
    *function = dlsym(library, name);
    return *function != NULL;
}

bool pq_load(void) {
    void *library = dlopen("libpq.so.5", RTLD_NOW);
    bool is_loaded = library != NULL;
    PQ_FUNCTIONS(PQ_FIND)
    if (!is_loaded)
        log_failure("--database needs libpq 14 or newer (the package libpq5): %s", dlerror());
    return is_loaded;
}
