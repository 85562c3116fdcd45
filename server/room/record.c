#include "room/record.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "round/viewer.h"

void record_free(RoomRecord *record) {
    free(record->options);
    free(record->match_options);
    free(record->backlog);
    free(record->bans.of);
    free(record->seats);
    free(record->names);
    play_free(&record->play);
}

void record_copy_seats(const RoomRecord *record, StoredSeat *to, const StoredSeat *from) {
    memcpy(to, from, (size_t)record->game->seats.count * sizeof *to);
}

SeatSet record_seats_of(const RoomRecord *record, const Credentials *holder) {
    SeatSet seats = 0;
    for (int seat = 0; record->seats && seat < record->game->seats.count; seat++)
        if (record->seats[seat].held && (!holder || credentials_match(&record->seats[seat].holder, holder)))
            seats |= seat_bit(seat);
    return seats;
}

Credentials record_credentials(const RoomRecord *record, const char *key, const SecretHash *player) {
    return (Credentials){secret_hash(&record->id, key), *player};
}

Credentials record_lasting_credentials(const RoomRecord *record, const char *key, const SecretHash *player) {
    return (Credentials){secret_hash(&record->chain.first, key), *player};
}

bool record_bans(const RoomRecord *record, const Credentials *lasting) {
    for (int i = 0; i < record->bans.count; i++)
        if (credentials_match(&record->bans.of[i], lasting))
            return true;
    return false;
}

SeatSet record_free_seats(const RoomRecord *record) {
    return game_all_seats(record->game) & ~record_seats_of(record, NULL);
}

bool record_has_two_people(const RoomRecord *record) {
    SeatSet held = record_seats_of(record, NULL);
    return held && held != record_seats_of(record, &record->seats[seat_first(held)].holder);
}

bool record_is_seeking(const RoomRecord *record) {
    return record->match_options && record->settings.listed && !record_has_next(record) &&
           record->round.end_index == record->round.first_index && record_seats_of(record, NULL) &&
           record_free_seats(record);
}

// Options that hold a level can be too long for an index, so long ones go by their hash.
char *record_pool(const Game *game, const char *match_options) {
    enum { LONGEST_IN_FULL = 256 };
    unsigned char hash[crypto_generichash_BYTES];
    char digits[2 * sizeof hash + 1];
    size_t length = strlen(match_options);
    if (length > LONGEST_IN_FULL) {
        crypto_generichash(hash, sizeof hash, (const unsigned char *)match_options, length, NULL, 0);
        match_options = sodium_bin2hex(digits, sizeof digits, hash, sizeof hash);
    }
    Buffer pool = {0};
    buffer_printf(&pool, "%s %s", game->name, match_options);
    buffer_text(&pool);
    return pool.bytes;
}

// The server plays only while a person has a seat.
int record_bot_turn(const RoomRecord *record) {
    const GameBot *bot = record->game->bot;
    const Play *play = &record->play;
    if (!bot || !bot->choose || !record_seats_of(record, NULL) || play_is_full(play))
        return -1;
    if (!play->turns)
        return bot->seat_to_act(play->state);
    SeatSet waited = play->turns->waited & play_bot_seats(play);
    return waited ? seat_first(waited) : -1;
}

// Whoever sits down after a round has ended gets no credit for it, and a finished contest keeps its names.
void record_seat(const RoomRecord *record, int seat, const Credentials *holder, const char *name,
                 StoredSeat *seats, char **names) {
    StoredSeat *stored = &seats[seat];
    bool is_over = record->play.state && play_is_over(&record->play);
    if (!stored->held)
        *stored = (StoredSeat){.held = true,
                               .has_joined = !record->game->turns,
                               .holder = *holder,
                               .first_round = record->round.number + is_over};
    if (name)
        snprintf(stored->name, NAME_SIZE, "%s", name);
    if (stored->first_round <= record->round.number && !(is_over && record->game->outcome))
        round_names_set(record->game, names, seat, stored->name);
}

void record_apply_reservations(RoomRecord *record, const StoredReservation reservations[GAME_MAX_SEATS]) {
    bool was_full = !record_free_seats(record);
    bool is_made = false;
    for (int seat = 0; seat < record->game->seats.count; seat++) {
        const StoredReservation *reservation = &reservations[seat];
        if (reservation->kind == RESERVATION_NONE)
            continue;
        record->unsaved_seats |= seat_bit(seat);
        if (record->seats[seat].held && !secret_equal(&record->seats[seat].holder.key, &reservation->key))
            continue;
        if (reservation->kind == RESERVATION_WITHDRAWN) {
            record->seats[seat] = (StoredSeat){0};
            continue;
        }
        record_seat(record, seat, &(Credentials){.key = reservation->key},
                    reservation->has_name ? reservation->name : NULL, record->seats, &record->names);
        is_made = true;
    }
    if (!is_made || was_full)
        return;
    record->expected = record_seats_of(record, NULL);
    record->unsaved_seats |= record->expected;
    for (int seat = 0; seat < record->game->seats.count; seat++)
        record->seats[seat].is_awaited = record->seats[seat].held;
}

// A seat from matching, or from before there were ids, gets its holder's id here.
bool record_apply_ties(RoomRecord *record, const StoredHolders *ties) {
    bool is_news = false;
    for (SeatSet held = record_seats_of(record, NULL); held; held &= held - 1) {
        StoredSeat *seat = &record->seats[seat_first(held)];
        for (const Credentials *tie = ties->of; tie < ties->of + ties->count; tie++)
            if (secret_equal(&tie->key, &seat->holder.key) &&
                !secret_equal(&tie->player, &seat->holder.player)) {
                seat->holder = *tie;
                is_news = true;
            }
        if (!seat->member.text[0])
            seat->member = member_id_of(&record->id, &seat->holder);
    }
    return is_news;
}

RoundTail record_tail(const RoomRecord *record) {
    RoundTail tail = {
        .round = record->round.number,
        .is_over = play_is_over(&record->play),
        .has_secret = viewers_have_secret(&record->play),
        .tick = play_tick(&record->play),
        .first_index = record->round.end_index - (int64_t)record->backlog_count,
        .entries = memory_zeroed((record->backlog_count + 1) * sizeof *tail.entries),
        .count = record->backlog_count,
    };
    for (size_t i = 0; i < tail.count; i++) {
        tail.actions.after_value = false;
        game_write_action(record->game, &record->backlog[i].action, &tail.actions);
        buffer_append(&tail.actions.text, "", 1);
    }
    const char *text = tail.actions.text.bytes;
    for (size_t i = 0; i < tail.count; i++, text += strlen(text) + 1) {
        tail.entries[i] = record->backlog[i].stored;
        tail.entries[i].action = text;
    }
    return tail;
}

void round_tail_free(RoundTail *tail) {
    free(tail->entries);
    buffer_free(&tail->actions.text);
}
