// One HTTP request and its answer.
//
// The headers are checked, the body is gathered, and the call goes to its route, which answers now or later
// and perhaps in parts. The exchange outlives its connection while an answer is owed, so no route finds it
// freed.
//
// A connection carries only one. libwebsockets 4.1 misreads the body of a request that arrives
// behind another, and a proxy in front keeps the browsers' connections open anyway.
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/http.h"
#include "base/date.h"
#include "base/memory.h"
#include "net/chunked.h"
#include "net/internal.h"
#include "protocol/limits.h"
#include "protocol/tally.h"

enum {
    RECEIVE_MS = 30 * SECOND_MS,
    SEND_SECONDS = 30,
    // A refused body is still read for a while: closing on unread data could destroy the refusal.
    MOST_DISCARDED_BYTES = 16 * MIB,
};

static const char PREFLIGHT_HEADERS[] = "access-control-allow-methods: GET, POST\r\n"
                                        "access-control-allow-headers: content-type\r\n"
                                        "access-control-max-age: 7200\r\n";

struct Exchange {
    HttpCall call;
    Connection *connection;
    const char *listed_origin; // the other site that may read the answer, or NULL
    bool wants_no_body;
    bool is_chunked;
    Chunked chunked;
    unsigned long long announced; // the length of a body that is not chunked
    size_t received;
    bool is_receiving;
    bool is_awaited; // an answer is owed, so the exchange must outlive its connection
    bool has_answered;
    AccountWait turn;
    void (*more)(void *context, bool is_wanted);
    void *more_context;
};

static const char *status_text(int status) {
    switch (status) {
    case 200:
        return "OK";
    case 201:
        return "Created";
    case 204:
        return "No Content";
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
    case 429:
        return "Too Many Requests";
    default:
        return "Service Unavailable";
    }
}

static void release(Exchange *exchange) {
    if (exchange->connection->wsi || exchange->is_awaited)
        return;
    if (exchange->more)
        exchange->more(exchange->more_context, false);
    http_free_buffers(&exchange->call);
    connection_release(exchange->connection);
    free(exchange);
}

// libwebsockets keeps what the kernel does not take at once.
static bool send_bytes(struct lws *wsi, Buffer *padded) {
    account_charge(connection_account(lws_get_opaque_user_data(wsi)),
                   (int64_t)padded->length * PRICE_OF_A_SENT_BYTE);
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
    bool has_body = reply->status != 204 && reply->status != 304;
    Buffer bytes = begin_bytes();
    if (!exchange->has_answered) {
        buffer_printf(&bytes,
                      "HTTP/1.1 %d %s\r\nconnection: close\r\ncontent-type: %s\r\n"
                      "x-content-type-options: nosniff\r\n%s",
                      reply->status, status_text(reply->status), reply->content_type,
                      reply->headers ? reply->headers : "");
        if (exchange->listed_origin)
            buffer_printf(&bytes, "access-control-allow-origin: %s\r\nvary: origin\r\n",
                          exchange->listed_origin);
        if (!reply->more && has_body)
            buffer_printf(&bytes, "content-length: %zu\r\n", reply->length);
        buffer_printf(&bytes, "\r\n");
    }
    if (!exchange->wants_no_body && has_body)
        buffer_append(&bytes, reply->body, reply->length);
    return send_bytes(exchange->connection->wsi, &bytes);
}

static void answer(HttpCall *call, const HttpReply *reply) {
    Exchange *exchange = CONTAINER_OF(call, Exchange, call);
    exchange->is_awaited = false;
    exchange->more = reply->more;
    exchange->more_context = reply->context;
    Connection *connection = exchange->connection;
    if (!connection_is_live(connection) || reply->status == 0 || !send_reply(exchange, reply)) {
        connection_drop(connection);
        release(exchange);
        return;
    }
    exchange->has_answered = true;
    lws_rx_flow_control(connection->wsi, 1);
    lws_set_timeout(connection->wsi, PENDING_TIMEOUT_HTTP_CONTENT, limits_patience_seconds(SEND_SECONDS));
    lws_callback_on_writable(connection->wsi);
    memory_limits_note(connection, HELD_UNSENT, lws_partial_buffered(connection->wsi) ? reply->length : 0);
}

// While an answer is owed, nothing is read: a client that has only closed its own side still gets it.
static void await_answer(Exchange *exchange) {
    exchange->is_awaited = true;
    lws_set_timeout(exchange->connection->wsi, NO_PENDING_TIMEOUT, 0);
    lws_rx_flow_control(exchange->connection->wsi, 0);
}

