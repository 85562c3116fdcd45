#include "base/date.h"

#include <time.h>

DateText date_text(int64_t date) {
    DateText result = {0};
    struct tm utc;
    time_t seconds = date / SECOND_MS;
    if (gmtime_r(&seconds, &utc))
        strftime(result.text, sizeof result.text, "%FT%TZ", &utc);
    return result;
}

int64_t date_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * SECOND_MS + now.tv_nsec / 1000000;
}
