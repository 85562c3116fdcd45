// Reads a request's line and headers, which libwebsockets keeps only while it is being routed.
#include <stdlib.h>
#include <string.h>

#include "api/http.h"
#include "net/internal.h"

void request_head_append(struct lws *wsi, enum lws_token_indexes header, Buffer *value) {
    int size = lws_hdr_total_length(wsi, header) + 2;
    int length = lws_hdr_copy(wsi, buffer_reserve(value, (size_t)size), size, header);
    if (length > 0)
        value->length += (size_t)length;
}

void request_head_query(struct lws *wsi, Buffer *query) {
    for (int i = 0;; i++) {
        int size = lws_hdr_fragment_length(wsi, WSI_TOKEN_HTTP_URI_ARGS, i) + 1;
        if (lws_hdr_copy_fragment(wsi, buffer_reserve(query, (size_t)size), size, WSI_TOKEN_HTTP_URI_ARGS,
                                  i) < 0)
            return;
        query->length += (size_t)size;
    }
}

// Of "gzip;q=0", "gzip;q=0.5" and "gzip", only the first refuses it.
bool request_head_takes_gzip(struct lws *wsi) {
    Buffer codings = {0};
    request_head_append(wsi, WSI_TOKEN_HTTP_ACCEPT_ENCODING, &codings);
    const char *gzip = strcasestr(buffer_text(&codings), "gzip");
    const char *weight = gzip ? gzip + strcspn(gzip, ",=") : NULL;
    bool takes = weight && (*weight != '=' || strtod(weight + 1, NULL) > 0);
    buffer_free(&codings);
    return takes;
}

// Only browsers send an Origin, and only they need the check.
bool request_head_origin_allowed(const Link *link, const char **listed) {
    Buffer origin = {0};
    Buffer host = {0};
    request_head_append(link->wsi, WSI_TOKEN_ORIGIN, &origin);
    request_head_append(link->wsi, WSI_TOKEN_HOST, &host);
    *listed = origin_find(&link->net->settings.allowed_origins, buffer_text(&origin));
    bool is_allowed =
        origin.length == 0 || *listed || origin_matches_host(buffer_text(&origin), buffer_text(&host));
    buffer_free(&origin);
    buffer_free(&host);
    return is_allowed;
}

bool request_head_room(struct lws *wsi, RoomId *id) {
    Buffer path = {0};
    request_head_append(wsi, WSI_TOKEN_GET_URI, &path);
    bool is_socket_path = api_read_socket_path(buffer_text(&path), id);
    buffer_free(&path);
    return is_socket_path;
}
