#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

// Room for an action, and then for most updates. Many of both are held while they are being stored.
enum { FIRST_CAPACITY = 128, SECOND_CAPACITY = 1024 };

static size_t capacity_for(size_t needed) {
    if (needed <= FIRST_CAPACITY)
        return FIRST_CAPACITY;
    return needed <= SECOND_CAPACITY ? SECOND_CAPACITY : needed + needed / 2;
}

void buffer_grow(Buffer *buffer, size_t needed) {
    buffer->capacity = capacity_for(needed);
    buffer->bytes = memory_resize(buffer->bytes, buffer->capacity);
}

void buffer_append(Buffer *buffer, const void *bytes, size_t count) {
    if (count == 0)
        return;
    memcpy(buffer_reserve(buffer, count), bytes, count);
    buffer->length += count;
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t count = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(buffer_reserve(buffer, count + 1), count + 1, format, arguments);
    va_end(arguments);
    buffer->length += count;
}

const char *buffer_text(Buffer *buffer) {
    *buffer_reserve(buffer, 1) = '\0';
    return buffer->bytes;
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
