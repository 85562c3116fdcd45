#include "net/origin.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

static const struct {
    const char *prefix;
    const char *default_port;
} SCHEMES[] = {{"http://", ":80"}, {"https://", ":443"}};

static size_t length_without(const char *text, const char *ending) {
    size_t length = strlen(text);
    size_t cut = strlen(ending);
    return length > cut && strcmp(text + length - cut, ending) == 0 ? length - cut : length;
}

bool origin_matches_host(const char *origin, const char *host) {
    for (size_t i = 0; i < COUNT_OF(SCHEMES); i++) {
        size_t prefix = strlen(SCHEMES[i].prefix);
        if (strncasecmp(origin, SCHEMES[i].prefix, prefix) != 0)
            continue;
        size_t length = length_without(host, SCHEMES[i].default_port);
        return length > 0 && length == length_without(origin + prefix, SCHEMES[i].default_port) &&
               strncasecmp(origin + prefix, host, length) == 0;
    }
    return false;
}

bool origin_normalise(char *text) {
    for (char *letter = text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    text[length_without(text, "/")] = '\0';
    for (size_t i = 0; i < COUNT_OF(SCHEMES); i++) {
        size_t prefix = strlen(SCHEMES[i].prefix);
        if (strncmp(text, SCHEMES[i].prefix, prefix) != 0)
            continue;
        char *host = text + prefix;
        host[length_without(host, SCHEMES[i].default_port)] = '\0';
        return host[0] && !host[strspn(host, "abcdefghijklmnopqrstuvwxyz0123456789.-_:[]")];
    }
    return strcmp(text, "*") == 0;
}

const char *origin_find(const Origins *allowed, const char *origin) {
    for (int i = 0; origin[0] && i < allowed->count; i++)
        if (strcasecmp(allowed->origins[i], origin) == 0 || strcmp(allowed->origins[i], "*") == 0)
            return allowed->origins[i];
    return NULL;
}
