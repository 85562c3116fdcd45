#include "net/outbox.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { FIRST_CAPACITY = 8 };

static size_t cost(const Packet *packet) {
    return sizeof *packet + PACKET_HEADROOM + packet->length;
}

static void grow(Outbox *outbox) {
    size_t old_capacity = outbox->capacity;
    outbox->capacity = old_capacity ? 2 * old_capacity : FIRST_CAPACITY;
    outbox->ring = memory_resize(outbox->ring, outbox->capacity * sizeof(Packet *));
    // The part that had wrapped around moves to the new end.
    memcpy(outbox->ring + old_capacity, outbox->ring, outbox->first * sizeof(Packet *));
}

void outbox_add(Outbox *outbox, Packet *packet) {
    if (outbox->count == outbox->capacity)
        grow(outbox);
    outbox->ring[(outbox->first + outbox->count++) % outbox->capacity] = packet_hold(packet);
    outbox->bytes += cost(packet);
}

Packet *outbox_take(Outbox *outbox) {
    if (outbox->count == 0)
        return NULL;
    Packet *packet = outbox->ring[outbox->first];
    outbox->first = (outbox->first + 1) % outbox->capacity;
    outbox->bytes -= cost(packet);
    if (--outbox->count == 0)
        outbox_clear(outbox);
    return packet;
}

void outbox_clear(Outbox *outbox) {
    for (size_t i = 0; i < outbox->count; i++)
        packet_release(outbox->ring[(outbox->first + i) % outbox->capacity]);
    free(outbox->ring);
    *outbox = (Outbox){0};
}
