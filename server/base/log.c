#include "base/log.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "base/date.h"

enum { LINE_SIZE = 1024, QUIET_SECONDS = 10 };

__attribute__((format(printf, 2, 0))) static void write_line(const char *prefix, const char *format,
                                                             va_list arguments) {
    char text[LINE_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    for (char *letter = text; *letter; letter++)
        if (iscntrl((unsigned char)*letter))
            *letter = '?';
    fprintf(stderr, "%s %s\n", prefix, text);
}

__attribute__((format(printf, 2, 0))) static void write_event(const char *level, const char *format,
                                                              va_list arguments) {
    char prefix[64];
    snprintf(prefix, sizeof prefix, "%s %s", date_text((int64_t)time(NULL) * SECOND_MS).text, level);
    write_line(prefix, format, arguments);
}

void log_info(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_event("info", format, arguments);
    va_end(arguments);
}

void log_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_event("error", format, arguments);
    va_end(arguments);
}

void log_error_sparingly(LogPace *pace, const char *format, ...) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (now.tv_sec < pace->quiet_until)
        return;
    pace->quiet_until = now.tv_sec + QUIET_SECONDS;
    va_list arguments;
    va_start(arguments, format);
    write_event("error", format, arguments);
    va_end(arguments);
}

void log_failure(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line("gridhall:", format, arguments);
    va_end(arguments);
}
