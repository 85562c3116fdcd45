// The packets that wait for one connection, oldest first. All zeroes is an empty outbox.
#pragma once

#include "protocol/packet.h"

typedef struct {
    size_t count;
    size_t first;
    size_t capacity;
    Packet **ring;
    size_t bytes; // the memory that its packets take, shared with others or not
} Outbox;

// The outbox holds the packet from now on.
void outbox_add(Outbox *outbox, Packet *packet);

// NULL when empty. The caller releases the packet.
Packet *outbox_take(Outbox *outbox);
void outbox_clear(Outbox *outbox);
