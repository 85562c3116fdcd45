#include "protocol/limits.h"

#include <stdio.h>

#include "base/date.h"

Limits limits = {
    .message_bytes = 16L * KIB,
    .header_bytes = 16L * KIB,
    .body_bytes = 64L * KIB,
    .replay_file_bytes = 32L * MIB,
    .name_letters = 32,
    .chat_letters = 280,
    .round_actions = 100000,

    .join_ms = 10L * SECOND_MS,
    .ping_interval_ms = 25L * SECOND_MS,
    .silence_ms = 60L * SECOND_MS,
    .waiting_messages = 16,
    .unsent_bytes = 1L * MIB,
    .unsent_bytes_in_all = 64L * MIB,
    .received_bytes_in_all = 64L * MIB,
    .key_connections = 8,
    .connections = 30000,

    .message_rate = 60,
    .message_burst = 120,
    .update_rate = 10,
    .update_burst = 40,
    .chat_rate = 1,
    .chat_burst = 5,
    .room_chat_rate = 10,
    .address_connections = 256,
    .request_rate = 30,
    .request_burst = 1000,
    .rooms_a_minute = 60,
    .actions_a_day = 3000000,
    .bytes_a_day = 190L * MIB,
    .work_share = 40,
    .work_burst_ms = 10L * SECOND_MS,
    .room_spectators = 2000,
    .spectator_share = 90,

    .keep_unplayed_ms = 1L * DAY_MS,
    .keep_idle_ms = 90L * DAY_MS,
    .keep_rounds = 100,
};

int64_t limits_patience_ms(int64_t usual_ms) {
    return limits.lifts_timeouts ? 365L * DAY_MS : usual_ms;
}

int limits_patience_seconds(int usual_seconds) {
    return (int)(limits_patience_ms((int64_t)usual_seconds * SECOND_MS) / SECOND_MS);
}

SizeText limits_size_text(int64_t bytes) {
    SizeText size;
    if (bytes % MIB == 0)
        snprintf(size.text, sizeof size.text, "%lld MiB", (long long)bytes / MIB);
    else if (bytes % KIB == 0)
        snprintf(size.text, sizeof size.text, "%lld KiB", (long long)bytes / KIB);
    else
        snprintf(size.text, sizeof size.text, "%lld bytes", (long long)bytes);
    return size;
}
