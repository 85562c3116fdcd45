// The limits that protocol/README.md states.
#pragma once

enum {
    KIB = 1024,
    MIB = 1024 * KIB,

    LIMIT_MESSAGE_BYTES = 16 * KIB,
    LIMIT_HEADER_BYTES = 16 * KIB,
    LIMIT_BODY_BYTES = 64 * KIB,
    LIMIT_REPLAY_FILE_BYTES = 32 * MIB,
    LIMIT_UNSENT_BYTES = 1 * MIB,
    LIMIT_UNSENT_BYTES_IN_ALL = 64 * MIB,

    LIMIT_NAME_LETTERS = 32,
    LIMIT_ID_LETTERS = 64,
    NAME_SIZE = 4 * LIMIT_NAME_LETTERS + 1, // as UTF-8, with its terminator

    LIMIT_ROUND_ACTIONS = 100000,
    LIMIT_WAITING_MESSAGES = 16,
    LIMIT_KEY_CONNECTIONS = 8,

    LIMIT_JOIN_MS = 10 * 1000,
    LIMIT_SILENCE_MS = 60 * 1000,
    PING_INTERVAL_MS = 25 * 1000,
    SEAT_ABSENCE_MS = 2 * 60 * 1000,
    SPECTATOR_COUNT_INTERVAL_MS = 1000,

    // While a real-time game runs.
    LIVE_PING_MS = 1000,        // a silent player is pinged after this, and has as long again to answer
    LIVE_SAVE_ACTIONS_MS = 250, // it is saved this often while there are new actions,
    LIVE_SAVE_TICKS_MS = 1000,  // and this often otherwise
    LIVE_STORE_GRACE_MS = 1000, // it pauses if a save is this late
};
