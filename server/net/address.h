// HOST:PORT, as given on the command line. An IPv6 host stands in brackets.
#pragma once

#include <stdbool.h>

enum { ADDRESS_HOST_SIZE = 256 };

typedef struct {
    char host[ADDRESS_HOST_SIZE]; // without brackets
    int port;
} Address;

bool address_read(const char *text, Address *address);

// Whether all that the host's name stands for is on this machine alone.
bool address_is_loopback(const Address *address);

// A listening socket, with `port` set to the one that it got. Logs the cause of a failure: -1.
int address_listen(Address *address);

typedef struct {
    char text[ADDRESS_HOST_SIZE + 32];
} AddressUrl;

AddressUrl address_url(const Address *address);
