#include "protocol/packet.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

// RFC 6455, section 5.2: a whole text frame, with its length in 7, 16 or 64 bits.
static void write_head(Packet *packet) {
    enum { WHOLE_TEXT = 0x81, HAS_16_BITS = 126, HAS_64_BITS = 127 };
    size_t length = packet->length;
    unsigned more = length > UINT16_MAX ? 8 : 2 * (length >= HAS_16_BITS);
    packet->head_length = (unsigned char)(2 + more);
    unsigned char *head = packet_frame(packet);
    head[0] = WHOLE_TEXT;
    head[1] = more == 8 ? HAS_64_BITS : (unsigned char)(more ? HAS_16_BITS : length);
    for (; more > 0; more--, length >>= 8U)
        head[1 + more] = (unsigned char)length;
}

Packet *packet_take(JsonOut *out) {
    Packet *packet = memory_resize(NULL, sizeof *packet + PACKET_HEADROOM + out->text.length);
    packet->holders = 1;
    packet->length = out->text.length;
    write_head(packet);
    memcpy(packet_text(packet), out->text.bytes, packet->length);
    buffer_free(&out->text);
    out->after_value = false;
    return packet;
}

Packet *packet_hold(Packet *packet) {
    packet->holders++;
    return packet;
}

void packet_release(Packet *packet) {
    if (packet && --packet->holders == 0)
        free(packet);
}
