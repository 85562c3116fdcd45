// A request's headers, and the two checks that both HTTP and a WebSocket's handshake make of them.
//
// libwebsockets keeps the headers only while it routes the request, so what is needed later is copied. It
// joins headers of the same name with commas.
#include <stdlib.h>
#include <string.h>

#include "net/internal.h"

// Enough for any real name, with its scheme and port.
enum { LONGEST_QUOTE = 270 };

#define URL_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~:/[]%"

void request_head_append(struct lws *wsi, enum lws_token_indexes header, Buffer *value) {
    int size = lws_hdr_total_length(wsi, header) + 2;
    int length = lws_hdr_copy(wsi, buffer_reserve(value, (size_t)size), size, header);
    if (length > 0)
        value->length += (size_t)length;
}

// Of "gzip;q=0", "gzip;q=0.5" and "gzip", only the first refuses it.
bool request_head_accepts(struct lws *wsi, enum lws_token_indexes header, const char *item) {
    Buffer list = {0};
    request_head_append(wsi, header, &list);
    const char *found = strcasestr(buffer_text(&list), item);
    const char *weight = found ? strcasestr(found, "q=") : NULL;
    bool accepts = found && (!weight || weight > found + strcspn(found, ",") || strtod(weight + 2, NULL) > 0);
    buffer_free(&list);
    return accepts;
}

// `name` is in lower case, and ends in a colon. A value that does not fit counts as none.
static bool copy_uncommon(struct lws *wsi, const char *name, char value[LONGEST_QUOTE]) {
    return lws_hdr_custom_copy(wsi, value, LONGEST_QUOTE, name, (int)strlen(name)) > 0;
}

// Behind a proxy that does not say how it is reached, the address is not known. These headers need no trust:
// they change only the answer to the request that has them.
void request_head_write_site(struct lws *wsi, Buffer *site) {
    char scheme[LONGEST_QUOTE];
    char prefix[LONGEST_QUOTE];
    bool has_scheme = copy_uncommon(wsi, "x-forwarded-proto:", scheme);
    if (!lws_hdr_total_length(wsi, WSI_TOKEN_HOST) ||
        (!has_scheme && lws_hdr_total_length(wsi, WSI_TOKEN_X_FORWARDED_FOR)))
        return;
    buffer_printf(site, "%s://", has_scheme && strcmp(scheme, "https") == 0 ? "https" : "http");
    request_head_append(wsi, WSI_TOKEN_HOST, site);
    buffer_printf(site, "%s/", copy_uncommon(wsi, "x-forwarded-prefix:", prefix) ? prefix : "");
    if (strspn(buffer_text(site), URL_LETTERS) < site->length)
        site->length = 0;
}

static bool is_https(Buffer *address) {
    return strncasecmp(buffer_text(address), "https://", strlen("https://")) == 0;
}

void request_head_read_cookies(struct lws *wsi, HttpCall *call) {
    Buffer origin = {0};
    Buffer host = {0};
    request_head_append(wsi, WSI_TOKEN_ORIGIN, &origin);
    request_head_append(wsi, WSI_TOKEN_HOST, &host);
    call->is_from_other_site =
        origin.length > 0 && !origin_matches_host(buffer_text(&origin), buffer_text(&host));
    call->is_https = is_https(&origin) || is_https(&call->site);
    if (!call->is_from_other_site)
        request_head_append(wsi, WSI_TOKEN_HTTP_COOKIE, &call->cookies);
    buffer_free(&origin);
    buffer_free(&host);
}

bool request_head_check_address(Connection *connection, RateKind kind, Fault *fault) {
    if (!connection->peer) {
        Buffer forwarded_for = {0};
        request_head_append(connection->wsi, WSI_TOKEN_X_FORWARDED_FOR, &forwarded_for);
        Ip client = ip_forwarded(&connection->ip, buffer_text(&forwarded_for),
                                 &connection->net->settings.trusted_proxies);
        connection_set_client(connection, &client);
        buffer_free(&forwarded_for);
    } else
        connection->claims_to_forward = lws_hdr_total_length(connection->wsi, WSI_TOKEN_X_FORWARDED_FOR) > 0;
    return connection_check_request(connection, kind, fault);
}

// Only browsers send an Origin, and only they need the check.
bool request_head_origin_allowed(const Connection *connection, const char **listed) {
    Buffer origin = {0};
    Buffer host = {0};
    request_head_append(connection->wsi, WSI_TOKEN_ORIGIN, &origin);
    request_head_append(connection->wsi, WSI_TOKEN_HOST, &host);
    *listed = origin_find(&connection->net->settings.allowed_origins, buffer_text(&origin));
    bool is_allowed =
        origin.length == 0 || *listed || origin_matches_host(buffer_text(&origin), buffer_text(&host));
    buffer_free(&origin);
    buffer_free(&host);
    return is_allowed;
}

// A stranger wrote the value, and it goes into the log: it may not leave its quotes, or reach a terminal.
static void quote_header(struct lws *wsi, enum lws_token_indexes header, Buffer *text) {
    Buffer value = {0};
    request_head_append(wsi, header, &value);
    for (size_t i = 0; i < value.length; i++)
        if (value.bytes[i] < ' ' || value.bytes[i] > '~' || value.bytes[i] == '"')
            value.bytes[i] = '?';
    buffer_printf(text, "\"%.*s%s\"", LONGEST_QUOTE, buffer_text(&value),
                  value.length > LONGEST_QUOTE ? "..." : "");
    buffer_free(&value);
}

void request_head_explain_origin(const Connection *connection, Buffer *text) {
    buffer_printf(text, "Origin ");
    quote_header(connection->wsi, WSI_TOKEN_ORIGIN, text);
    buffer_printf(text, " does not match Host ");
    quote_header(connection->wsi, WSI_TOKEN_HOST, text);
    buffer_printf(text, ". A proxy must pass on the Host header as the browser sent it, with its port. "
                        "To let another site's pages in, name it with --allow-origin.");
}
