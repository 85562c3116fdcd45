// Why something was refused: the protocol's error codes, with the words that go with them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"
#include "base/log.h"

typedef enum {
    FAULT_NONE,
    FAULT_RATE_LIMITED,
    FAULT_BAD_VERSION,
    FAULT_BAD_MESSAGE,
    FAULT_NO_SUCH_ROOM,
    FAULT_NOT_INVITED,
    FAULT_SEAT_TAKEN,
    FAULT_FULL,
    FAULT_NOT_JOINED,
    FAULT_NOT_SEATED,
    FAULT_FORBIDDEN,
    FAULT_STALE,
    FAULT_BAD_ACTION,
    FAULT_GAME_OVER,
    FAULT_NOT_YOUR_TURN,
    FAULT_ILLEGAL_MOVE,
    FAULT_UNAVAILABLE,
    FAULT_UNKNOWN_GAME,
    FAULT_BAD_OPTIONS,
    FAULT_NOT_FOUND,
    FAULT_TOO_LARGE,
    // A write that may or may not be on disk. It has no answer: the connection is closed instead.
    FAULT_OUTCOME_UNKNOWN,
    // No error either: the node that `field` names has the room.
    FAULT_MOVED,
} FaultCode;

typedef enum {
    CLOSE_BINARY = 1003,
    CLOSE_INVALID_TEXT = 1007,
    CLOSE_POLICY = 1008,
    CLOSE_TOO_LARGE = 1009,
    CLOSE_RESTARTING = 1012,
    CLOSE_TRY_AGAIN = 1013,
    CLOSE_REMOVED = 4403,
    CLOSE_NO_SUCH_ROOM = 4404,
    CLOSE_REPLACED = 4409,
} CloseCode;

typedef struct {
    FaultCode code;
    const char *reason; // a stable word for clients, or NULL
    int line;           // of the field, from 1; or 0
    bool has_cell;
    Cell at;          // the cell of a level that is to blame
    int64_t retry_ms; // with FAULT_RATE_LIMITED
    char field[64];
    char message[200];
} Fault;

// These return false, so that a check can end in `return fault_set(...)`.
bool fault_set(Fault *fault, FaultCode code, const char *reason, const char *format, ...) PRINTF_LIKE(4);

// Says "`field` must be <expected>."
bool fault_expected(Fault *fault, FaultCode code, const char *field, const char *expected);

// Names the field at fault, after fault_set.
bool fault_blame(Fault *fault, const char *field);

// Names the cell at fault, after fault_set.
bool fault_point(Fault *fault, Cell at);

const char *fault_code_name(FaultCode code);
int fault_http_status(FaultCode code);
