// The events of ticks that made no update or frame, which go with the next. All zeroes is none.
#pragma once

#include "protocol/json_out.h"

typedef struct {
    Buffer text;
} HeldEvents;

// Adds them to an array that has just been opened.
static inline void held_events_write(const HeldEvents *held, JsonOut *events) {
    buffer_append(&events->text, held->text.bytes, held->text.length);
    events->after_value = held->text.length > 0;
}

// Holds all of that array instead, whose items begin at the offset `first`.
static inline void held_events_keep(HeldEvents *held, const JsonOut *events, size_t first) {
    held->text.length = 0;
    buffer_append(&held->text, events->text.bytes + first, events->text.length - first);
}

static inline void held_events_clear(HeldEvents *held) {
    buffer_free(&held->text);
}
