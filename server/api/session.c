#include "api/session.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "protocol/limits.h"
#include "protocol/message.h"
#include "rooms/room.h"

// It waits as text: decoded, it could take sixty times the memory.
typedef struct Message {
    STAILQ_ENTRY(Message) link;
    size_t length;
    char text[];
} Message;

struct Session {
    const Api *api;
    const SocketCalls *calls;
    void *socket; // NULL once it is gone
    RoomId room;
    Member member;
    RoomVisit visit;
    Alarm join_alarm;
    STAILQ_HEAD(, Message) inbox;
    int inbox_length;
    Request request; // the first message, while it is in hand
    bool is_paused;
    bool is_busy; // the room has the first message
    CloseCode end_after_inbox;
    CloseCode end; // set once the session is to end, whatever is in the inbox
};

static void handle_inbox(Session *session);

static void send_frame(Member *member, Frame *frame) {
    Session *session = CONTAINER_OF(member, Session, member);
    if (session->socket)
        session->calls->send(session->socket, frame);
}

static void send_message(Session *session, JsonOut *out) {
    Frame *frame = message_end(out);
    send_frame(&session->member, frame);
    frame_release(frame);
}

static void send_error(Session *session, const Fault *fault) {
    if (fault->code == FAULT_OUTCOME_UNKNOWN) {
        session->end = CLOSE_TRY_AGAIN;
        return;
    }
    JsonOut out = {0};
    message_begin(&out, "error", session->request.id);
    message_write_fault(&out, fault);
    send_message(session, &out);
    if (fault->code == FAULT_NO_SUCH_ROOM)
        session->end = CLOSE_NO_SUCH_ROOM;
}

static void send_welcome(Session *session, const Room *room) {
    clock_cancel_alarm(session->api->real_clock, &session->join_alarm);
    JsonOut out = {0};
    message_begin(&out, "welcome", session->request.id);
    out_int(&out, "v", PROTOCOL_VERSION);
    room_write_summary(room, &out);
    room_write_standing(room, session->member.seats, &out);
    send_message(session, &out);
}

static void send_ok(Session *session, const Room *room) {
    JsonOut out = {0};
    message_begin(&out, "ok", session->request.id);
    room_write_receipt(room, &out);
    send_message(session, &out);
}

static void send_answer(Session *session, const Room *room) {
    JsonOut out = {0};
    Fault fault;
    message_begin(&out, "answer", session->request.id);
    if (room_write_answer(room, session->request.ask.query, &out, &fault))
        send_message(session, &out);
    else {
        buffer_free(&out.text);
        send_error(session, &fault);
    }
}

static void send_pong(Session *session) {
    JsonOut out = {0};
    message_begin(&out, "pong", session->request.id);
    send_message(session, &out);
}

// Reading goes on at half the limit, so that a steady sender does not switch it for each message.
static void pace_reading(Session *session) {
    int limit = session->is_paused ? LIMIT_WAITING_MESSAGES / 2 : LIMIT_WAITING_MESSAGES;
    bool should_pause = session->inbox_length >= limit;
    if (should_pause != session->is_paused && session->socket)
        session->calls->set_reading(session->socket, !should_pause);
    session->is_paused = should_pause;
}

static void drop_first(Session *session) {
    Message *message = STAILQ_FIRST(&session->inbox);
    STAILQ_REMOVE_HEAD(&session->inbox, link);
    session->inbox_length--;
    request_free(&session->request);
    free(message);
    pace_reading(session);
}

static void take_next(Session *session) {
    session->is_busy = false;
    drop_first(session);
    handle_inbox(session);
}

static void on_finished(Member *member, Room *room, const Fault *fault) {
    Session *session = CONTAINER_OF(member, Session, member);
    if (fault)
        send_error(session, fault);
    else if (session->request.type == REQUEST_JOIN)
        send_welcome(session, room);
    else if (session->request.id)
        send_ok(session, room);
    take_next(session);
}

static void on_turn(RoomVisit *visit, Room *room, const Fault *fault) {
    static void (*const HANDLERS[REQUEST_TYPE_COUNT])(Room *, Member *, const Request *) = {
        [REQUEST_JOIN] = room_join,   [REQUEST_ACT] = room_act,        [REQUEST_DECLINE] = room_decline,
        [REQUEST_LEAVE] = room_leave, [REQUEST_FREE] = room_free_seat, [REQUEST_POINT] = room_point,
    };
    Session *session = CONTAINER_OF(visit, Session, visit);
    if (session->end)
        take_next(session);
    else if (!room)
        on_finished(&session->member, NULL, fault);
    else if (session->request.type == REQUEST_ASK) {
        send_answer(session, room);
        take_next(session);
    } else
        HANDLERS[session->request.type](room, &session->member, &session->request);
}

