#include "net/chunked.h"

#include <ctype.h>
#include <stdint.h>

static void end_line(Chunked *decoder) {
    if (decoder->step == CHUNKED_SIZE && decoder->digits == 0)
        decoder->step = CHUNKED_BAD;
    else if (decoder->step == CHUNKED_SIZE)
        decoder->step = decoder->left > 0 ? CHUNKED_DATA : CHUNKED_TRAILER;
    else if (decoder->step == CHUNKED_DATA_END)
        decoder->step = decoder->line == 0 ? CHUNKED_SIZE : CHUNKED_BAD;
    else if (decoder->line == 0)
        decoder->step = CHUNKED_DONE;
    decoder->line = 0;
    decoder->digits = 0;
}

// What follows the digits on a size's line is an extension, and is passed over.
static void add_to_line(Chunked *decoder, unsigned char letter) {
    if (decoder->step == CHUNKED_SIZE && decoder->digits == decoder->line && isxdigit(letter)) {
        if (decoder->left > SIZE_MAX / 16)
            decoder->step = CHUNKED_BAD;
        decoder->left =
            16 * decoder->left + (size_t)(isdigit(letter) ? letter - '0' : tolower(letter) - 'a' + 10);
        decoder->digits++;
    }
    decoder->line++;
}

void chunked_feed(Chunked *decoder, const char *bytes, size_t length, Buffer *body) {
    for (size_t i = 0; i < length && decoder->step < CHUNKED_DONE; i++) {
        if (decoder->step == CHUNKED_DATA) {
            buffer_append(body, &bytes[i], 1);
            if (--decoder->left == 0)
                decoder->step = CHUNKED_DATA_END;
        } else if (bytes[i] == '\n')
            end_line(decoder);
        else if (bytes[i] != '\r')
            add_to_line(decoder, (unsigned char)bytes[i]);
    }
}
