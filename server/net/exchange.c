// One HTTP request and its answer.
//
// A connection carries only one. libwebsockets 4.1 misreads the body of a request that arrives
// behind another, and a proxy in front keeps the browsers' connections open anyway.
#include <stdlib.h>
#include <string.h>

#include "api/http.h"
#include "base/memory.h"
#include "net/chunked.h"
#include "net/internal.h"
#include "protocol/limits.h"

enum {
    SEND_SECONDS = 30,
    // A refused body is still read for a while: closing on unread data could destroy the refusal.
    MOST_DISCARDED_BYTES = 16 * MIB,
};

typedef struct {
    HttpCall call;
    Net *net;
    struct lws *wsi; // NULL once the connection has ended
    bool wants_no_body;
    bool is_chunked;
    Chunked chunked;
    unsigned long long announced; // the length of a body that is not chunked
    size_t received;
    bool is_receiving;
    bool is_awaited; // an answer is owed, so the exchange must outlive its connection
    bool has_answered;
    void (*more)(void *context, bool is_wanted);
    void *more_context;
} Exchange;

static const char *status_text(int status) {
    switch (status) {
    case 200:
        return "OK";
    case 201:
        return "Created";
    case 304:
        return "Not Modified";
    case 308:
        return "Permanent Redirect";
    case 400:
        return "Bad Request";
    case 403:
        return "Forbidden";
    case 404:
        return "Not Found";
    case 413:
        return "Content Too Large";
    default:
        return "Service Unavailable";
    }
}

static void release(Exchange *exchange) {
    if (exchange->wsi || exchange->is_awaited)
        return;
    if (exchange->more)
        exchange->more(exchange->more_context, false);
    buffer_free(&exchange->call.path);
    buffer_free(&exchange->call.query);
    buffer_free(&exchange->call.if_none_match);
    buffer_free(&exchange->call.body);
    free(exchange);
}

// libwebsockets keeps what the kernel does not take at once.
static bool send_bytes(struct lws *wsi, Buffer *padded) {
    bool is_sent = lws_write(wsi, (unsigned char *)padded->bytes + LWS_PRE, padded->length - LWS_PRE,
                             LWS_WRITE_HTTP) >= 0;
    buffer_free(padded);
    return is_sent;
}

static Buffer begin_bytes(void) {
    Buffer padded = {0};
    buffer_append(&padded, (char[LWS_PRE]){0}, LWS_PRE);
    return padded;
}

// A body that comes in parts has no length: the end of the connection ends it.
static bool send_reply(Exchange *exchange, const HttpReply *reply) {
    Buffer bytes = begin_bytes();
    if (!exchange->has_answered) {
        buffer_printf(&bytes,
                      "HTTP/1.1 %d %s\r\nconnection: close\r\ncontent-type: %s\r\n"
                      "x-content-type-options: nosniff\r\n%s",
                      reply->status, status_text(reply->status), reply->content_type,
                      reply->headers ? reply->headers : "");
        if (!reply->more && reply->status != 304)
            buffer_printf(&bytes, "content-length: %zu\r\n", reply->length);
        buffer_printf(&bytes, "\r\n");
    }
    if (!exchange->wants_no_body && reply->status != 304)
        buffer_append(&bytes, reply->body, reply->length);
    return send_bytes(exchange->wsi, &bytes);
}

static void answer(HttpCall *call, const HttpReply *reply) {
    Exchange *exchange = CONTAINER_OF(call, Exchange, call);
    exchange->is_awaited = false;
    exchange->more = reply->more;
    exchange->more_context = reply->context;
    if (!exchange->wsi) {
        release(exchange);
        return;
    }
    bool is_sent = reply->status != 0 && send_reply(exchange, reply);
    exchange->has_answered = true;
    lws_rx_flow_control(exchange->wsi, 1);
    lws_set_timeout(exchange->wsi, PENDING_TIMEOUT_HTTP_CONTENT, is_sent ? SEND_SECONDS : LWS_TO_KILL_ASYNC);
    lws_callback_on_writable(exchange->wsi);
}

// While an answer is owed, nothing is read: a client that has only closed its own side still gets it.
static void await_answer(Exchange *exchange) {
    exchange->is_awaited = true;
    lws_set_timeout(exchange->wsi, NO_PENDING_TIMEOUT, 0);
    lws_rx_flow_control(exchange->wsi, 0);
}

static void refuse(Exchange *exchange, FaultCode code, const char *message) {
    Fault fault;
    fault_set(&fault, code, NULL, "%s", message);
    if (!exchange->has_answered)
        http_answer_fault(&exchange->call, &fault);
}

static void refuse_as_too_large(Exchange *exchange) {
    refuse(exchange, FAULT_TOO_LARGE, "The body is larger than 64 KiB.");
}

static void end_body(Exchange *exchange) {
    exchange->is_receiving = false;
    if (exchange->has_answered)
        lws_callback_on_writable(exchange->wsi);
    else {
        await_answer(exchange);
        api_route(exchange->net->api, &exchange->call);
    }
}

