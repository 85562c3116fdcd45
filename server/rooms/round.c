// The record that begins a round, and its players' names.
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "rooms/internal.h"

char *round_names_text(const Game *game, const RoundNames *names) {
    JsonOut out = {0};
    out_object(&out, NULL);
    for (int seat = 0; seat < game->seats.count; seat++)
        out_string(&out, game->seats.names[seat], names->of_seat[seat]);
    out_object_end(&out);
    buffer_text(&out.text);
    return out.text.bytes;
}

RoundNames round_names_read(const Game *game, const char *text) {
    RoundNames names = {0};
    json_t *object = in_parse(text, strlen(text), NULL);
    for (int seat = 0; seat < game->seats.count; seat++) {
        const char *name = in_text(in_field(object, game->seats.names[seat]));
        snprintf(names.of_seat[seat], NAME_SIZE, "%s", name ? name : "");
    }
    json_decref(object);
    return names;
}

static RoundNames names_at_start(const Play *play, const StoredSeat seats[GAME_MAX_SEATS]) {
    RoundNames names = {0};
    SeatSet bots = play_bot_seats(play);
    for (int seat = 0; seat < play->game->seats.count; seat++)
        snprintf(names.of_seat[seat], NAME_SIZE, "%s", bots & seat_bit(seat) ? BOT_NAME : seats[seat].name);
    return names;
}

NewRound round_begin(const Hall *hall, const Game *game, const json_t *options,
                     const StoredSeat seats[GAME_MAX_SEATS]) {
    NewRound round = {.stored = {.number = 1, .rules = game->rules, .started_ms = clock_date(hall->clock)}};
    if (!game_read_seed(options, &round.stored.seed) &&
        !(game->choose_seed && game->choose_seed(options, round.stored.started_ms, &round.stored.seed)))
        round.stored.seed = randombytes_random();
    round.play = play_start(game, options, round.stored.seed, game->rules);
    round.stored.progress.tick = play_tick(&round.play);
    round.names = names_at_start(&round.play, seats);
    round.stored.names = round_names_text(game, &round.names);
    return round;
}

json_t *round_options(const Room *room) {
    return in_parse(room->record.options, strlen(room->record.options), NULL);
}

void round_free(NewRound *round) {
    stored_round_free(&round->stored);
    play_free(&round->play);
}

BoardName hall_board_name(const Game *game, int rules, const char *board) {
    BoardName name;
    snprintf(name.text, sizeof name.text, "%s/%d/%s", game->name, rules, board);
    return name;
}

bool round_result(const Room *room, const Play *play, StoredResult *stored) {
    const RoomRecord *record = &room->record;
    const GameBoards *boards = record->game->boards;
    GameResult result = {0};
    if (!boards || !play_is_over(play) || play_is_over(&record->play))
        return false;
    json_t *options = round_options(room);
    bool counts = boards->result(play->state, options, record->seed, &result);
    json_decref(options);
    if (!counts)
        return false;
    *stored = (StoredResult){
        .board = hall_board_name(record->game, record->rules, result.board),
        .score = result.score,
        .demerit = boards->is_less_better ? result.score : -result.score,
        .tie_break = result.tie_break,
        .ended_ms = clock_date(room->hall->clock),
    };
    return true;
}