// So libwebsockets does not see a client go, and the kernel has to be asked.
static bool is_abandoned(HttpCall *call) {
    const Connection *connection = CONTAINER_OF(call, Exchange, call)->connection;
    return !connection_is_live(connection) ||
           poll(&(struct pollfd){.fd = lws_get_socket_fd(connection->wsi), .events = POLLRDHUP}, 1, 0) > 0;
}

static void refuse(Exchange *exchange, FaultCode code, const char *message) {
    if (!exchange->has_answered)
        http_answer_error(&exchange->call, code, message);
}

static void refuse_origin(Exchange *exchange) {
    Buffer why = {0};
    request_head_explain_origin(exchange->connection, &why);
    log_error_sparingly(&exchange->connection->net->origin_errors, "a request was refused: %s",
                        buffer_text(&why));
    refuse(exchange, FAULT_FORBIDDEN, buffer_text(&why));
    buffer_free(&why);
}

static void refuse_as_too_large(Exchange *exchange) {
    char message[64];
    snprintf(message, sizeof message, "The body is larger than %s.",
             limits_size_text(limits.body_bytes).text);
    refuse(exchange, FAULT_TOO_LARGE, message);
}

// A connection that is live does not end within the call, so the exchange outlasts it.
static void route(AccountWait *turn) {
    Exchange *exchange = CONTAINER_OF(turn, Exchange, turn);
    Connection *connection = exchange->connection;
    if (!connection_is_live(connection)) {
        answer(&exchange->call, &(HttpReply){0});
        return;
    }
    (connection->is_for_metrics ? api_route_metrics : api_route)(connection->net->api, &exchange->call);
    buffer_free(&exchange->call.body);
    memory_limits_note(connection, HELD_RECEIVED, 0);
}

static void end_body(Exchange *exchange) {
    exchange->is_receiving = false;
    connection_lift_deadline(exchange->connection);
    if (exchange->has_answered)
        lws_callback_on_writable(exchange->connection->wsi);
    else {
        await_answer(exchange);
        exchange->call.is_address_barred = bars_have_address(exchange->connection);
        exchange->turn.go = route;
        if (account_take_turn(connection_account(exchange->connection), &exchange->turn, false))
            route(&exchange->turn);
    }
}

