// Preloaded into the server, this shrinks the send buffer of its connections, which inherit it from
// the listening socket. Otherwise the kernel takes megabytes for a reader that has stopped, and the
// server's own queue and its partial writes are never reached.
#include <dlfcn.h>
#include <stdlib.h>
#include <sys/socket.h>

enum { USUAL_BYTES = 32768 };

int listen(int fd, int n) {
    const char *wanted = getenv("SEND_BUFFER_BYTES");
    const int size = wanted ? (int)strtol(wanted, NULL, 10) : USUAL_BYTES;
    if (setsockopt(fd, SOL_SOCKET, SO_SNDBUF, &size, sizeof size) != 0) {
        return -1;
    }
    int (*real)(int, int) = dlsym(RTLD_NEXT, "listen");
    return real(fd, n);
}
