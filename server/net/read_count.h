// Apart from the rest of net/, since the kernel's header clashes with those that libwebsockets includes.
#pragma once

#include <stdint.h>

// How many bytes have been read from a TCP socket, or fewer if some arrive during the call.
int64_t read_count_of(int descriptor);
