#include "base/gzip.h"

#include <zlib.h>

#include "base/memory.h"

enum { GZIP_WRAPPER = 16, MEMORY_LEVEL = 8 };

// With room for deflateBound's bytes, it can fail only for want of memory.
void gzip_buffer(Buffer *buffer) {
    z_stream stream = {.next_in = (Bytef *)buffer->bytes, .avail_in = (uInt)buffer->length};
    int result = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + GZIP_WRAPPER,
                              MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    memory_checked(result == Z_OK ? &stream : NULL);
    Buffer packed = {0};
    stream.avail_out = (uInt)deflateBound(&stream, buffer->length);
    stream.next_out = (Bytef *)buffer_reserve(&packed, stream.avail_out);
    deflate(&stream, Z_FINISH);
    packed.length = stream.total_out;
    deflateEnd(&stream);
    buffer_free(buffer);
    *buffer = packed;
}
