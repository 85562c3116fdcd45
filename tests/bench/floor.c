// The floor of the comparison: gridhall's reads and writes for a move, on bare sockets, and nothing else.
// Usage: floor PORT TAIL...
// Update n of a room is its type and seq, and then the next TAIL in turn. Rooms are /ws/0, /ws/1 and so on.
//
// It serves tank-load.mjs alone, on loopback. That sends a connection one small message at a time, so a
// read is a message, and it is not looked at: the first is the join, and each later one a move.
#include <arpa/inet.h>
#include <libwebsockets.h> // only for the handshake's digest
#include <netinet/tcp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/queue.h>
#include <unistd.h>

enum { MAX_ROOMS = 1 << 16, MAX_DESCRIPTORS = 1 << 18, EVENTS_AT_ONCE = 1024, TEXT_SIZE = 8192 };
enum { FINAL_TEXT = 0x81, TWO_BYTE_LENGTH = 126, HEAD_SIZE = 4, DIGEST_SIZE = 20 };

typedef struct Room Room;

typedef struct Member {
    int socket;
    bool has_joined;
    Room *room; // from the handshake on
    STAILQ_ENTRY(Member) link;
} Member;

struct Room {
    long seq;
    STAILQ_HEAD(, Member) members;
};

static Room rooms[MAX_ROOMS];
static Member members[MAX_DESCRIPTORS];
static char **tails;
static int tail_count;

static void require(bool holds, const char *what) {
    if (holds)
        return;
    perror(what);
    exit(EXIT_FAILURE);
}

// The sockets block, so that no write is partial. None has to wait: a room has one move under way at a time.
static void send_bytes(const Member *member, const void *bytes, size_t count) {
    require(send(member->socket, bytes, count, MSG_NOSIGNAL) == (ssize_t)count, "send");
}

// A request that is no handshake asks whether the server is up.
static void answer_request(Member *member, const char *request) {
    static const char ROUTE[] = "GET /ws/";
    static const char KEY[] = "Sec-WebSocket-Key: ";
    static const char UP[] = "HTTP/1.1 204 No Content\r\n\r\n";
    const char *key = strcasestr(request, KEY);
    if (!key) {
        send_bytes(member, UP, strlen(UP));
        return;
    }
    unsigned long room = strtoul(request + strlen(ROUTE), NULL, 10);
    require(room < MAX_ROOMS, "too many rooms");
    member->room = &rooms[room];

    char text[TEXT_SIZE];
    unsigned char digest[DIGEST_SIZE];
    char proof[2 * DIGEST_SIZE];
    int length = snprintf(text, sizeof text, "%.24s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", key + strlen(KEY));
    lws_SHA1((unsigned char *)text, (size_t)length, digest);
    lws_b64_encode_string((char *)digest, sizeof digest, proof, sizeof proof);
    length = snprintf(text, sizeof text,
                      "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                      "Sec-WebSocket-Accept: %s\r\n\r\n",
                      proof);
    send_bytes(member, text, (size_t)length);
}

static void welcome(Member *member) {
    static const char FRAME[] = "\x81\x12{\"type\":\"welcome\"}";
    if (STAILQ_EMPTY(&member->room->members))
        STAILQ_INIT(&member->room->members);
    STAILQ_INSERT_TAIL(&member->room->members, member, link);
    member->has_joined = true;
    send_bytes(member, FRAME, strlen(FRAME));
}

static void send_update(Room *room) {
    unsigned char frame[HEAD_SIZE + TEXT_SIZE];
    const char *tail = tails[room->seq++ % tail_count];
    int length =
        snprintf((char *)frame + HEAD_SIZE, TEXT_SIZE, "{\"type\":\"update\",\"seq\":%ld%s", room->seq, tail);
    require(length >= TWO_BYTE_LENGTH && length < TEXT_SIZE, "an update's size");
    memcpy(
        frame,
        (unsigned char[]){FINAL_TEXT, TWO_BYTE_LENGTH, (unsigned char)(length >> 8), (unsigned char)length},
        HEAD_SIZE);
    const Member *member = NULL;
    STAILQ_FOREACH (member, &room->members, link)
        send_bytes(member, frame, HEAD_SIZE + (size_t)length);
}

static void receive(Member *member) {
    char text[TEXT_SIZE];
    ssize_t count = recv(member->socket, text, sizeof text - 1, 0);
    if (count <= 0) {
        // Members leave only when the load is over.
        if (member->has_joined)
            exit(EXIT_SUCCESS);
        close(member->socket);
    } else if (member->has_joined) {
        send_update(member->room);
    } else if (member->room) {
        welcome(member);
    } else {
        text[count] = '\0';
        answer_request(member, text);
    }
}

static void watch(int poller, int descriptor) {
    struct epoll_event event = {.events = EPOLLIN, .data.fd = descriptor};
    require(epoll_ctl(poller, EPOLL_CTL_ADD, descriptor, &event) == 0, "epoll_ctl");
}

static void admit(int poller, int listener) {
    int descriptor = accept(listener, NULL, NULL);
    require(descriptor >= 0 && descriptor < MAX_DESCRIPTORS, "accept");
    members[descriptor] = (Member){.socket = descriptor};
    watch(poller, descriptor);
}

// Accepted sockets inherit TCP_NODELAY.
static int listen_on(uint16_t port) {
    struct sockaddr_in address = {AF_INET, htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    require(listener >= 0 && setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)) == 0 &&
                bind(listener, (struct sockaddr *)&address, sizeof address) == 0 &&
                listen(listener, SOMAXCONN) == 0,
            "listen");
    return listener;
}

int main(int count, char **arguments) {
    if (count < 3) {
        fputs("usage: floor PORT TAIL...\n", stderr);
        return 2;
    }
    tails = arguments + 2;
    tail_count = count - 2;
    int listener = listen_on((uint16_t)strtol(arguments[1], NULL, 10));
    int poller = epoll_create1(0);
    watch(poller, listener);
    for (;;) {
        struct epoll_event events[EVENTS_AT_ONCE];
        int ready = epoll_wait(poller, events, EVENTS_AT_ONCE, -1);
        for (int i = 0; i < ready; i++) {
            if (events[i].data.fd == listener)
                admit(poller, listener);
            else
                receive(&members[events[i].data.fd]);
        }
    }
}
