// What the server counts of itself, for its limits and its metrics. For the loop's thread only.
#pragma once

#include "protocol/fault.h"

typedef enum { DROP_SLOW, DROP_SILENT, DROP_FLOOD, DROP_MEMORY, DROP_CAPACITY, DROP_REASON_COUNT } DropReason;

typedef struct {
    // At this moment.
    int64_t connections;
    int64_t spectators;
    int64_t loaded_rooms;
    int64_t unsent_bytes;

    // Since the start.
    int64_t messages;
    int64_t updates;
    int64_t requests;
    int64_t rooms_created;
    int64_t rooms_removed;
    int64_t errors[FAULT_OUTCOME_UNKNOWN + 1];
    int64_t drops[DROP_REASON_COUNT];
} Tally;

extern Tally tally;