static int add_to_body(Exchange *exchange, const char *bytes, size_t length) {
    Buffer *body = &exchange->call.body;
    // libwebsockets 4.3 may pass on more than was announced.
    if (!exchange->is_chunked && length > exchange->announced - exchange->received)
        length = exchange->announced - exchange->received;
    exchange->received += length;
    account_add((int64_t)length * PRICE_OF_A_RECEIVED_BYTE);
    if (exchange->received >
        (account_overdrawn_ms(account_payer(), 1) ? 8 * (size_t)limits.body_bytes : MOST_DISCARDED_BYTES))
        return -1;
    if (!exchange->is_receiving)
        return 0;
    if (exchange->is_chunked)
        chunked_feed(&exchange->chunked, bytes, length, body);
    else
        buffer_append(body, bytes, length);

    if (exchange->chunked.step == CHUNKED_BAD)
        refuse(exchange, FAULT_BAD_MESSAGE, "The body's chunks are malformed.");
    else if (body->length > (size_t)limits.body_bytes)
        refuse_as_too_large(exchange);
    if (exchange->has_answered)
        body->length = 0;
    if (exchange->is_chunked ? exchange->chunked.step >= CHUNKED_DONE
                             : exchange->received >= exchange->announced)
        end_body(exchange);
    memory_limits_note(exchange->connection, HELD_RECEIVED, body->length);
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

static Exchange *create_exchange(Connection *connection) {
    struct lws *wsi = connection->wsi;
    Exchange *exchange = memory_zeroed(sizeof *exchange);
    *exchange = (Exchange){
        .call = {.method = HTTP_OTHER,
                 .is_target_cut = connection->is_target_cut,
                 .takes_gzip = request_head_accepts(wsi, WSI_TOKEN_HTTP_ACCEPT_ENCODING, "gzip"),
                 .takes_html = request_head_accepts(wsi, WSI_TOKEN_HTTP_ACCEPT, "text/html"),
                 .has_referrer = lws_hdr_total_length(wsi, WSI_TOKEN_HTTP_REFERER) > 0,
                 .answer = answer,
                 .is_abandoned = is_abandoned},
        .connection = connection,
        .wants_no_body = has_header(wsi, WSI_TOKEN_HEAD_URI),
    };
    if (has_header(wsi, WSI_TOKEN_POST_URI))
        exchange->call.method = HTTP_POST;
    else if (exchange->wants_no_body || has_header(wsi, WSI_TOKEN_GET_URI))
        exchange->call.method = HTTP_GET;
    http_set_target(&exchange->call, buffer_text(&connection->target));
    buffer_free(&connection->target);
    request_head_append(wsi, WSI_TOKEN_HTTP_IF_NONE_MATCH, &exchange->call.if_none_match);
    request_head_write_site(wsi, &exchange->call.site);
    if (exchange->call.method == HTTP_POST)
        request_head_read_cookies(wsi, &exchange->call);
    connection->exchange = exchange;
    connection->net->open_conversations++;
    return exchange;
}

static bool check_address(Exchange *exchange, Fault *fault) {
    Connection *connection = exchange->connection;
    if (connection->is_for_metrics)
        return true;
    tally.requests++;
    RateKind kind = api_is_file_path(buffer_text(&exchange->call.path)) ? RATE_FILES : RATE_REQUESTS;
    if (!request_head_check_address(connection, kind, fault))
        return false;
    connection_count_request(connection, kind);
    exchange->call.allowance = &connection->peer->allowance;
    return true;
}

static void begin(Exchange *exchange) {
    struct lws *wsi = exchange->connection->wsi;
    bool is_post = exchange->call.method == HTTP_POST;
    exchange->announced = announced_length(wsi);
    exchange->is_chunked = is_post && !has_header(wsi, WSI_TOKEN_HTTP_CONTENT_LENGTH) &&
                           has_header(wsi, WSI_TOKEN_HTTP_TRANSFER_ENCODING);
    exchange->is_receiving = exchange->announced > 0 || exchange->is_chunked;
    // libwebsockets' own timeout begins anew with each byte.
    if (exchange->is_receiving)
        connection_set_deadline(exchange->connection, RECEIVE_MS);
    else
        connection_lift_deadline(exchange->connection);

    bool is_welcome = request_head_origin_allowed(exchange->connection, &exchange->listed_origin);
    Fault fault;
    bool is_within_limits = check_address(exchange, &fault);
    // Behind a proxy, it is only now known whose request this is.
    Account *outer = account_enter(connection_account(exchange->connection));
    if (!is_within_limits)
        api_refuse(exchange->connection->net->api, &exchange->call, &fault);
    else if (!is_welcome &&
             (is_post || api_read_socket_target(buffer_text(&exchange->call.target), &(RoomId){0})))
        refuse_origin(exchange);
    else if (exchange->listed_origin && has_header(wsi, WSI_TOKEN_OPTIONS_URI))
        answer(&exchange->call,
               &(HttpReply){.status = 204, .content_type = "text/plain", .headers = PREFLIGHT_HEADERS});
    else if (exchange->announced > (size_t)limits.body_bytes)
        refuse_as_too_large(exchange);
    else if (!exchange->is_receiving)
        end_body(exchange);
    else if (has_header(wsi, WSI_TOKEN_HTTP_EXPECT)) {
        Buffer bytes = begin_bytes();
        buffer_printf(&bytes, "HTTP/1.1 100 Continue\r\n\r\n");
        send_bytes(wsi, &bytes);
    }
    account_leave(outer);
}

// All that was written has left.
static int on_sent(Exchange *exchange) {
    if (!exchange->has_answered || exchange->is_awaited || exchange->is_receiving)
        return 0;
    if (!exchange->more || exchange->wants_no_body)
        return -1;
    memory_limits_note(exchange->connection, HELD_UNSENT, 0);
    await_answer(exchange);
    exchange->more(exchange->more_context, true);
    return 0;
}

void exchange_end(Exchange *exchange) {
    release(exchange);
}

int exchange_handle(Connection *connection, enum lws_callback_reasons reason, void *in, size_t length) {
    Exchange *exchange = connection->exchange;
    if (reason == LWS_CALLBACK_HTTP && !exchange)
        begin(create_exchange(connection));
    else if (exchange && reason == LWS_CALLBACK_HTTP_BODY)
        return add_to_body(exchange, in, length);
    else if (exchange && reason == LWS_CALLBACK_HTTP_WRITEABLE)
        return on_sent(exchange);
    return 0;
}
