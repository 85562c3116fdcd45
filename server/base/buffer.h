// A run of bytes that grows. All zeroes is an empty buffer.
#pragma once

#include <stddef.h>

#include "base/log.h"

typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} Buffer;

void buffer_grow(Buffer *buffer, size_t needed);

// Makes room for `count` more bytes and returns where they go. The caller adds to `length`.
static inline char *buffer_reserve(Buffer *buffer, size_t count) {
    if (!buffer->bytes || buffer->length + count > buffer->capacity)
        buffer_grow(buffer, buffer->length + count);
    return buffer->bytes + buffer->length;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t count);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

// The contents as a C string, valid until the buffer changes.
const char *buffer_text(Buffer *buffer);

// Leaves it empty, and ready for more.
void buffer_free(Buffer *buffer);
