// One encoded message, shared by all who are to receive it. For the loop's thread only.
#pragma once

#include <stddef.h>

#include "protocol/json_out.h"

// For the longest head of a WebSocket frame.
enum { PACKET_HEADROOM = 10 };

typedef struct {
    size_t holders;
    size_t length;
    unsigned char head_length;
    unsigned char bytes[]; // PACKET_HEADROOM, then the text
} Packet;

// Takes the writer's text and leaves the writer empty. The caller holds the packet.
Packet *packet_take(JsonOut *out);
Packet *packet_hold(Packet *packet);

// Takes NULL too.
void packet_release(Packet *packet);

static inline unsigned char *packet_text(Packet *packet) {
    return packet->bytes + PACKET_HEADROOM;
}

// The text with the head of its frame.
static inline unsigned char *packet_frame(Packet *packet) {
    return packet_text(packet) - packet->head_length;
}
