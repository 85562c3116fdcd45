#include "protocol/fault.h"

#include <stdarg.h>
#include <stdio.h>

// Codes that only WebSockets use have no status.
static const struct {
    const char *name;
    int http_status;
} CODES[] = {
    [FAULT_RATE_LIMITED] = {"rate_limited", 429},
    [FAULT_BAD_VERSION] = {"bad_version", 0},
    [FAULT_BAD_MESSAGE] = {"bad_message", 400},
    [FAULT_NO_SUCH_ROOM] = {"no_such_room", 404},
    [FAULT_NOT_INVITED] = {"not_invited", 0},
    [FAULT_SEAT_TAKEN] = {"seat_taken", 0},
    [FAULT_FULL] = {"full", 0},
    [FAULT_NOT_JOINED] = {"not_joined", 0},
    [FAULT_NOT_SEATED] = {"not_seated", 0},
    [FAULT_FORBIDDEN] = {"forbidden", 403},
    [FAULT_STALE] = {"stale", 0},
    [FAULT_BAD_ACTION] = {"bad_action", 0},
    [FAULT_GAME_OVER] = {"game_over", 0},
    [FAULT_NOT_YOUR_TURN] = {"not_your_turn", 0},
    [FAULT_ILLEGAL_MOVE] = {"illegal_move", 0},
    [FAULT_UNAVAILABLE] = {"unavailable", 503},
    [FAULT_UNKNOWN_GAME] = {"unknown_game", 400},
    [FAULT_BAD_OPTIONS] = {"bad_options", 400},
    [FAULT_NOT_FOUND] = {"not_found", 404},
    [FAULT_TOO_LARGE] = {"too_large", 413},
    [FAULT_OUTCOME_UNKNOWN] = {"unknown", 0},
};

// A text that did not fit loses its last letter, of which only a part may be there.
static void keep_whole_letters(char *text, size_t size, int wanted_length) {
    if ((size_t)wanted_length < size)
        return;
    size_t end = size - 2;
    while (end > 0 && ((unsigned char)text[end] & 0xC0U) == 0x80U)
        end--;
    text[end] = '\0';
}

bool fault_set(Fault *fault, FaultCode code, const char *reason, const char *format, ...) {
    fault->code = code;
    fault->reason = reason;
    fault->field[0] = '\0';
    fault->line = 0;
    fault->has_cell = false;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(fault->message, sizeof fault->message, format, arguments);
    va_end(arguments);
    keep_whole_letters(fault->message, sizeof fault->message, length);
    return false;
}

bool fault_blame(Fault *fault, const char *field) {
    int length = snprintf(fault->field, sizeof fault->field, "%s", field);
    keep_whole_letters(fault->field, sizeof fault->field, length);
    return false;
}

bool fault_point(Fault *fault, Cell at) {
    fault->has_cell = true;
    fault->at = at;
    return false;
}

bool fault_expected(Fault *fault, FaultCode code, const char *field, const char *expected) {
    const char *reason = code == FAULT_BAD_OPTIONS ? "bad_value" : NULL;
    fault_set(fault, code, reason, "`%s` must be %s.", field, expected);
    return fault_blame(fault, field);
}

const char *fault_code_name(FaultCode code) {
    return CODES[code].name;
}

int fault_http_status(FaultCode code) {
    return CODES[code].http_status;
}
