// A room before it is stored. Its options are read here, once, off the loop, and kept in their plain form.
#pragma once

#include "base/work.h"
#include "room/room.h"
#include "room/round_records.h"

// It is ready to be stored once its work is done, unless `fault` has a code.
typedef struct {
    Work work;
    const Game *game;
    char *given;   // owned; the options, as text, because a tree can take fifty times the memory
    bool is_trial; // only the options are read
    bool is_for_a_test;
    Fault fault;
    StoredRoom room;
    NewRound round;
    char *match_options; // owned; NULL if strangers cannot be paired in it
} Draft;

// The caller may then set the room's invite, settings and chain.
Draft draft_of(const Game *game, const json_t *options);

// Reads the options and starts the first round.
void draft_begin(Draft *draft, const RoomHost *host, void (*done)(Work *work));
void draft_add_to(Draft *draft, StoreWrite *write);
void draft_free(Draft *draft);
