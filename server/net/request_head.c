// Reads a request's line and headers, which libwebsockets keeps only while it is being routed.
#include "api/http.h"
#include "net/internal.h"
#include "net/origin.h"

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

// Only browsers send an Origin, and only they need the check.
bool request_head_origin_allowed(struct lws *wsi) {
    Buffer origin = {0};
    Buffer host = {0};
    request_head_append(wsi, WSI_TOKEN_ORIGIN, &origin);
    request_head_append(wsi, WSI_TOKEN_HOST, &host);
    bool is_allowed = origin.length == 0 || origin_matches_host(buffer_text(&origin), buffer_text(&host));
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
