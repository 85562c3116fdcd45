// A round as one viewer may see it. All that leaves the server of a state or of its events comes through
// here, and what is hidden is taken out of a copy before the game gets to write or answer anything.
#pragma once

#include "round/play.h"

// Who a key with these seats is: the one that it would act for, or GAME_SPECTATOR if none is playing.
int viewer_of(const Play *play, SeatSet seats);

// False while all viewers see the same.
bool viewers_differ(const Play *play);

// Whether the log holds something that not everybody may know yet.
bool viewers_have_secret(const Play *play);

// A copy with only what the viewer may know.
Play viewer_copy(const Play *play, int viewer);

void viewer_write_state(const Play *play, int viewer, JsonOut *out, const char *key);

// Adds the fields of a query's result to an open object.
bool viewer_answer(const Play *play, int viewer, const json_t *query, JsonOut *out, Fault *fault);

// Takes the events that are not for the viewer out of an open array, whose items begin at the offset `first`.
void viewer_hide_events(const Play *play, int viewer, JsonOut *events, size_t first);
