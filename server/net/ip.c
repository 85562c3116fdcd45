#include "net/ip.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { IP_BITS = 128, IP4_BITS = 32, IP4_START = 12, IP6_NETWORK_BITS = 64, PORT_DIGITS = 5 };

static Ip of_ip4(const struct in_addr *ip4) {
    Ip ip = {.s6_addr = {[IP4_START - 2] = UINT8_MAX, [IP4_START - 1] = UINT8_MAX}};
    memcpy(&ip.s6_addr[IP4_START], ip4, sizeof *ip4);
    return ip;
}

Ip ip_of_socket(const struct sockaddr_storage *address) {
    return address->ss_family == AF_INET6 ? ((const struct sockaddr_in6 *)address)->sin6_addr
                                          : of_ip4(&((const struct sockaddr_in *)address)->sin_addr);
}

IpText ip_text(const Ip *ip) {
    IpText result;
    bool is_ip4 = IN6_IS_ADDR_V4MAPPED(ip);
    inet_ntop(is_ip4 ? AF_INET : AF_INET6, &ip->s6_addr[is_ip4 ? IP4_START : 0], result.text,
              sizeof result.text);
    return result;
}

// How many bits it has as it is written, or 0 if it is no address.
static int read_ip(const char *text, size_t length, Ip *ip) {
    IpText copy = {0};
    struct in_addr ip4;
    if (length >= sizeof copy.text)
        return 0;
    memcpy(copy.text, text, length);
    if (inet_pton(AF_INET, copy.text, &ip4) != 1)
        return inet_pton(AF_INET6, copy.text, ip) == 1 ? IP_BITS : 0;
    *ip = of_ip4(&ip4);
    return IP4_BITS;
}

static Ip keep_bits(Ip ip, int bits) {
    for (int bit = bits; bit < IP_BITS; bit++)
        ip.s6_addr[bit / CHAR_BIT] &= (uint8_t) ~(0x80U >> (unsigned)(bit % CHAR_BIT));
    return ip;
}

bool ip_read_range(const char *text, IpRange *range) {
    size_t length = strcspn(text, "/");
    Ip ip;
    int bits = read_ip(text, length, &ip);
    const char *prefix = text[length] ? text + length + 1 : NULL;
    long fixed = prefix ? strtol(prefix, NULL, 10) : bits;
    if (bits == 0 || fixed > bits || (prefix && (!prefix[0] || prefix[strspn(prefix, "0123456789")])))
        return false;
    range->fixed_bits = IP_BITS - bits + (int)fixed;
    range->first = keep_bits(ip, range->fixed_bits);
    return true;
}

bool ip_is_among(const Ip *ip, const IpRanges *ranges) {
    for (int i = 0; i < ranges->count; i++) {
        Ip first = keep_bits(*ip, ranges->ranges[i].fixed_bits);
        if (IN6_ARE_ADDR_EQUAL(&first, &ranges->ranges[i].first))
            return true;
    }
    return false;
}

bool ip_is_localhost(const Ip *ip) {
    Ip ip4 = of_ip4(&(struct in_addr){htonl(INADDR_LOOPBACK)});
    return IN6_IS_ADDR_LOOPBACK(ip) || IN6_ARE_ADDR_EQUAL(ip, &ip4);
}

bool ip_is_private(const Ip *ip) {
    static const char *const NAMES[] = {"10.0.0.0/8",    "100.64.0.0/10",  "127.0.0.0/8", "169.254.0.0/16",
                                        "172.16.0.0/12", "192.168.0.0/16", "fc00::/7",    "fe80::/10"};
    IpRange ranges[COUNT_OF(NAMES)];
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        ip_read_range(NAMES[i], &ranges[i]);
    return ip_is_among(ip, &(IpRanges){ranges, COUNT_OF(ranges)});
}

Ip ip_counted_as(const Ip *ip) {
    return IN6_IS_ADDR_V4MAPPED(ip) ? *ip : keep_bits(*ip, IP6_NETWORK_BITS);
}

static bool is_separator(char letter) {
    return letter == ',' || letter == ' ' || letter == '\t';
}

// Without a final `:port`.
static size_t length_before_port(const char *text, size_t length) {
    size_t end = length;
    while (end > 0 && isdigit((unsigned char)text[end - 1]))
        end--;
    bool has_port = end > 0 && end < length && length - end <= PORT_DIGITS && text[end - 1] == ':';
    return has_port ? end - 1 : length;
}

static void strip_pair(const char **text, size_t *length, char opening, char closing) {
    if (*length < 2 || (*text)[0] != opening || (*text)[*length - 1] != closing)
        return;
    *text += 1;
    *length -= 2;
}

// Perhaps in brackets, and with a zone, as in fe80::1%eth0.
static bool read_host(const char *text, size_t length, Ip *ip) {
    strip_pair(&text, &length, '[', ']');
    const char *zone = memchr(text, '%', length);
    return read_ip(text, zone ? (size_t)(zone - text) : length, ip) > 0;
}

// Gateways add a port, some even to an IPv6 address without brackets. What is an address as it stands has
// none.
static bool read_forwarded_entry(const char *text, size_t length, Ip *ip) {
    strip_pair(&text, &length, '"', '"');
    return read_host(text, length, ip) || read_host(text, length_before_port(text, length), ip);
}

Ip ip_forwarded(const Ip *proxy, const char *forwarded_for, const IpRanges *trusted) {
    Ip client = *proxy;
    for (size_t end = strlen(forwarded_for); ip_is_among(&client, trusted);) {
        while (end > 0 && is_separator(forwarded_for[end - 1]))
            end--;
        size_t start = end;
        while (start > 0 && !is_separator(forwarded_for[start - 1]))
            start--;
        Ip earlier;
        if (!read_forwarded_entry(forwarded_for + start, end - start, &earlier))
            break;
        client = earlier;
        end = start;
    }
    return client;
}
