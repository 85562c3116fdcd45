#include "api/http.h"

#include <string.h>

#include "protocol/message.h"

const char *http_query_value(const HttpCall *call, const char *name) {
    size_t length = strlen(name);
    for (size_t at = 0; at < call->query.length; at += strlen(call->query.bytes + at) + 1) {
        const char *pair = call->query.bytes + at;
        if (strncmp(pair, name, length) == 0 && pair[length] == '=')
            return pair + length + 1;
    }
    return NULL;
}

void http_answer_json(HttpCall *call, int status, JsonOut *out) {
    call->answer(call, &(HttpReply){
                           .status = status,
                           .content_type = HTTP_JSON_TYPE,
                           .headers = HTTP_NO_STORE,
                           .body = out->text.bytes,
                           .length = out->text.length,
                       });
    buffer_free(&out->text);
}

void http_answer_fault(HttpCall *call, const Fault *fault) {
    JsonOut out = {0};
    out_object(&out, NULL);
    message_write_fault(&out, fault);
    out_object_end(&out);
    http_answer_json(call, fault_http_status(fault->code), &out);
}

void http_answer_not_found(HttpCall *call, const char *message) {
    Fault fault;
    fault_set(&fault, FAULT_NOT_FOUND, NULL, "%s", message);
    http_answer_fault(call, &fault);
}
