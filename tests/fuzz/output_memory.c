#include "output_memory.h"

#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

enum { ARENA_BYTES = 32 << 20 };

// It is used again from its start whenever all of its blocks have been freed.
static alignas(max_align_t) char arena[ARENA_BYTES];
static size_t used;
static size_t blocks;
static _Thread_local bool is_parsing;

static void *allocate(size_t size) {
    size_t rounded = (size / alignof(max_align_t) + 1) * alignof(max_align_t);
    if (!is_parsing || rounded > ARENA_BYTES - used)
        return malloc(size);
    blocks++;
    used += rounded;
    return arena + used - rounded;
}

static void release(void *block) {
    if ((uintptr_t)block - (uintptr_t)arena >= ARENA_BYTES)
        free(block);
    else if (--blocks == 0)
        used = 0;
}

__attribute__((constructor)) static void install(void) {
    json_set_alloc_funcs(allocate, release);
}

json_t *output_parse(const void *text, size_t length, size_t flags, json_error_t *error) {
    is_parsing = true;
    json_t *json = json_loadb(text, length, flags, error);
    is_parsing = false;
    return json;
}
