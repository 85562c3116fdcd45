// Reads a request's first line, and then gives the connection to libwebsockets.
//
// The library answers a stray `%` with a bare 403 of its own, hangs up on a long query, and does not tell
// where slashes were doubled. So it never sees the target. We take just that line from the kernel, keep the
// target for the routes, and give the library the same method with `/`. It reads the headers, and all else,
// itself.
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "net/internal.h"
#include "protocol/limits.h"

enum {
    LONGEST_METHOD = 16,
    LONGEST_LINE = 4 * MIB, // more than a browser sends; past --max-headers it is read but not kept
    READ_BYTES = 16 * KIB,
};

typedef enum { LINE_METHOD, LINE_TARGET, LINE_VERSION, LINE_WHOLE, LINE_FAILED } LineStep;

typedef struct {
    uv_poll_t poll;
    Connection *connection;
    LineStep step;
    size_t length;
    char method[LONGEST_METHOD + 1];
} FirstLine;

static LineStep take_of_method(FirstLine *line, char letter) {
    if (letter == ' ' && line->length > 0)
        return LINE_TARGET;
    if (!isalpha((unsigned char)letter) || line->length == LONGEST_METHOD)
        return LINE_FAILED;
    line->method[line->length] = letter;
    return LINE_METHOD;
}

static LineStep take_of_target(Connection *connection, char letter) {
    if (letter == ' ')
        return connection->target.length > 0 ? LINE_VERSION : LINE_TARGET;
    if (iscntrl((unsigned char)letter))
        return LINE_FAILED;
    if (connection->target.length < (size_t)limits.header_bytes)
        buffer_append(&connection->target, &letter, 1);
    else
        connection->is_target_cut = true;
    return LINE_TARGET;
}

static LineStep take(FirstLine *line, char letter) {
    if (line->length == LONGEST_LINE)
        return LINE_FAILED;
    if (line->step == LINE_METHOD)
        return take_of_method(line, letter);
    if (line->step == LINE_TARGET)
        return take_of_target(line->connection, letter);
    return letter == '\n' ? LINE_WHOLE : LINE_VERSION;
}

// What follows the line stays with the kernel: libwebsockets 4.1 misreads a body that is handed to it.
static void read_more(FirstLine *line) {
    char bytes[READ_BYTES];
    ssize_t count = recv(line->connection->descriptor, bytes, sizeof bytes, MSG_PEEK);
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    ssize_t taken = 0;
    for (; taken < count && line->step < LINE_WHOLE; line->length++)
        line->step = take(line, bytes[taken++]);
    if (count <= 0 || recv(line->connection->descriptor, bytes, (size_t)taken, 0) != taken)
        line->step = LINE_FAILED;
    Account *account = connection_account(line->connection);
    account_charge(account, taken * PRICE_OF_A_RECEIVED_BYTE);
    if (line->connection->is_target_cut && account_overdrawn_ms(account, 1))
        line->step = LINE_FAILED;
}

// The library closes the descriptor if it fails.
static bool hand_over(Connection *connection, const char *method) {
    char text[LONGEST_METHOD + sizeof " / HTTP/1.1\r\n"];
    int length = snprintf(text, sizeof text, "%s / HTTP/1.1\r\n", method);
    connection->wsi =
        lws_adopt_socket_vhost_readbuf(connection->net->vhost, connection->descriptor, text, (size_t)length);
    if (connection->wsi)
        lws_set_opaque_user_data(connection->wsi, connection);
    return connection->wsi != NULL;
}

static void forget(Connection *connection) {
    connection_end(connection);
    connection_release(connection);
}

static void on_closed(uv_handle_t *poll) {
    free(CONTAINER_OF(poll, FirstLine, poll));
}

static void on_readable(uv_poll_t *poll, int status, int events) {
    (void)events;
    FirstLine *line = CONTAINER_OF(poll, FirstLine, poll);
    Connection *connection = line->connection;
    if (status < 0 || !connection_is_live(connection))
        line->step = LINE_FAILED;
    else
        read_more(line);
    if (line->step < LINE_WHOLE)
        return;
    uv_close((uv_handle_t *)poll, on_closed);
    if (line->step == LINE_FAILED)
        close(connection->descriptor);
    if (line->step == LINE_FAILED || !hand_over(connection, line->method))
        forget(connection);
}

void first_line_await(Connection *connection, uv_loop_t *loop) {
    FirstLine *line = memory_copy(&(FirstLine){.connection = connection}, sizeof *line);
    if (uv_poll_init_socket(loop, &line->poll, connection->descriptor) == 0) {
        uv_poll_start(&line->poll, UV_READABLE, on_readable);
        return;
    }
    free(line);
    close(connection->descriptor);
    forget(connection);
}
