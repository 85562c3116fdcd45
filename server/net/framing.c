// Counts what libwebsockets handles without a word to us: pings, empty pongs and the heads of fragments.
//
// The kernel knows how much has been read from a socket, and we know how much of that was messages. The rest
// is charged to the address. Asking takes system calls, so a few sockets are asked in turn, each time that
// the loop has worked for a while. A ping cannot be refused, so a socket that goes on when its address is
// overdrawn is closed.
#include "net/internal.h"
#include "net/read_count.h"
#include "protocol/tally.h"

enum {
    LOOP_NS_BETWEEN_LOOKS = 20 * 1000 * 1000,
    SOCKETS_A_LOOK = 32,
    MOST_BYTES_WHILE_OVERDRAWN = 4096,
};

static void look_at(Socket *socket) {
    Account *account = connection_account(socket->connection);
    int64_t bytes = read_count_of(socket->connection->descriptor) - socket->counted_bytes;
    if (bytes <= 0)
        return;
    socket->counted_bytes += bytes;
    account_charge(account, bytes * PRICE_OF_A_FRAMING_BYTE);
    socket->overdrawn_bytes = account_overdrawn_ms(account, 1) ? socket->overdrawn_bytes + bytes : 0;
    if (socket->overdrawn_bytes <= MOST_BYTES_WHILE_OVERDRAWN)
        return;
    tally.drops[DROP_FLOOD]++;
    if (socket->connection->phase == SOCKET_OPEN)
        session_end(socket->session, CLOSE_POLICY);
    else
        connection_drop(socket->connection);
}

void framing_count(Net *net) {
    int64_t worked = account_loop_ns();
    if (worked - net->framing_counted_at < LOOP_NS_BETWEEN_LOOKS)
        return;
    net->framing_counted_at = worked;
    for (int64_t left = earlier(net->sockets.count, SOCKETS_A_LOOK); left > 0 && net->sockets.count > 0;
         left--) {
        Connection *connection = TAILQ_FIRST(&net->sockets.all);
        TAILQ_REMOVE(&net->sockets.all, connection, in_list);
        TAILQ_INSERT_TAIL(&net->sockets.all, connection, in_list);
        look_at(connection->socket);
    }
}