// Decodes the message, and answers it unless that is for the room to do.
static bool answer_without_room(Session *session, const Message *message) {
    Request *request = &session->request;
    Fault fault;
    bool is_valid = request_decode(request, message->text, message->length, &fault);
    if (is_valid && !session->member.room && request->type != REQUEST_JOIN && request->type != REQUEST_PING)
        is_valid = fault_set(&fault, FAULT_NOT_JOINED, NULL, "Send `join` first.");
    // What parses is valid UTF-8, so only the rest needs a second look.
    if (!request->root && !in_is_utf8(message->text, message->length))
        session->end = CLOSE_INVALID_TEXT;
    else if (!is_valid)
        send_error(session, &fault);
    else if (request->type == REQUEST_PING)
        send_pong(session);
    else
        return false;
    return true;
}

// May free the session, so it is the last thing that its callers do.
static void handle_inbox(Session *session) {
    if (session->is_busy)
        return;
    for (Message *message = NULL; (message = STAILQ_FIRST(&session->inbox)); drop_first(session)) {
        if (!session->end && !answer_without_room(session, message)) {
            session->is_busy = true;
            if (session->member.room)
                room_visit(session->member.room, &session->visit);
            else
                hall_visit(session->api->hall, &session->room, &session->visit);
            return;
        }
    }
    if (!session->end)
        session->end = session->end_after_inbox;
    if (!session->socket) {
        clock_cancel_alarm(session->api->real_clock, &session->join_alarm);
        room_depart(&session->member);
        free(session);
    } else if (session->end)
        session->calls->close(session->socket, session->end);
}

static void on_evicted(Member *member, CloseCode code) {
    session_end(CONTAINER_OF(member, Session, member), code);
}

static int64_t heard_at(Member *member) {
    Session *session = CONTAINER_OF(member, Session, member);
    return session->socket ? session->calls->heard_at(session->socket) : 0;
}

static void ping(Member *member) {
    Session *session = CONTAINER_OF(member, Session, member);
    if (session->socket)
        session->calls->ping(session->socket);
}

static void on_join_overdue(Alarm *alarm) {
    session_end(CONTAINER_OF(alarm, Session, join_alarm), CLOSE_POLICY);
}

Session *session_open(const Api *api, const RoomId *room, const SocketCalls *calls, void *socket) {
    static const MemberCalls MEMBER_CALLS = {
        .send = send_frame,
        .evicted = on_evicted,
        .finished = on_finished,
        .heard_at = heard_at,
        .ping = ping,
    };
    Session *session = memory_zeroed(sizeof *session);
    *session = (Session){
        .api = api,
        .calls = calls,
        .socket = socket,
        .room = *room,
        .member.calls = &MEMBER_CALLS,
        .visit.run = on_turn,
        .join_alarm.ring = on_join_overdue,
    };
    STAILQ_INIT(&session->inbox);
    clock_set_alarm(api->real_clock, &session->join_alarm, clock_now(api->real_clock) + LIMIT_JOIN_MS);
    return session;
}

void session_receive(Session *session, const char *text, size_t length) {
    if (session->end || session->end_after_inbox)
        return;
    Message *message = memory_resize(NULL, sizeof *message + length);
    message->length = length;
    memcpy(message->text, text, length);
    STAILQ_INSERT_TAIL(&session->inbox, message, link);
    session->inbox_length++;
    pace_reading(session);
    handle_inbox(session);
}

void session_receive_invalid(Session *session, CloseCode code) {
    if (!session->end_after_inbox)
        session->end_after_inbox = code;
    handle_inbox(session);
}

// A session that is not busy has an empty inbox and still has its socket.
void session_end(Session *session, CloseCode code) {
    if (!session->end)
        session->end = code;
    if (!session->is_busy)
        session->calls->close(session->socket, session->end);
}

void session_close(Session *session) {
    session->socket = NULL;
    handle_inbox(session);
}

bool session_is_seated(const Session *session) {
    return session->member.seats != 0;
}
