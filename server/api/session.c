#include "api/session.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "protocol/limits.h"
#include "protocol/message.h"
#include "protocol/tally.h"

// A longer message must not wait for the room as a tree. So it is decoded only in its turn there; or, if it
// is the first `join`, trimmed.
enum { SHORT_MESSAGE_BYTES = 512 };

// It waits as text: decoded, it could take sixty times the memory.
typedef struct Message {
    STAILQ_ENTRY(Message) link;
    size_t length;
    char text[];
} Message;

struct Session {
    const Api *api;
    const SocketCalls *calls;
    void *socket;
    RoomId room;
    Member member;
    RoomTask task;
    Alarm join_alarm;
    STAILQ_HEAD(, Message) inbox;
    int inbox_length;
    size_t inbox_bytes;
    AccountWait turn;
    Request request; // the first message, once it is decoded and until the room takes it
    json_t *id;      // its id, until it is answered
    Bucket messages;
    Bucket refusals;
    bool is_address_barred;
    bool is_paused;
    bool is_busy; // the first message waits for its address's turn, or the room has it
    CloseCode end_after_inbox;
    CloseCode end; // set once the session is to end, whatever is in the inbox
};

static void handle_inbox(Session *session);

static Account *account_of(const Session *session) {
    return session->member.allowance->account;
}

static bool has_socket(const Session *session) {
    return session->member.outlet.socket != NULL;
}

static void send_message(Session *session, JsonOut *out) {
    Packet *packet = message_end(out);
    member_send(&session->member, packet);
    packet_release(packet);
}

static void send_error(Session *session, const Fault *fault) {
    if (fault->code == FAULT_OUTCOME_UNKNOWN) {
        session->end = CLOSE_TRY_AGAIN;
        return;
    }
    JsonOut out = {0};
    message_begin(&out, "error", session->id);
    message_write_fault(&out, fault);
    send_message(session, &out);
    if (fault->code == FAULT_NO_SUCH_ROOM)
        session->end = CLOSE_NO_SUCH_ROOM;
    else if (fault == &BARRED_FAULT)
        session->end = CLOSE_REMOVED;
    else if (fault->code == FAULT_FULL)
        session->end = CLOSE_TRY_AGAIN;
}

static void send_welcome(Session *session, const Room *room) {
    clock_cancel_alarm(session->api->real_clock, &session->join_alarm);
    JsonOut out = {0};
    message_begin(&out, "welcome", session->id);
    out_int(&out, "v", PROTOCOL_VERSION);
    room_write_welcome(room, &session->member, &out);
    send_message(session, &out);
}

static void send_ok(Session *session, const Room *room) {
    JsonOut out = {0};
    message_begin(&out, "ok", session->id);
    room_write_receipt(room, &out);
    send_message(session, &out);
}

static void send_answer(Session *session, const Room *room, const json_t *query) {
    JsonOut out = {0};
    Fault fault;
    message_begin(&out, "answer", session->id);
    if (view_write_answer(room_view(room), session->member.seats, query, &out, &fault))
        send_message(session, &out);
    else {
        buffer_free(&out.text);
        send_error(session, &fault);
    }
}

static void send_moved(Session *session, const char *node) {
    JsonOut out = {0};
    message_begin(&out, "moved", session->id);
    out_string(&out, "node", node);
    send_message(session, &out);
}

static void send_pong(Session *session) {
    JsonOut out = {0};
    message_begin(&out, "pong", session->id);
    send_message(session, &out);
}

// Reading goes on at half the limit, so that a steady sender does not switch it for each message.
// Long messages pause it sooner.
static void pace_reading(Session *session) {
    int share = session->is_paused ? 2 : 1;
    bool should_pause = (int64_t)session->inbox_length * share >= limits.waiting_messages ||
                        (int64_t)session->inbox_bytes > limits.message_bytes;
    if (should_pause != session->is_paused && has_socket(session))
        session->calls->set_reading(session->socket, !should_pause);
    session->is_paused = should_pause;
}

