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
