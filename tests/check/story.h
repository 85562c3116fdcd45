// What has happened in the round that is being checked. A game is checked in a process of its own, and this
// lies in memory that is shared with the parent, which can so tell it however that process has ended.
#pragma once

#include <stdint.h>

#include "base/log.h"

enum { STORY_BROKEN = 3 }; // the exit status after story_break

// Before the first fork.
void story_open(void);

// `options` is JSON; or NULL for what belongs to no round.
void story_begin(uint32_t seed, const char *options);

// What the game is asked next. It becomes a line of the story with story_keep.
void story_try(const char *format, ...) PRINTF_LIKE(1);
void story_keep(void);

// Ends the process.
_Noreturn void story_break(const char *promise, const char *format, ...) PRINTF_LIKE(2);

// Prints the failure of a process that ended with this status of waitpid. `command` is how to start the
// check.
void story_tell(const char *game, int status, const char *command);
