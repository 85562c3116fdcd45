// One encoded message, shared by all who are to receive it. For the loop's thread only.
#pragma once

#include <stddef.h>

#include "protocol/json_out.h"

// The WebSocket library writes its header in front of the text.
enum { FRAME_HEADROOM = 16 };

typedef struct {
    size_t holders;
    size_t length;
    unsigned char bytes[]; // FRAME_HEADROOM, then the text
} Frame;

// Takes the writer's text and leaves the writer empty. The caller holds the frame.
Frame *frame_take(JsonOut *out);
Frame *frame_hold(Frame *frame);

// Takes NULL too.
void frame_release(Frame *frame);

static inline unsigned char *frame_text(Frame *frame) {
    return frame->bytes + FRAME_HEADROOM;
}
