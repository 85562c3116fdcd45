#include "net/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "protocol/limits.h"

// Left to itself the kernel holds megabytes for a client that does not read, out of our limits' sight.
enum { KERNEL_SEND_BYTES = 64 * KIB, LAST_PORT = 65535 };

bool address_read(const char *text, Address *address) {
    const char *colon = strrchr(text, ':');
    if (!colon || !colon[1] || colon[1 + strspn(colon + 1, "0123456789")])
        return false;
    long port = strtol(colon + 1, NULL, 10);
    size_t length = (size_t)(colon - text);
    if (length > 2 && text[0] == '[' && text[length - 1] == ']') {
        text++;
        length -= 2;
    } else if (memchr(text, ':', length))
        return false;
    if (port > LAST_PORT || length == 0 || length >= sizeof address->host)
        return false;
    *address = (Address){.port = (int)port};
    memcpy(address->host, text, length);
    return true;
}

AddressUrl address_url(const Address *address) {
    AddressUrl url;
    snprintf(url.text, sizeof url.text, strchr(address->host, ':') ? "http://[%s]:%d" : "http://%s:%d",
             address->host, address->port);
    return url;
}

static int resolve(const Address *address, struct addrinfo **found) {
    char port[16];
    snprintf(port, sizeof port, "%d", address->port);
    return getaddrinfo(address->host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, found);
}

static bool is_loopback(const struct addrinfo *entry) {
    const void *address = entry->ai_addr;
    if (entry->ai_family == AF_INET6)
        return IN6_IS_ADDR_LOOPBACK(&((const struct sockaddr_in6 *)address)->sin6_addr);
    return ntohl(((const struct sockaddr_in *)address)->sin_addr.s_addr) >> IN_CLASSA_NSHIFT ==
           IN_LOOPBACKNET;
}

bool address_is_loopback(const Address *address) {
    struct addrinfo *found = NULL;
    if (resolve(address, &found) != 0)
        return false;
    bool is_local = true;
    for (const struct addrinfo *entry = found; entry; entry = entry->ai_next)
        is_local = is_local && is_loopback(entry);
    freeaddrinfo(found);
    return is_local;
}

static bool set_option(int descriptor, int level, int name, int value) {
    return setsockopt(descriptor, level, name, &value, sizeof value) == 0;
}

// Accepted sockets inherit the options.
static bool bind_and_listen(int descriptor, const struct addrinfo *entry, int *port) {
    union {
        struct sockaddr any;
        struct sockaddr_in ip4;
        struct sockaddr_in6 ip6;
    } bound = {0};
    if (!set_option(descriptor, SOL_SOCKET, SO_REUSEADDR, 1) ||
        !set_option(descriptor, SOL_SOCKET, SO_SNDBUF, KERNEL_SEND_BYTES) ||
        !set_option(descriptor, IPPROTO_TCP, TCP_NODELAY, 1) ||
        bind(descriptor, entry->ai_addr, entry->ai_addrlen) != 0 || listen(descriptor, SOMAXCONN) != 0 ||
        getsockname(descriptor, &bound.any, &(socklen_t){sizeof bound}) != 0)
        return false;
    *port = ntohs(entry->ai_family == AF_INET6 ? bound.ip6.sin6_port : bound.ip4.sin_port);
    return true;
}

// Of a name's addresses, an IPv4 one is the one that every client can reach.
static const struct addrinfo *choose(const struct addrinfo *found) {
    for (const struct addrinfo *entry = found; entry; entry = entry->ai_next)
        if (entry->ai_family == AF_INET)
            return entry;
    return found;
}

int address_listen(Address *address) {
    struct addrinfo *found = NULL;
    int failure = resolve(address, &found);
    if (failure != 0 || !found) {
        log_failure("cannot find the address of %s: %s", address->host, gai_strerror(failure));
        return -1;
    }
    const struct addrinfo *entry = choose(found);
    int descriptor = socket(entry->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0 || !bind_and_listen(descriptor, entry, &address->port)) {
        log_failure("cannot listen on %s: %s", address_url(address).text + strlen("http://"),
                    strerror(errno));
        if (descriptor >= 0)
            close(descriptor);
        descriptor = -1;
    }
    freeaddrinfo(found);
    return descriptor;
}