static int add_to_body(Exchange *exchange, const char *bytes, size_t length) {
    Buffer *body = &exchange->call.body;
    // libwebsockets 4.3 may pass on more than was announced.
    if (!exchange->is_chunked && length > exchange->announced - exchange->received)
        length = exchange->announced - exchange->received;
    exchange->received += length;
    if (exchange->received > MOST_DISCARDED_BYTES)
        return -1;
    if (!exchange->is_receiving)
        return 0;
    if (exchange->is_chunked)
        chunked_feed(&exchange->chunked, bytes, length, body);
    else
        buffer_append(body, bytes, length);

    if (exchange->chunked.step == CHUNKED_BAD)
        refuse(exchange, FAULT_BAD_MESSAGE, "The body's chunks are malformed.");
    else if (body->length > LIMIT_BODY_BYTES)
        refuse_as_too_large(exchange);
    if (exchange->has_answered)
        body->length = 0;
    if (exchange->is_chunked ? exchange->chunked.step >= CHUNKED_DONE
                             : exchange->received >= exchange->announced)
        end_body(exchange);
    return 0;
}

static bool has_header(struct lws *wsi, enum lws_token_indexes header) {
    return lws_hdr_total_length(wsi, header) > 0;
}

static unsigned long long announced_length(struct lws *wsi) {
    Buffer text = {0};
    request_head_append(wsi, WSI_TOKEN_HTTP_CONTENT_LENGTH, &text);
    unsigned long long length = strtoull(buffer_text(&text), NULL, 10);
    buffer_free(&text);
    return length;
}

static Exchange *create_exchange(Net *net, struct lws *wsi, const char *path, size_t path_length) {
    Exchange *exchange = memory_zeroed(sizeof *exchange);
    *exchange = (Exchange){
        .call = {.method = HTTP_OTHER, .answer = answer},
        .net = net,
        .wsi = wsi,
        .wants_no_body = has_header(wsi, WSI_TOKEN_HEAD_URI),
    };
    if (has_header(wsi, WSI_TOKEN_POST_URI))
        exchange->call.method = HTTP_POST;
    else if (exchange->wants_no_body || has_header(wsi, WSI_TOKEN_GET_URI))
        exchange->call.method = HTTP_GET;
    buffer_append(&exchange->call.path, path, path_length);
    request_head_query(wsi, &exchange->call.query);
    request_head_append(wsi, WSI_TOKEN_HTTP_IF_NONE_MATCH, &exchange->call.if_none_match);
    lws_set_opaque_user_data(wsi, exchange);
    net->open_exchanges++;
    return exchange;
}

static void begin(Exchange *exchange) {
    struct lws *wsi = exchange->wsi;
    bool is_post = exchange->call.method == HTTP_POST;
    exchange->announced = announced_length(wsi);
    exchange->is_chunked = is_post && !has_header(wsi, WSI_TOKEN_HTTP_CONTENT_LENGTH) &&
                           has_header(wsi, WSI_TOKEN_HTTP_TRANSFER_ENCODING);
    exchange->is_receiving = exchange->announced > 0 || exchange->is_chunked;

    if ((is_post || request_head_room(wsi, &(RoomId){0})) && !request_head_origin_allowed(wsi))
        refuse(exchange, FAULT_FORBIDDEN, "Pages of another site may not use this server.");
    else if (exchange->announced > LIMIT_BODY_BYTES)
        refuse_as_too_large(exchange);
    else if (!exchange->is_receiving)
        end_body(exchange);
    else if (has_header(wsi, WSI_TOKEN_HTTP_EXPECT)) {
        Buffer bytes = begin_bytes();
        buffer_printf(&bytes, "HTTP/1.1 100 Continue\r\n\r\n");
        send_bytes(wsi, &bytes);
    }
}

// All that was written has left.
static int on_sent(Exchange *exchange) {
    if (!exchange->has_answered || exchange->is_awaited || exchange->is_receiving)
        return 0;
    if (!exchange->more || exchange->wants_no_body)
        return -1;
    await_answer(exchange);
    exchange->more(exchange->more_context, true);
    return 0;
}

static void on_closed(Exchange *exchange) {
    Net *net = exchange->net;
    lws_set_opaque_user_data(exchange->wsi, NULL);
    exchange->wsi = NULL;
    release(exchange);
    net->open_exchanges--;
    net_connection_ended(net);
}

int exchange_handle(Net *net, struct lws *wsi, enum lws_callback_reasons reason, void *in, size_t length) {
    Exchange *exchange = lws_get_opaque_user_data(wsi);
    if (reason == LWS_CALLBACK_HTTP && !exchange)
        begin(create_exchange(net, wsi, in, length));
    else if (!exchange)
        return 0;
    else if (reason == LWS_CALLBACK_HTTP_BODY)
        return add_to_body(exchange, in, length);
    else if (reason == LWS_CALLBACK_HTTP_WRITEABLE)
        return on_sent(exchange);
    else if (reason == LWS_CALLBACK_CLOSED_HTTP || reason == LWS_CALLBACK_WSI_DESTROY)
        on_closed(exchange);
    return 0;
}
