// IP addresses and ranges. An IPv4 address is kept in its IPv6 form, ::ffff:a.b.c.d.
#pragma once

#include <netinet/in.h>
#include <stdbool.h>

typedef struct in6_addr Ip;

typedef struct {
    Ip first;
    int fixed_bits;
} IpRange;

typedef struct {
    IpRange *ranges;
    int count;
} IpRanges;

typedef struct {
    char text[INET6_ADDRSTRLEN];
} IpText;

Ip ip_of_socket(const struct sockaddr_storage *address);
IpText ip_text(const Ip *ip);

// An address, or one with a prefix length, as in 10.0.0.0/8.
bool ip_read_range(const char *text, IpRange *range);
bool ip_is_among(const Ip *ip, const IpRanges *ranges);

// 127.0.0.1 or ::1.
bool ip_is_localhost(const Ip *ip);

// Whether it cannot have come over the internet.
bool ip_is_private(const Ip *ip);

// What the limits count as one address: for IPv6 its /64, all of which one machine can use.
Ip ip_counted_as(const Ip *ip);

// The client behind trusted proxies. Each of them adds its own client to the end of X-Forwarded-For,
// so what stands before the last stranger may be made up.
Ip ip_forwarded(const Ip *proxy, const char *forwarded_for, const IpRanges *trusted);
