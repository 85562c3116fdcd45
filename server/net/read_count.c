#include "net/read_count.h"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <sys/ioctl.h>

int64_t read_count_of(int descriptor) {
    struct tcp_info info = {0};
    int unread = 0;
    getsockopt(descriptor, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    ioctl(descriptor, FIONREAD, &unread);
    return (int64_t)info.tcpi_bytes_received - unread;
}
