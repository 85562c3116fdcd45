// The limits that protocol/README.md states.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    KIB = 1024,
    MIB = 1024 * KIB,

    MOST_NAME_LETTERS = 64,                // what `name_letters` can be raised to
    NAME_SIZE = 4 * MOST_NAME_LETTERS + 1, // as UTF-8, with its terminator
    LIMIT_ID_LETTERS = 64,

    LEADERBOARD_ENTRIES = 100,
    LOBBY_PAGE_ROOMS = 50,
    PLAYER_PAGE_ROOMS = 50,
    PLAYER_MOST_ROOMS = 10000, // that are listed
    PLAYER_MOST_AWARDS = 5000, // likewise
    PLAYER_MOST_MAPS = 50,
    PLAYER_LISTED_MAPS = 200, // `absorb` may leave a player with more than the most
    FRAMES_PAGE_BYTES = 256 * 1000,

    LISTED_GUESTS = 20,
    CROWD_SPECTATORS = 100, // with more, only the seats are sent that list
    KEPT_BANS = 1000,       // in a room

    SEAT_ABSENCE_MS = 2 * 60 * 1000,
    TURN_ABSENCE_DAYS = 7,        // the same in a contest that is on, and has no clock
    CLOCKS_RESUME_MS = 60 * 1000, // for clocks that stand, once a seat that is not waited for is back
    MATCH_ARRIVAL_MS = 15 * 1000, // for somebody who was given a seat to come
    MATCH_RELOAD_MS = 3 * 1000,   // for a seeker whose connection has ended to come back
    SPECTATOR_COUNT_INTERVAL_MS = 1000,

    // While a real-time game runs.
    LIVE_PING_MS = 1000,        // a silent player is pinged after this, and has as long again to answer
    LIVE_SAVE_ACTIONS_MS = 250, // it is saved this often while there are new actions,
    LIVE_SAVE_TICKS_MS = 1000,  // and this often otherwise
    LIVE_STORE_GRACE_MS = 1000, // it pauses if a save is this late
};

// Those that the operator can change. app/flags.c says what each means.
typedef struct {
    int64_t message_bytes;
    int64_t header_bytes;
    int64_t body_bytes;
    int64_t replay_file_bytes;
    int64_t name_letters;
    int64_t chat_letters;
    int64_t round_actions;

    int64_t join_ms;
    int64_t ping_interval_ms;
    int64_t silence_ms;
    int64_t waiting_messages;
    int64_t unsent_bytes;
    int64_t unsent_bytes_in_all;
    int64_t received_bytes_in_all;
    int64_t key_connections;
    int64_t connections;

    bool lifts_rates; // and with them all of this group
    int64_t message_rate;
    int64_t message_burst;
    int64_t update_rate;
    int64_t update_burst;
    int64_t chat_rate;
    int64_t chat_burst;
    int64_t room_chat_rate;
    int64_t address_connections;
    int64_t request_rate;
    int64_t request_burst;
    int64_t rooms_a_minute;
    int64_t actions_a_day;
    int64_t bytes_a_day;
    int64_t work_share;
    int64_t work_burst_ms;
    int64_t room_spectators;
    int64_t spectator_share;

    int64_t keep_unplayed_ms; // 0 in these three keeps all
    int64_t keep_idle_ms;
    int64_t keep_rounds;

    bool forbids_chat;
    bool lifts_timeouts;
} Limits;

// Holds the defaults, is changed at start-up, and from then on is only read.
extern Limits limits;

// How long to wait for a client, where `usual_ms` is the limit unless timeouts are lifted.
int64_t limits_patience_ms(int64_t usual_ms);
int limits_patience_seconds(int usual_seconds);

typedef struct {
    char text[32];
} SizeText;

// As in "64 KiB".
SizeText limits_size_text(int64_t bytes);
