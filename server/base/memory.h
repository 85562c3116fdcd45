// Allocation that cannot fail. The process ends instead, which loses nothing that was confirmed.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define CONTAINER_OF(pointer, Type, member) ((Type *)(void *)((char *)(pointer)-offsetof(Type, member)))

// The caller frees each result with free().
void *memory_zeroed(size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *source, size_t size) __attribute__((returns_nonnull));

// Passes on what another allocator returned.
void *memory_checked(void *block) __attribute__((returns_nonnull));

// From now on, a large block goes back to the system as soon as it is freed.
void memory_map_large_blocks(void);

// Gives what has been freed back to the system.
void memory_trim(void);

// The bytes that the process has in RAM.
int64_t memory_resident(void);
