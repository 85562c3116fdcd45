// A plain view of a room, which is the same whether it comes from memory or from the store, and its JSON.
#pragma once

#include "base/clock.h"
#include "room/record.h"

typedef struct {
    bool is_open;
    int kind;
    int by;
    SeatSet agreed;
} Offer;

typedef struct {
    SeatSet online;
    int spectators;
    char *guests; // as JSON, or NULL for none; whoever made the view owns it
    Offer offer;

    // A contest's clocks have the record's figures at `clocks_since`, on the rooms' clock.
    const Clock *clock;
    int64_t clocks_since;
    bool clocks_stand;
    int64_t countdown_until;

    RoomRecord record;
} RoomView;

// For how long a contest's clocks have run since its last action. They all stop when one is at 0.
int64_t view_spent_ms(const RoomView *view);

ChatMode view_chat_mode(const RoomView *view);

// The list that somebody with those seats is sent.
const char *view_guests(const RoomView *view, SeatSet seats);

bool view_is_in_lobby(const RoomView *view);
void view_write_lobby_entry(const RoomView *view, JsonOut *out);

// These add fields to an open object. The summary has the round, which has the score and clock.
void view_write_summary(const RoomView *view, SeatSet seats, JsonOut *out);
void view_write_round(const RoomView *view, int viewer, JsonOut *out);
void view_write_score_and_clock(const RoomView *view, JsonOut *out);
void view_write_members(const RoomView *view, const char *guests, JsonOut *out); // NULL leaves them out
void view_write_seats(const RoomView *view, SeatSet seats, JsonOut *out);
void view_write_receipt(const RoomView *view, JsonOut *out);
bool view_write_answer(const RoomView *view, SeatSet seats, const json_t *query, JsonOut *out, Fault *fault);
