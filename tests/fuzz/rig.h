// A server without sockets: the real routes, rooms and store, on clocks that stand still.
// The player whose secret is `the-barred-player` is barred.
#pragma once

#include "api/http.h"
#include "target.h"

// Each input has a hall of its own. The store lasts for many, because opening one is slow.
const Api *rig_start(void);

// Every session must have been closed.
void rig_stop(void);

// That of the one address which all clients have. The rate limits are lifted.
Allowance *rig_allowance(void);

// Runs the loop until the store has nothing under way.
void rig_settle(void);

// Moves both clocks on.
void rig_advance(int64_t ms);

typedef struct {
    int status;
    json_t *body; // NULL unless it is JSON; the caller releases it
} Answer;

// Requires one whole answer, and a code and a message with every failure.
Answer rig_request(HttpMethod method, Span target, Span body);

// The same with what the headers would have said. It takes over the buffers of `head`.
Answer rig_request_as(HttpCall head, Span target, Span body);

// Gets /api/rooms/{room} with more behind it, requires 200, and returns the body.
json_t *rig_read_room(const RoomId *room, const char *more);

// The room that an answer names. False if it names none.
bool rig_room_of(const Answer *answer, RoomId *room);

// Requires that the room as it loads, its replay file and its last frame give one state, which it returns.
json_t *rig_stored_state(const RoomId *room);
