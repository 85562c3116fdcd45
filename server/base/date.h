// Spans of time, and dates as text. Dates are milliseconds since 1970, in UTC.
#pragma once

#include <stdint.h>

enum { SECOND_MS = 1000, MINUTE_MS = 60 * SECOND_MS, HOUR_MS = 60 * MINUTE_MS, DAY_MS = 24 * HOUR_MS };
enum { DATE_DAY_LENGTH = sizeof "2026-12-25" - 1 };

typedef struct {
    char text[32];
} DateText;

// As in 2026-12-25T10:00:00Z.
DateText date_text(int64_t date);

// By the system's clock. A server asks its own (base/clock.h).
int64_t date_now(void);

#define NEVER INT64_MAX

static inline int64_t earlier(int64_t one, int64_t other) {
    return one < other ? one : other;
}

static inline int64_t later(int64_t one, int64_t other) {
    return one > other ? one : other;
}
