// HTTP requests and their answers, without the socket.
#pragma once

#include "api/api.h"

typedef enum { HTTP_GET, HTTP_POST, HTTP_OTHER } HttpMethod;

typedef struct {
    int status; // 0 hangs up with no answer
    const char *content_type;
    const char *headers; // further lines, each ending in CRLF; or NULL
    const void *body;
    size_t length;

    // Set if the body goes on. It is called once this part is sent, and answers again, of which only
    // the body and `more` count; or with `is_wanted` false if the client has gone, and does not.
    void (*more)(void *context, bool is_wanted);
    void *context;
} HttpReply;

// Whoever makes a call keeps it until it is fully answered, also if the client has gone.
typedef struct HttpCall {
    HttpMethod method;
    Buffer target;      // the path and query as they were sent
    bool is_target_cut; // it was too long, and this is its beginning
    Buffer path;        // decoded
    Buffer query;       // "name=value" pairs, decoded, each ending in a NUL
    Buffer if_none_match;
    Buffer site;             // the address of the start page as the client knows it, safe in HTML; or empty
    Buffer cookies;          // of a POST; empty if another site's page sent it
    bool is_from_other_site; // by its Origin
    bool is_https;           // at the client's end, as far as its Origin or a proxy says
    bool is_address_barred;
    bool takes_gzip;
    bool takes_html;      // as a browser does that is opening it in a window
    bool has_referrer;    // as when a page asks for a file
    Buffer body;          // gone once the route has returned
    Allowance *allowance; // of its address

    // Copies what it needs of the reply.
    void (*answer)(struct HttpCall *call, const HttpReply *reply);

    // Whether the client has closed its side. Only a call that had to queue is given up for that.
    bool (*is_abandoned)(struct HttpCall *call);
} HttpCall;

// Answers once, now or later.
void api_route(const Api *api, HttpCall *call);

// Answers with the fault: as a page if a person is looking for one, and otherwise as JSON.
void api_refuse(const Api *api, HttpCall *call, const Fault *fault);

// All that the address of the metrics answers.
void api_route_metrics(const Api *api, HttpCall *call);

// Whether it is one of the files of the client, or a schema.
bool api_is_file_path(const char *path);

// The room that a WebSocket's target names. False if it is not such a target.
bool api_read_socket_target(const char *target, RoomId *id);

// Fills in the target, the path and the query.
void http_set_target(HttpCall *call, const char *target);
void http_free_buffers(HttpCall *call);

// NULL if the query has no such name.
const char *http_query_value(const HttpCall *call, const char *name);

// Leaves the integer as it is if the query has no such name.
bool http_query_integer(const HttpCall *call, const char *name, int least, int64_t *integer, Fault *fault);

// The body as an object, which the caller releases; or NULL.
json_t *http_parse_body(HttpCall *call, Fault *fault);

void http_write_fault_headers(const Fault *fault, Buffer *headers);

// Takes the writer's text.
void http_answer_json(HttpCall *call, int status, JsonOut *out);
void http_answer_json_with(HttpCall *call, int status, const char *headers, JsonOut *out);
void http_answer_fault(HttpCall *call, const Fault *fault);

// A failure that has only a message, which may be of any length.
void http_answer_error(HttpCall *call, FaultCode code, const char *message);
void http_answer_not_found(HttpCall *call, const char *message);

#define HTTP_JSON_TYPE "application/json"
#define HTTP_GZIPPED "content-encoding: gzip\r\n"
#define HTTP_NO_STORE "cache-control: no-store\r\n"
