// The conversation on one WebSocket, without the socket: its messages are handled one at a time,
// and answered in the order they came.
#pragma once

#include "api/api.h"
#include "protocol/packet.h"

typedef struct Session Session;

// What a session needs of its socket. None of these may call back into the session.
typedef struct {
    void (*send)(void *socket, Packet *packet);
    void (*set_reading)(void *socket, bool is_reading);
    int64_t (*heard_at)(void *socket);
    void (*ping)(void *socket);

    // After all that was sent before.
    void (*close)(void *socket, CloseCode code);

    // The session has ended, some time after its socket, and no longer needs its allowance.
    void (*release)(void *socket);
} SocketCalls;

Session *session_open(const Api *api, const RoomId *room, const SocketCalls *calls, void *socket,
                      Allowance *allowance);
void session_receive(Session *session, const char *text, size_t length);

// Something came that is no message. What came before it is answered, and then the socket closes.
void session_receive_invalid(Session *session, CloseCode code);

// Closes the socket once the message in hand is answered. Those behind it are dropped.
void session_end(Session *session, CloseCode code);

// Its address is barred, so a `join` is refused.
void session_refuse_joining(Session *session);

// The handle under which its member is barred, or NULL.
const Handle *session_find_bar(const Session *session);

// Says so, and ends it.
void session_bar(Session *session);

// The socket is gone. The session handles what it had received, and then frees itself.
void session_close(Session *session);

bool session_is_seated(const Session *session);

// Whether its client may be silent, and read nothing, for as long as it likes: it may be at a breakpoint.
bool session_may_stand_still(const Session *session);
