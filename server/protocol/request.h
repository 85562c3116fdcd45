// What clients send, decoded and checked as far as that is possible without knowing the room.
#pragma once

#include "protocol/fault.h"
#include "protocol/json_in.h"

enum { PROTOCOL_VERSION = 1 };

typedef enum {
    REQUEST_JOIN,
    REQUEST_ACT,
    REQUEST_ASK,
    REQUEST_DECLINE,
    REQUEST_LEAVE,
    REQUEST_FREE,
    REQUEST_POINT,
    REQUEST_LISTING,
    REQUEST_CHAT,
    REQUEST_CHAT_MODE,
    REQUEST_KNOCK,
    REQUEST_ADMIT,
    REQUEST_REMOVE,
    REQUEST_NEXT,
    REQUEST_PING,
    REQUEST_TYPE_COUNT,
} RequestType;

typedef enum { CHAT_ALL, CHAT_SEATS, CHAT_NONE, CHAT_MODE_COUNT } ChatMode;
extern const char *const CHAT_MODE_NAMES[CHAT_MODE_COUNT];

// A WebSocket message. Its pointers lead into `root`, and are NULL for what is absent.
typedef struct {
    json_t *root;
    json_t *id;
    RequestType type;
    union {
        struct {
            const char *key;
            const char *player;
            const char *name;
            const char *invite;
            const json_t *seats;
        } join;
        struct {
            const json_t *action;
            const json_t *seat; // not checked, since only a contest reads it
            bool has_seq;
            int64_t seq;
        } act;
        struct {
            const json_t *query;
        } ask;
        struct {
            const json_t *seats;
        } leave;
        struct {
            const json_t *seat;
        } free;
        struct {
            bool has_cell;
            Cell at;
        } point;
        struct {
            bool listed;
        } listing;
        struct {
            const char *text;
        } chat;
        struct {
            ChatMode who;
        } chat_mode;
        struct {
            bool is_on;
        } knock;
        struct {
            const char *member;
            const json_t *seat;
            bool hands_over;
        } admit;
        struct {
            const char *member;
        } remove;
        struct {
            const json_t *game;
            json_t *options;
        } next;
    };
} Request;

// Call request_free also after a failure, when `id` is still set if there was a valid one.
// Calling it again does no harm.
bool request_decode(Request *request, const char *text, size_t length, Fault *fault);
void request_free(Request *request);

// Frees all of a valid `join` that is not read, so that it takes little memory while it waits.
void request_trim_join(Request *request);

// The body of POST /api/rooms. Its pointers lead into the tree that it was read from.
typedef struct {
    const json_t *game;
    json_t *options;
    const char *invite;
    bool listed;
} NewRoomRequest;

bool request_read_new_room(const json_t *body, NewRoomRequest *request, Fault *fault);

// The body of POST /api/match, likewise.
typedef struct {
    const json_t *game;
    json_t *options;
    const char *key;
    const char *player;
    const char *name;
} MatchRequest;

bool request_read_match(const json_t *body, MatchRequest *request, Fault *fault);

// The body of POST /api/me, likewise.
typedef struct {
    const char *player;
    const char *absorb;
    const char *after;
    bool wants_history;
} PlayerRequest;

bool request_read_player(const json_t *body, PlayerRequest *request, Fault *fault);

// Any message or body, as an object that the caller releases; or NULL.
json_t *request_parse_object(const char *text, size_t length, Fault *fault);
