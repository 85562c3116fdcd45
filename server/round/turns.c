#include "round/turns.h"

#include <string.h>

#include "base/date.h"

Turns turns_start(const Game *game, const json_t *options) {
    Turns turns = {.clock = game_clock(game, options)};
    for (int seat = 0; seat < game->seats.count; seat++)
        turns.left_ms[seat] = (int64_t)turns.clock.base_s * SECOND_MS;
    return turns;
}

static int64_t left_after(const Turns *turns, int seat, int64_t spent_ms) {
    return later(turns->left_ms[seat] - (turns->waited & seat_bit(seat) ? spent_ms : 0), 0);
}

void turns_pass_time(Turns *turns, int64_t now_ms, int64_t spent_ms) {
    turns->now_ms = now_ms;
    for (int seat = 0; seat < GAME_MAX_SEATS; seat++)
        turns->left_ms[seat] = left_after(turns, seat, spent_ms);
}

// After the game has changed. `actor` is empty or one seat.
static void follow_game(Turns *turns, const TurnsAction *act, SeatSet actor) {
    SeatSet before = turns->waited;
    turns->waited = game_is_over(act->game, act->state)
                        ? 0
                        : act->game->turns->waits_for(act->state) & game_all_seats(act->game);
    for (int seat = 0; seat < act->game->seats.count; seat++) {
        if (before & ~turns->waited & seat_bit(seat))
            turns->left_ms[seat] += (int64_t)turns->clock.increment_s * SECOND_MS;
        if ((~before | actor) & seat_bit(seat))
            turns->waited_since_ms[seat] = turns->now_ms;
    }
}

static void begin(Turns *turns, const TurnsAction *act) {
    turns->has_begun = true;
    if (act->game->turns->begin)
        act->game->turns->begin(act->state, act->events);
    follow_game(turns, act, 0);
}

static GameOutcome with_losers(const Game *game, SeatSet losers, const char *cause) {
    GameOutcome outcome = {.cause = cause};
    int last = 1 + __builtin_popcount(game_all_seats(game) & ~losers);
    for (int seat = 0; seat < game->seats.count; seat++)
        outcome.ranks[seat] = losers & seat_bit(seat) ? last : 1;
    return outcome;
}

// Nobody wins against one who never played, and nobody is left to win if all are gone.
static GameOutcome with_absent(const TurnsAction *act, const char *cause) {
    SeatSet gone = game_action_seats(act->action) ? game_action_seats(act->action) : seat_bit(act->seat);
    bool is_called_off = (gone & ~act->acted) || gone == game_all_seats(act->game);
    return is_called_off ? (GameOutcome){.cause = cause} : with_losers(act->game, gone, cause);
}

static GameOutcome outcome_of(const TurnsAction *act) {
    switch (act->action->kind) {
    case GAME_RESIGN:
        return with_losers(act->game, seat_bit(act->seat), "resigned");
    case GAME_DRAW:
        return with_losers(act->game, 0, "agreed");
    case GAME_LEAVE:
        return with_absent(act, "left");
    default:
        return with_absent(act, "timeout");
    }
}

static void stop(Turns *turns, const TurnsAction *act) {
    turns->stopped = outcome_of(act);
    turns->waited = 0;
    if (act->game->turns->stop)
        act->game->turns->stop(act->state, act->events);
}

GameEffect turns_apply(Turns *turns, const TurnsAction *act, Fault *fault) {
    int kind = act->action->kind;
    if (kind == GAME_BEGIN && turns->has_begun) {
        fault_set(fault, FAULT_ILLEGAL_MOVE, "round_on", "The round has already begun.");
        return GAME_REFUSED;
    }
    if (!turns->has_begun)
        begin(turns, act);
    if (kind < 0) {
        if (kind != GAME_BEGIN)
            stop(turns, act);
        return GAME_SHOWN;
    }
    if (!(turns->waited & seat_bit(act->seat)) && !act->game->turns->hears_any_seat) {
        fault_set(fault, FAULT_NOT_YOUR_TURN, NULL, "The game does not wait for that seat.");
        return GAME_REFUSED;
    }
    GameEffect effect = game_apply(act->game, act->state, act->action, act->seat, act->events, fault);
    if (effect == GAME_SHOWN)
        follow_game(turns, act, seat_bit(act->seat));
    return effect;
}

int64_t turns_least_left_ms(const Turns *turns) {
    int64_t least = NEVER;
    for (SeatSet rest = turns->clock.base_s ? turns->waited : 0; rest; rest &= rest - 1)
        least = earlier(least, turns->left_ms[seat_first(rest)]);
    return least;
}

SeatSet turns_first_out(const Turns *turns) {
    int64_t least = turns_least_left_ms(turns);
    SeatSet seats = 0;
    for (int seat = 0; seat < GAME_MAX_SEATS; seat++)
        seats |= turns->left_ms[seat] == least ? seat_bit(seat) : 0;
    return seats & turns->waited;
}

void turns_write_clock(const Turns *turns, const Game *game, int64_t spent_ms, bool do_run, JsonOut *out,
                       const char *key) {
    out_object(out, key);
    out_object(out, "left_ms");
    for (int seat = 0; seat < game->seats.count; seat++)
        out_int(out, game->seats.names[seat], left_after(turns, seat, spent_ms));
    out_object_end(out);
    game_write_seats(game, do_run ? turns->waited : 0, out, "running");
    out_object_end(out);
}

void turns_read_clock(Turns *turns, const Game *game, const char *text) {
    json_t *clock = in_parse(text, strlen(text), NULL);
    const json_t *left = in_field(clock, "left_ms");
    for (int seat = 0; seat < game->seats.count; seat++)
        turns->left_ms[seat] = json_integer_value(in_field(left, game->seats.names[seat]));
    json_decref(clock);
}
