#include "api/http.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/target.h"
#include "base/date.h"
#include "protocol/message.h"
#include "protocol/tally.h"

void http_set_target(HttpCall *call, const char *target) {
    buffer_append(&call->target, target, strlen(target));
    target_read_path(target, &call->path);
    target_read_query(target, &call->query);
}

void http_free_buffers(HttpCall *call) {
    buffer_free(&call->target);
    buffer_free(&call->path);
    buffer_free(&call->query);
    buffer_free(&call->if_none_match);
    buffer_free(&call->site);
    buffer_free(&call->cookies);
    buffer_free(&call->body);
}

const char *http_query_value(const HttpCall *call, const char *name) {
    size_t length = strlen(name);
    for (size_t at = 0; at < call->query.length; at += strlen(call->query.bytes + at) + 1) {
        const char *pair = call->query.bytes + at;
        if (strncmp(pair, name, length) == 0 && pair[length] == '=')
            return pair + length + 1;
    }
    return NULL;
}

bool http_query_integer(const HttpCall *call, const char *name, int least, int64_t *integer, Fault *fault) {
    const char *text = http_query_value(call, name);
    if (!text)
        return true;
    *integer = strtoll(text, NULL, 10);
    if (text[0] && !text[strspn(text, "0123456789")] && *integer >= least)
        return true;
    char expected[32];
    snprintf(expected, sizeof expected, "an integer from %d on", least);
    return fault_expected(fault, FAULT_BAD_MESSAGE, name, expected);
}

json_t *http_parse_body(HttpCall *call, Fault *fault) {
    return request_parse_object(buffer_text(&call->body), call->body.length, fault);
}

void http_answer_json_with(HttpCall *call, int status, const char *headers, JsonOut *out) {
    call->answer(call, &(HttpReply){
                           .status = status,
                           .content_type = HTTP_JSON_TYPE,
                           .headers = headers,
                           .body = out->text.bytes,
                           .length = out->text.length,
                       });
    buffer_free(&out->text);
}

void http_answer_json(HttpCall *call, int status, JsonOut *out) {
    http_answer_json_with(call, status, HTTP_NO_STORE, out);
}

void http_write_fault_headers(const Fault *fault, Buffer *headers) {
    buffer_printf(headers, HTTP_NO_STORE);
    if (fault->code == FAULT_RATE_LIMITED)
        buffer_printf(headers, "retry-after: %lld\r\n",
                      (long long)(fault->retry_ms + SECOND_MS - 1) / SECOND_MS);
}

void http_answer_fault(HttpCall *call, const Fault *fault) {
    Buffer headers = {0};
    http_write_fault_headers(fault, &headers);
    JsonOut out = {0};
    out_object(&out, NULL);
    message_write_fault(&out, fault);
    out_object_end(&out);
    http_answer_json_with(call, fault_http_status(fault->code), buffer_text(&headers), &out);
    buffer_free(&headers);
}

void http_answer_error(HttpCall *call, FaultCode code, const char *message) {
    tally.errors[code]++;
    JsonOut out = {0};
    out_object(&out, NULL);
    out_string(&out, "code", fault_code_name(code));
    out_string(&out, "message", message);
    out_object_end(&out);
    http_answer_json(call, fault_http_status(code), &out);
}

void http_answer_not_found(HttpCall *call, const char *message) {
    http_answer_error(call, FAULT_NOT_FOUND, message);
}
