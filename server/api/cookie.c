#include "api/cookie.h"

#include <stdio.h>
#include <string.h>

#define NAME "gridhall_player="
#define SEPARATORS ";, "

// The longest that browsers allow.
enum { KEPT_DAYS = 400 };

// A second one comes from a neighbouring host, which can set cookies for this one's domain.
bool cookie_read_player(HttpCall *call, char player[SECRET_SIZE]) {
    int count = 0;
    size_t length = 0;
    for (const char *pair = buffer_text(&call->cookies); *pair; pair += strspn(pair, SEPARATORS)) {
        size_t pair_length = strcspn(pair, SEPARATORS);
        if (strncmp(pair, NAME, strlen(NAME)) == 0) {
            count++;
            length = pair_length - strlen(NAME);
            snprintf(player, SECRET_SIZE, "%.*s", (int)length, pair + strlen(NAME));
        }
        pair += pair_length;
    }
    return count == 1 && secret_has_shape(player, length);
}

// With no path it is for the route's folder as the browser knows it, whatever prefix a proxy has taken off.
void cookie_write_player(const HttpCall *call, const char *player, Buffer *headers) {
    if (!call->is_from_other_site)
        buffer_printf(headers, "set-cookie: " NAME "%s; Max-Age=%d; HttpOnly; SameSite=Strict%s\r\n", player,
                      KEPT_DAYS * (DAY_MS / SECOND_MS), call->is_https ? "; Secure" : "");
}
