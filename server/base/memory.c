#include "base/memory.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "base/log.h"

enum { LARGE_BLOCK_BYTES = 128 * 1024 };

void *memory_checked(void *block) {
    if (!block) {
        log_failure("out of memory");
        _Exit(EXIT_FAILURE);
    }
    return block;
}

void *memory_zeroed(size_t size) {
    return memory_checked(calloc(1, size));
}

void *memory_resize(void *block, size_t size) {
    return memory_checked(realloc(block, size));
}

void *memory_copy(const void *source, size_t size) {
    return memcpy(memory_resize(NULL, size), source, size);
}

// Left alone, glibc raises this limit to the largest block that was ever freed. Each thread's heap then keeps
// megabytes from a search at its top, where trimming does not reach.
void memory_map_large_blocks(void) {
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
}

void memory_trim(void) {
    malloc_trim(0);
}

int64_t memory_resident(void) {
    size_t bytes = 0;
    uv_resident_set_memory(&bytes);
    return (int64_t)bytes;
}
