// Reads and writes the values of flags.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "app/flags.h"
#include "base/date.h"
#include "base/log.h"
#include "base/memory.h"
#include "protocol/limits.h"
#include "store/cluster.h"

// For each kind the largest comes first, under the name that is written.
static const struct {
    FlagKind kind;
    const char *name;
    int64_t factor;
} UNITS[] = {
    {FLAG_COUNT, "", 1},         {FLAG_SIZE, "GiB", 1024L * MIB},
    {FLAG_SIZE, "MiB", MIB},     {FLAG_SIZE, "KiB", KIB},
    {FLAG_SIZE, "", 1},          {FLAG_SIZE, "G", 1024L * MIB},
    {FLAG_SIZE, "M", MIB},       {FLAG_SIZE, "K", KIB},
    {FLAG_TIME, "d", DAY_MS},    {FLAG_TIME, "h", HOUR_MS},
    {FLAG_TIME, "s", SECOND_MS}, {FLAG_TIME, "ms", 1},
    {FLAG_TIME, "m", MINUTE_MS},
};

FlagText flag_number_text(FlagKind kind, int64_t number) {
    FlagText result = {"0"};
    for (size_t i = 0; number != 0 && i < COUNT_OF(UNITS); i++)
        if (UNITS[i].kind == kind && number % UNITS[i].factor == 0) {
            snprintf(result.text, sizeof result.text, "%lld%s", (long long)(number / UNITS[i].factor),
                     UNITS[i].name);
            break;
        }
    return result;
}

static bool read_number(const Flag *flag, const char *text, int64_t *number) {
    char *unit = NULL;
    int64_t count = strtoll(text, &unit, 10);
    if (!isdigit((unsigned char)text[0]))
        return false;
    unit += strspn(unit, " ");
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        bool is_named = strcasecmp(unit, UNITS[i].name) == 0 || (count == 0 && !unit[0]);
        if (UNITS[i].kind != flag->kind || !is_named || count > flag->most / UNITS[i].factor)
            continue;
        *number = count * UNITS[i].factor;
        return *number >= flag->least;
    }
    return false;
}

static bool read_switch(const char *text, bool *is_on) {
    static const char *const WORDS[] = {"0", "1", "false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (strcasecmp(text, WORDS[i]) == 0) {
            *is_on = i % 2;
            return true;
        }
    return false;
}

// It stands in URLs as it is.
static bool is_node_name(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || (text[length] && strchr("_.-", text[length])))
        length++;
    return !text[length] && length < NODE_NAME_SIZE;
}

static bool is_short_text(const char *text) {
    json_t *string = json_string(text);
    bool is_short = string && in_letter_count(string) <= MOST_NAME_LETTERS && !in_has_control_character(text);
    json_decref(string);
    return is_short;
}

// Any other scheme could run a script in the page.
static bool is_link(const char *text) {
    static const char *const SCHEMES[] = {"https://", "http://", "mailto:"};
    if (!in_is_utf8(text, strlen(text)) || in_has_control_character(text) || strchr(text, ' '))
        return false;
    for (size_t i = 0; i < COUNT_OF(SCHEMES); i++)
        if (strncasecmp(text, SCHEMES[i], strlen(SCHEMES[i])) == 0)
            return text[strlen(SCHEMES[i])];
    return false;
}

static bool add_origin(const char *text, void *target) {
    Origins *list = target;
    list->origins = memory_resize(list->origins, (size_t)(list->count + 1) * sizeof *list->origins);
    list->origins[list->count] = memory_checked(strdup(text));
    return origin_normalise(list->origins[list->count++]);
}

static bool add_range(const char *text, void *target) {
    IpRanges *list = target;
    list->ranges = memory_resize(list->ranges, (size_t)(list->count + 1) * sizeof *list->ranges);
    return ip_read_range(text, &list->ranges[list->count++]);
}

static bool read_list(const char *text, bool (*add)(const char *item, void *target), void *target) {
    char *copy = memory_checked(strdup(text));
    char *rest = NULL;
    const char *item = strtok_r(copy, ", ", &rest);
    bool is_valid = item != NULL;
    for (; item && is_valid; item = strtok_r(NULL, ", ", &rest))
        is_valid = add(item, target);
    free(copy);
    return is_valid;
}

static bool read_value(const Flag *flag, const char *text, void *target) {
    switch (flag->kind) {
    case FLAG_SWITCH:
        return read_switch(text, target);
    case FLAG_FOLDER:
    case FLAG_URL:
    case FLAG_NAME:
        *(const char **)target = text;
        return text[0] && (flag->kind != FLAG_NAME || is_node_name(text));
    case FLAG_TEXT:
    case FLAG_LINK:
        *(const char **)target = text;
        return text[0] && (flag->kind == FLAG_TEXT ? is_short_text(text) : is_link(text));
    case FLAG_ADDRESS:
        return address_read(text, target);
    case FLAG_ORIGINS:
        return read_list(text, add_origin, target);
    case FLAG_RANGES:
        return read_list(text, add_range, target);
    default:
        return read_number(flag, text, target);
    }
}

FlagQuote flag_quote(const char *text) {
    const char *authority = strstr(text, "://");
    const char *secret = strcasestr(text, "password");
    if (authority && strchr(authority, '@') && (!secret || authority < secret))
        secret = authority + strlen("://");
    FlagQuote quote;
    snprintf(quote.text, sizeof quote.text, "%.*s%s", (int)(secret ? (size_t)(secret - text) : strlen(text)),
             text, secret ? "..." : "");
    return quote;
}

bool flag_set(const Flag *flag, const char *text, const char *source, Config *config) {
    static const char *const TAKES[] = {
        [FLAG_SWITCH] = "1 or 0",
        [FLAG_FOLDER] = "a folder",
        [FLAG_URL] = "a URL, such as postgresql://USER@HOST/DATABASE",
        [FLAG_NAME] = "up to 32 letters, digits, _ . or -",
        [FLAG_TEXT] = "a short text on one line, in UTF-8",
        [FLAG_LINK] = "a link that begins with https://, http:// or mailto:",
        [FLAG_ADDRESS] = ("HOST:PORT, such as " DEFAULT_LISTEN),
        [FLAG_ORIGINS] = "an origin with no path, such as https://example.org",
        [FLAG_RANGES] = "an IP address or range, such as 127.0.0.1 or 10.0.0.0/8",
        [FLAG_COUNT] = "a whole number",
        [FLAG_SIZE] = "a size in bytes, KiB or MiB",
        [FLAG_TIME] = "a time in ms, s, m, h or d",
    };
    if (read_value(flag, text, flag->limit ? flag->limit : (char *)config + flag->offset))
        return true;
    char range[96] = "";
    if (flag->most)
        snprintf(range, sizeof range, ", from %s to %s", flag_number_text(flag->kind, flag->least).text,
                 flag_number_text(flag->kind, flag->most).text);
    log_failure("%s takes %s%s, and was given \"%s\" (see gridhall --help)", source, TAKES[flag->kind], range,
                flag_quote(text).text);
    return false;
}
