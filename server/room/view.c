#include "room/view.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "round/viewer.h"

int64_t view_spent_ms(const RoomView *view) {
    if (view->clocks_stand)
        return 0;
    int64_t passed = later(clock_now(view->clock) - view->clocks_since, 0);
    return earlier(passed, turns_least_left_ms(view->record.play.turns));
}

ChatMode view_chat_mode(const RoomView *view) {
    return limits.forbids_chat ? CHAT_NONE : view->record.settings.chat;
}

// In a crowd, the list would be most of what the room sends.
const char *view_guests(const RoomView *view, SeatSet seats) {
    return view->guests && (seats || view->spectators <= CROWD_SPECTATORS) ? view->guests : "[]";
}

bool view_is_in_lobby(const RoomView *view) {
    return view->record.settings.listed && view->online;
}

void view_write_seats(const RoomView *view, SeatSet seats, JsonOut *out) {
    game_write_seats(view->record.game, seats, out, "seats");
}

static void write_holders(const RoomView *view, JsonOut *out) {
    const RoomRecord *record = &view->record;
    SeatSet bots = play_bot_seats(&record->play);
    out_object(out, "seats");
    for (int seat = 0; seat < record->game->seats.count; seat++) {
        const char *seat_name = record->game->seats.names[seat];
        bool is_bot = bots & seat_bit(seat);
        if (!is_bot && !record->seats[seat].held) {
            out_null(out, seat_name);
            continue;
        }
        out_object(out, seat_name);
        if (!is_bot)
            out_string(out, "member", record->seats[seat].member.text);
        out_string(out, "name", is_bot ? BOT_NAME : record->seats[seat].name);
        out_bool(out, "online", is_bot || (view->online & seat_bit(seat)));
        out_bool(out, "bot", is_bot);
        out_object_end(out);
    }
    out_object_end(out);
}

static void write_offer(const RoomView *view, JsonOut *out) {
    if (!view->offer.is_open) {
        out_null(out, "offer");
        return;
    }
    out_object(out, "offer");
    out_string(out, "kind", game_action_name(view->record.game, view->offer.kind));
    out_string(out, "by", view->record.game->seats.names[view->offer.by]);
    if (view->record.game->seats.count > 2)
        game_write_seats(view->record.game, view->offer.agreed, out, "agreed");
    out_object_end(out);
}

void view_write_members(const RoomView *view, const char *guests, JsonOut *out) {
    out_object(out, "members");
    write_holders(view, out);
    out_int(out, "spectators", view->spectators);
    if (guests)
        out_json(out, "guests", guests);
    write_offer(view, out);
    out_string(out, "chat", CHAT_MODE_NAMES[view_chat_mode(view)]);
    out_bool(out, "listed", view->record.settings.listed);
    out_object_end(out);
}

static void write_heading(const RoomRecord *record, JsonOut *out) {
    out_string(out, "room", record->id.text);
    out_string(out, "game", record->game->name);
    if (record->has_invite)
        out_bool(out, "needs_invite", true);
}

// A seed would give away a bot's secret. Only a level makes options long, and parsing a page of those is
// slow.
static void write_chosen_options(const RoomRecord *record, JsonOut *out) {
    enum { LONGEST_WITHOUT_LEVEL = 256 };
    size_t length = strlen(record->options);
    json_t *options = length <= LONGEST_WITHOUT_LEVEL ? in_parse(record->options, length, NULL) : NULL;
    json_object_del(options, "seed");
    json_object_del(options, "bot"); // `members` shows it
    if (json_object_size(options) > 0 && !game_has_level(record->game, options)) {
        char *text = memory_checked(json_dumps(options, JSON_COMPACT));
        out_json(out, "options", text);
        free(text);
    }
    json_decref(options);
}

void view_write_lobby_entry(const RoomView *view, JsonOut *out) {
    out_object(out, NULL);
    write_heading(&view->record, out);
    write_chosen_options(&view->record, out);
    out_string(out, "status", play_status(&view->record.play));
    out_bool(out, "over", play_is_over(&view->record.play));
    view_write_members(view, NULL, out);
    out_object_end(out);
}

void view_write_score_and_clock(const RoomView *view, JsonOut *out) {
    const RoomRecord *record = &view->record;
    if (record->game->outcome)
        score_write(&record->score, record->game, out, "score");
    if (play_has_clock(&record->play))
        turns_write_clock(record->play.turns, record->game, view_spent_ms(view), !view->clocks_stand, out,
                          "clock");
}

void view_write_round(const RoomView *view, int viewer, JsonOut *out) {
    const RoomRecord *record = &view->record;
    const Play *play = &record->play;
    out_int(out, "round", record->round.number);
    viewer_write_state(play, viewer, out, "state");
    if (outcome_write(play, out))
        out_json(out, "names", record->names);
    if (play->turns) {
        out_bool(out, "begun", play->turns->has_begun);
        game_write_seats(play->game, play->turns->waited, out, "waits_for");
    }
    if (play_is_counting_down(play))
        out_int(out, "countdown_ms", later(view->countdown_until - clock_now(view->clock), 0));
    view_write_score_and_clock(view, out);
}

void view_write_summary(const RoomView *view, SeatSet seats, JsonOut *out) {
    const RoomRecord *record = &view->record;
    write_heading(record, out);
    out_int(out, "seq", record->seq);
    view_write_round(view, viewer_of(&record->play, seats), out);
    if (play_has_clock(&record->play)) {
        out_object(out, "time_control");
        out_int(out, "base_s", record->play.turns->clock.base_s);
        out_int(out, "increment_s", record->play.turns->clock.increment_s);
        out_object_end(out);
    }
    view_write_members(view, view_guests(view, seats), out);
}

void view_write_receipt(const RoomView *view, JsonOut *out) {
    out_int(out, "seq", view->record.seq);
    if (view->record.game->ticks)
        out_int(out, "tick", play_tick(&view->record.play));
}

bool view_write_answer(const RoomView *view, SeatSet seats, const json_t *query, JsonOut *out, Fault *fault) {
    const Play *play = &view->record.play;
    out_object(out, "result");
    bool is_answered = viewer_answer(play, viewer_of(play, seats), query, out, fault);
    out_object_end(out);
    return is_answered;
}