static void drop_first(Session *session) {
    Message *message = STAILQ_FIRST(&session->inbox);
    STAILQ_REMOVE_HEAD(&session->inbox, link);
    session->inbox_length--;
    session->inbox_bytes -= message->length;
    json_decref(session->id);
    session->id = NULL;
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
    if (fault && fault->code == FAULT_MOVED)
        send_moved(session, fault->field);
    else if (fault)
        send_error(session, fault);
    else if (session->request.type == REQUEST_JOIN)
        send_welcome(session, room);
    else if (session->id)
        send_ok(session, room);
    take_next(session);
}

// The request is taken out of the session, which may be at its next message by the end.
static void hand_to_room(Session *session, Room *room) {
    Request request = session->request;
    session->request.root = NULL;
    if (request.type == REQUEST_ASK || request.type == REQUEST_PING) {
        if (request.type == REQUEST_ASK)
            send_answer(session, room, request.ask.query);
        else
            send_pong(session);
        take_next(session);
    } else if (request.type == REQUEST_JOIN &&
               (session->is_address_barred ||
                barred_has_joiner(session->api->barred, &room_view(room)->record, &request)))
        on_finished(&session->member, room, &BARRED_FAULT);
    else
        room_handle(room, &session->member, &request);
    request_free(&request);
}

static bool check_rate(Session *session, Fault *fault) {
    int64_t now = clock_now(session->api->real_clock);
    // A player's action is for the room to refuse, which never does so with a pause.
    RequestType type = session->request.type;
    bool is_exempt = type == REQUEST_PING || (type == REQUEST_ACT && session->member.seats);
    if ((is_exempt || rate_check_work(account_of(session), false, fault)) &&
        rate_spend(&session->messages, RATE_MESSAGES, now, fault))
        return true;
    if (!rate_spend(&session->refusals, RATE_REFUSED_MESSAGES, now, &(Fault){0})) {
        tally.drops[DROP_FLOOD]++;
        session->end = CLOSE_POLICY;
    }
    return false;
}

// A pong comes after all that earlier messages have caused, and a join can cause a contest to begin.
static bool must_pong_wait(const Session *session) {
    return session->member.room && room_is_beginning(session->member.room);
}

// Decodes the message, and answers it unless that is for the room to do.
static bool answer_without_room(Session *session, const Message *message) {
    Request *request = &session->request;
    Fault fault;
    bool is_valid = request_decode(request, message->text, message->length, &fault);
    session->id = json_incref(request->id);
    if (is_valid && !session->member.room && request->type != REQUEST_JOIN && request->type != REQUEST_PING)
        is_valid = fault_set(&fault, FAULT_NOT_JOINED, NULL, "Send `join` first.");
    // What parses is valid UTF-8, so only the rest needs a second look.
    if (!request->root && !in_is_utf8(message->text, message->length))
        session->end = CLOSE_INVALID_TEXT;
    else if (!check_rate(session, &fault) || !is_valid)
        send_error(session, &fault);
    else if (request->type == REQUEST_PING && !must_pong_wait(session))
        send_pong(session);
    else
        return false;
    return true;
}

static void on_room_turn(RoomTask *task, Room *room, const Fault *fault) {
    Session *session = CONTAINER_OF(task, Session, task);
    Account *outer = account_enter(account_of(session));
    if (session->end ||
        (!session->request.root && answer_without_room(session, STAILQ_FIRST(&session->inbox))))
        take_next(session);
    else if (!room)
        on_finished(&session->member, NULL, fault);
    else
        hand_to_room(session, room);
    account_leave(outer);
}

