#include "app/output.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/date.h"
#include "base/memory.h"
#include "base/text.h"
#include "protocol/handle.h"
#include "protocol/limits.h"

void output_json(const json_t *value) {
    json_dumpf(value, stdout, JSON_INDENT(2) | JSON_ENSURE_ASCII);
    putchar('\n');
}

void output_quoted(const char *text) {
    Buffer quoted = {0};
    text_quote(&quoted, text);
    fputs(buffer_text(&quoted), stdout);
    buffer_free(&quoted);
}

// The name comes last, where no length and no direction of writing can shift the rest.
void output_person(const json_t *person, const char *role) {
    printf("  %-*s  %-10s  ", HANDLE_LENGTH, field_text(person, "player"), role);
    output_quoted(field_text(person, "name"));
    putchar('\n');
}

Amount amount_of(int64_t count, const char *thing) {
    Amount amount;
    snprintf(amount.text, sizeof amount.text, "%lld %s%s", (long long)count, thing, count == 1 ? "" : "s");
    return amount;
}

Amount amount_of_bytes(int64_t bytes) {
    static const char *const UNITS[] = {"KiB", "MiB", "GiB", "TiB"};
    double size = (double)bytes / KIB;
    size_t unit = 0;
    for (; unit + 1 < COUNT_OF(UNITS) && (size >= KIB || size <= -KIB); unit++)
        size /= KIB;
    Amount amount;
    snprintf(amount.text, sizeof amount.text, "%.*f %s", unit > 0, size, UNITS[unit]);
    return amount;
}

Amount amount_of_time(int64_t ms) {
    if (ms >= 2L * DAY_MS)
        return amount_of((ms + DAY_MS / 2) / DAY_MS, "day");
    if (ms >= 2L * HOUR_MS)
        return amount_of((ms + HOUR_MS / 2) / HOUR_MS, "hour");
    return ms >= 2L * MINUTE_MS ? amount_of((ms + MINUTE_MS / 2) / MINUTE_MS, "minute")
                                : amount_of(later(ms, 0) / SECOND_MS, "second");
}

const char *field_text(const json_t *object, const char *key) {
    const char *text = in_text(in_field(object, key));
    return text ? text : "";
}

int64_t field_number(const json_t *object, const char *key) {
    return json_integer_value(in_field(object, key));
}
