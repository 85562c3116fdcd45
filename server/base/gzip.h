#pragma once

#include "base/buffer.h"

// Replaces the contents with their gzip file, made quickly rather than small.
void gzip_buffer(Buffer *buffer);
