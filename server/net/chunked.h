// Decodes a request body in chunked transfer coding, which libwebsockets passes on as it came.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

typedef enum {
    CHUNKED_SIZE,
    CHUNKED_DATA,
    CHUNKED_DATA_END,
    CHUNKED_TRAILER,
    CHUNKED_DONE,
    CHUNKED_BAD
} ChunkedStep;

// All zeroes is the start.
typedef struct {
    ChunkedStep step;
    size_t left;   // of the chunk
    size_t digits; // of its size
    size_t line;   // letters since the line began
} Chunked;

// Takes the bytes in pieces of any size, and appends the data to `body`.
void chunked_feed(Chunked *decoder, const char *bytes, size_t length, Buffer *body);
