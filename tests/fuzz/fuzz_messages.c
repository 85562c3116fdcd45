// Clients' messages, through real sessions, rooms and the store.
//
// An input's first line is the body that makes the room. Each further line is one of:
//   a{…}    a message on connection a, b or c, which is opened if need be
//           and in which `$` stands for the id of the member who was welcomed last
//   A       that connection hangs up
//   !a      its address is barred
//   ?a      it sends what is no message
//   /api/…  a GET, or with a body after a space a POST, in whose path `$` stands for the room
//   +250    so many milliseconds pass
// Any other line waits for the store. Until then, messages queue up behind each other.
#include <stdio.h>
#include <string.h>

#include "api/session.h"
#include "rig.h"

enum {
    CONNECTIONS = 3,
    LONGEST_WAIT_MS = 3000,
    REST_MS = 1000, // the bot has made its move by then
};

typedef struct {
    const Api *api;
    Session *session; // NULL while it is not connected
    bool is_paused;
    bool is_closed;
    json_int_t seq;
    json_t *state; // NULL until the welcome
} Peer;

static MemberId newcomer;

static void follow(Peer *peer, const char *type, const json_t *message) {
    bool is_update = strcmp(type, "update") == 0;
    json_int_t seq = (json_int_t)json_number_value(in_field(message, "seq"));
    if (is_update || strcmp(type, "ok") == 0)
        REQUIRE(peer->state && seq == peer->seq + is_update);
    if (is_update || strcmp(type, "welcome") == 0) {
        REQUIRE(is_update || !peer->state || seq == peer->seq);
        json_decref(peer->state);
        peer->state = json_incref(in_field(message, "state"));
        peer->seq = seq;
        REQUIRE(json_is_object(peer->state));
    }
}

static void on_packet(void *socket, Packet *packet) {
    json_t *message = fuzz_parse_output(packet_text(packet), packet->length);
    const char *type = in_text(in_field(message, "type"));
    REQUIRE(type);
    if (strcmp(type, "error") == 0) {
        const char *code = in_text(in_field(message, "code"));
        REQUIRE(code && strcmp(code, "unavailable") != 0 && in_text(in_field(message, "message")));
    }
    if (strcmp(type, "welcome") == 0)
        snprintf(newcomer.text, sizeof newcomer.text, "%s", in_text(in_field(message, "member")));
    follow(socket, type, message);
    json_decref(message);
}

static void set_reading(void *socket, bool is_reading) {
    ((Peer *)socket)->is_paused = !is_reading;
}

static int64_t heard_at(void *socket) {
    return clock_now(((Peer *)socket)->api->real_clock);
}

static void ignore(void *socket) {
    (void)socket;
}

static void on_close(void *socket, CloseCode code) {
    REQUIRE(code != CLOSE_TRY_AGAIN && code != CLOSE_NO_SUCH_ROOM);
    ((Peer *)socket)->is_closed = true;
}

static void hang_up(Peer *peer) {
    if (peer->session)
        session_close(peer->session);
    json_decref(peer->state);
    *peer = (Peer){0};
}

static void say(Peer *peer, const Api *api, const RoomId *room, Span message) {
    static const SocketCalls CALLS = {
        .send = on_packet,
        .set_reading = set_reading,
        .heard_at = heard_at,
        .ping = ignore,
        .close = on_close,
        .release = ignore,
    };
    if (peer->is_paused)
        rig_settle();
    REQUIRE(!peer->is_paused);
    if (peer->is_closed)
        hang_up(peer);
    if (!peer->session) {
        peer->api = api;
        peer->session = session_open(api, room, &CALLS, peer, rig_allowance());
    }
    Buffer text = {0};
    span_replace(message, "$", newcomer.text, &text);
    session_receive(peer->session, buffer_text(&text), text.length);
    buffer_free(&text);
}

static int64_t read_wait(Span digits) {
    int64_t ms = 0;
    for (size_t i = 0; i < digits.length; i++)
        ms = (10 * ms + (unsigned char)(digits.text[i] - '0')) % (LONGEST_WAIT_MS + 1);
    return ms;
}

static void send_away(Peer *peers, Span line) {
    int index = line.length > 1 ? line.text[1] - 'a' : -1;
    Peer *peer = index >= 0 && index < CONNECTIONS ? &peers[index] : NULL;
    if (!peer || !peer->session || peer->is_closed)
        return;
    if (line.text[0] == '!')
        session_bar(peer->session);
    else
        session_receive_invalid(peer->session, CLOSE_BINARY);
}

static void request(const RoomId *room, Span line) {
    Buffer target = {0};
    span_replace(span_take(&line, " "), "$", room->text, &target);
    json_decref(rig_request(line.length > 0 ? HTTP_POST : HTTP_GET, span_of(&target), line).body);
    buffer_free(&target);
}

static void run_lines(const Api *api, const RoomId *room, Span input) {
    Peer peers[CONNECTIONS] = {0};
    while (input.length > 0) {
        Span line = span_take(&input, "\n");
        int mark = line.length > 0 ? line.text[0] : '\0';
        Span rest = mark ? (Span){line.text + 1, line.length - 1} : line;
        if (mark >= 'a' && mark < 'a' + CONNECTIONS)
            say(&peers[mark - 'a'], api, room, rest);
        else if (mark >= 'A' && mark < 'A' + CONNECTIONS)
            hang_up(&peers[mark - 'A']);
        else if (mark == '!' || mark == '?')
            send_away(peers, line);
        else if (mark == '/')
            request(room, line);
        else if (mark == '+')
            rig_advance(read_wait(rest));
        else
            rig_settle();
    }
    for (int i = 0; i < CONNECTIONS; i++)
        hang_up(&peers[i]);
}

// What a spectator saw last must be what the store gives, once the room has left memory.
static void run_watched(const Api *api, const RoomId *room, Span input) {
    static const char JOIN[] = "{\"type\":\"join\",\"v\":1,\"key\":\"the-key-of-the-witness\"}";
    Peer witness = {0};
    say(&witness, api, room, (Span){JOIN, sizeof JOIN - 1});
    rig_settle();
    newcomer = (MemberId){0};
    run_lines(api, room, input);
    rig_advance(REST_MS);
    REQUIRE(witness.state && !witness.is_closed);
    json_t *seen = json_incref(witness.state);
    hang_up(&witness);
    rig_settle();
    fuzz_require_same(seen, rig_stored_state(room));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char PATH[] = "/api/rooms";
    Span input = {(const char *)data, size};
    const Api *api = rig_start();
    Answer made = rig_request(HTTP_POST, (Span){PATH, sizeof PATH - 1}, span_take(&input, "\n"));
    RoomId room;
    if (rig_room_of(&made, &room))
        run_watched(api, &room, input);
    json_decref(made.body);
    rig_stop();
    return 0;
}