// False if the first message is done with. Otherwise the session is busy with it, and may even be gone.
static bool begin_first(Session *session) {
    const Message *message = STAILQ_FIRST(&session->inbox);
    Request *request = &session->request;
    bool is_long = message->length > SHORT_MESSAGE_BYTES;
    if (session->end || (!(is_long && session->member.room) && answer_without_room(session, message)))
        return false;
    if (is_long && request->root)
        request_trim_join(request);
    session->is_busy = true;
    session->task.needs_seats = !request->root || request->type == REQUEST_JOIN;
    session->task.needs_ties = !request->root || (request->type == REQUEST_JOIN && request->join.player);
    session->task.action = request->root && request->type == REQUEST_ACT ? request->act.action : NULL;
    if (session->member.room)
        room_enqueue(session->member.room, &session->task);
    else
        hall_enqueue(session->api->hall, &session->room, &session->task);
    return true;
}

static void on_address_turn(AccountWait *turn) {
    Session *session = CONTAINER_OF(turn, Session, turn);
    if (!begin_first(session))
        take_next(session);
}

// Whoever has yet to join may be a player.
static bool take_turn(Session *session) {
    bool is_player = session->member.seats || !session->member.room;
    session->is_busy = !session->end && !account_take_turn(account_of(session), &session->turn, is_player);
    return !session->is_busy;
}

// May free the session, so it is the last thing that its callers do.
static void handle_inbox(Session *session) {
    if (session->is_busy)
        return;
    for (; !STAILQ_EMPTY(&session->inbox); drop_first(session))
        if (!take_turn(session) || begin_first(session))
            return;
    if (!session->end)
        session->end = session->end_after_inbox;
    if (!has_socket(session)) {
        clock_cancel_alarm(session->api->real_clock, &session->join_alarm);
        room_depart(&session->member);
        session->calls->release(session->socket);
        free(session);
    } else if (session->end)
        session->calls->close(session->socket, session->end);
}

static void on_evicted(Member *member, CloseCode code) {
    session_end(CONTAINER_OF(member, Session, member), code);
}

static int64_t heard_at(Member *member) {
    Session *session = CONTAINER_OF(member, Session, member);
    return has_socket(session) ? session->calls->heard_at(session->socket) : 0;
}

static void ping(Member *member) {
    Session *session = CONTAINER_OF(member, Session, member);
    if (has_socket(session))
        session->calls->ping(session->socket);
}

static void on_join_overdue(Alarm *alarm) {
    session_end(CONTAINER_OF(alarm, Session, join_alarm), CLOSE_POLICY);
}

Session *session_open(const Api *api, const RoomId *room, const SocketCalls *calls, void *socket,
                      Allowance *allowance) {
    static const MemberCalls MEMBER_CALLS = {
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
        .member = {.calls = &MEMBER_CALLS, .allowance = allowance, .outlet = {calls->send, socket}},
        .task.run = on_room_turn,
        .turn.go = on_address_turn,
        .join_alarm.ring = on_join_overdue,
    };
    STAILQ_INIT(&session->inbox);
    clock_set_alarm(api->real_clock, &session->join_alarm,
                    clock_now(api->real_clock) + limits_patience_ms(limits.join_ms));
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
    session->inbox_bytes += length;
    tally.messages++;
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

void session_refuse_joining(Session *session) {
    session->is_address_barred = true;
}

const Handle *session_find_bar(const Session *session) {
    const RoomView *view = session->member.room && !session->end ? room_view(session->member.room) : NULL;
    return view ? barred_find(session->api->barred, &view->record, &session->member.identity.credentials)
                : NULL;
}

// The error answers no message, though one may be in hand.
void session_bar(Session *session) {
    if (session->end)
        return;
    JsonOut out = {0};
    message_begin(&out, "error", NULL);
    message_write_fault(&out, &BARRED_FAULT);
    send_message(session, &out);
    session_end(session, CLOSE_REMOVED);
}

void session_close(Session *session) {
    session->member.outlet.socket = NULL;
    handle_inbox(session);
}

bool session_may_stand_still(const Session *session) {
    return limits.lifts_timeouts || member_plays_on_test_clock(&session->member);
}

bool session_is_seated(const Session *session) {
    return session->member.seats != 0;
}
