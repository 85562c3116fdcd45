// Lines on stderr, from any thread. Control characters are replaced, so an event is always one line.
#pragma once

#include <stdint.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

void log_info(const char *format, ...) PRINTF_LIKE(1);
void log_error(const char *format, ...) PRINTF_LIKE(1);

// For an error that clients can repeat at will: at most a line in ten seconds. All zeroes at first.
typedef struct {
    int64_t quiet_until;
} LogPace;

void log_error_sparingly(LogPace *pace, const char *format, ...) PRINTF_LIKE(2);

// The one line that says why a command fails.
void log_failure(const char *format, ...) PRINTF_LIKE(1);
