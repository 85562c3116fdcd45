#include "protocol/frame.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Frame *frame_take(JsonOut *out) {
    Frame *frame = memory_resize(NULL, sizeof *frame + FRAME_HEADROOM + out->text.length);
    frame->holders = 1;
    frame->length = out->text.length;
    memcpy(frame_text(frame), out->text.bytes, frame->length);
    buffer_free(&out->text);
    out->after_value = false;
    return frame;
}

Frame *frame_hold(Frame *frame) {
    frame->holders++;
    return frame;
}

void frame_release(Frame *frame) {
    if (frame && --frame->holders == 0)
        free(frame);
}
