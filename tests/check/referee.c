#include "referee.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "round/outcome.h"
#include "round/replay_file.h"
#include "round/viewer.h"
#include "story.h"

static const char READS_BACK[] = "an action reads back as it was written";
static const char REFUSAL_IS_CLEAN[] = "a refusal changes nothing";
static const char REFUSAL_SAYS_WHY[] = "a refusal says why";
static const char REPLAY_IS_SAME[] = "the replay equals the live state";
static const char SEED_DECIDES[] = "the same seed and actions give the same game";
static const char OUTCOME_IS_REAL[] = "an outcome ranks real seats";
static const char SOMEBODY_IS_WAITED[] = "a seat is waited for until the end";
static const char WRITES_JSON[] = "every view, event and answer is JSON";
static const char STATUS_IS_WRITTEN[] = "a view has the status";
static const char TO_IS_A_SEAT[] = "an event's `to` names a seat";
static const char CHANGE_IS_SHOWN[] = "GAME_QUIET is only for running ticks";
static const char BOT_PLAYS[] = "the bot's action is accepted";
static const char TICKS_MOVE[] = "running ticks move on";

// Frees the text.
static json_t *parse(JsonOut *out, const char *writer) {
    json_error_t error;
    json_t *json = json_loads(buffer_text(&out->text), JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, &error);
    if (!json)
        story_break(WRITES_JSON, "%s: %s, in %s", writer, error.text, out->text.bytes);
    buffer_free(&out->text);
    return json;
}

static const char *seat_name(const Play *play, int viewer) {
    return viewer == GAME_SPECTATOR ? "a spectator" : play->game->seats.names[viewer];
}

// The seats, and then the spectator.
static int viewer_at(const Play *play, int index) {
    return index < play->game->seats.count ? viewer_of(play, seat_bit(index)) : GAME_SPECTATOR;
}

static int viewer_count(const Play *play) {
    return viewers_differ(play) ? play->game->seats.count + 1 : 1;
}

static bool has_same_bytes(const Play *one, const Play *other) {
    return memcmp(one->state, other->state, one->game->state_size) == 0;
}

static char *describe(const Play *play) {
    JsonOut out = {0};
    out_object(&out, NULL);
    out_string(&out, "status", play_status(play));
    out_int(&out, "waits_for", play_waited_seats(play));
    out_int(&out, "tick", play_tick(play));
    outcome_write(play, &out);
    for (int i = 0; i < viewer_count(play); i++)
        viewer_write_state(play, viewer_at(play, i), &out, seat_name(play, viewer_at(play, i)));
    buffer_text(&out.text);
    return out.text.bytes;
}

static void require_same_text(const char *promise, const char *what, const char *one, const char *other) {
    enum { AROUND = 60 };
    size_t at = 0;
    while (one[at] && one[at] == other[at])
        at++;
    size_t from = at > AROUND ? at - AROUND : 0;
    if (one[at] != other[at])
        story_break(promise, "%s\n    %.*s\n    %.*s", what, 2 * AROUND, one + from, 2 * AROUND,
                    other + from);
}

// Equal states may differ in their padding, so then it is what they show that counts.
static void require_same(const char *promise, const char *what, const Play *one, const Play *other) {
    if (has_same_bytes(one, other) && play_is_over(one) == play_is_over(other))
        return;
    char *texts[] = {describe(one), describe(other)};
    require_same_text(promise, what, texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
}

static void require_reason(const Fault *fault, const char *function) {
    if (fault->code == FAULT_NONE || !fault->message[0] ||
        !in_is_utf8(fault->message, strlen(fault->message)))
        story_break(REFUSAL_SAYS_WHY, "`%s` has set no fault with a message.", function);
}

const json_t *referee_view(const Referee *referee, int seat) {
    return json_array_get(referee->views, viewers_differ(&referee->play) ? (size_t)seat : 0);
}

static void write_views(Referee *referee) {
    const Play *play = &referee->play;
    json_array_clear(referee->views);
    for (int i = 0; i < viewer_count(play); i++) {
        int viewer = viewer_at(play, i);
        JsonOut out = {0};
        viewer_write_state(play, viewer, &out, NULL);
        json_t *view = parse(&out, seat_name(play, viewer));
        const char *status = play_status(play);
        if (!status || in_choice(in_field(view, "status"), &status, 1) < 0)
            story_break(STATUS_IS_WRITTEN,
                        "With a `status` in the table, `write_state` must write the same.");
        json_array_append_new(referee->views, view);
    }
}

static JsonOut open_events(void) {
    JsonOut events = {0};
    out_array(&events, NULL);
    return events;
}

// Any other text would keep the event from everybody, and a number would keep it from nobody.
static void check_receivers(const Game *game, const json_t *events) {
    if (!game->views || !game->views->hide || game->views->shows_event)
        return;
    for (size_t i = 0; i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);
        const json_t *to = in_field(event, "to");
        if (to && game_find_seat(game, in_text(to)) < 0)
            story_break(TO_IS_A_SEAT, "In %s, make it a seat's name, or give that field another key.",
                        json_dumps(event, JSON_COMPACT));
    }
}

static void check_events(const Play *play, const JsonOut *events) {
    for (int i = -1; i < (viewers_differ(play) ? viewer_count(play) : 0); i++) {
        JsonOut copy = {.after_value = events->after_value};
        buffer_append(&copy.text, events->text.bytes, events->text.length);
        if (i >= 0)
            viewer_hide_events(play, viewer_at(play, i), &copy, strlen("["));
        out_array_end(&copy);
        if (i < 0 || copy.text.length <= events->text.length) {
            json_t *list = parse(&copy, "the events");
            check_receivers(play->game, list);
            json_decref(list);
        }
        buffer_free(&copy.text);
    }
}

static void check_outcome(const Play *play) {
    GameOutcome outcome;
    if (!outcome_find(play, &outcome))
        return;
    int count = play->game->seats.count;
    bool has_ranks = false;
    bool has_first = false;
    for (int seat = 0; seat < GAME_MAX_SEATS; seat++) {
        int rank = outcome.ranks[seat];
        if (rank < 0 || rank > (seat < count ? count : 0))
            story_break(OUTCOME_IS_REAL, "ranks[%d] is %d, in a game of %d seats.", seat, rank, count);
        has_ranks |= rank > 0;
        has_first |= rank == 1;
    }
    if (!has_first && (has_ranks || (play->turns && !play->turns->stopped.cause)))
        story_break(OUTCOME_IS_REAL, "No seat has the rank 1.");
}

static void check_waiting(const Play *play) {
    const Game *game = play->game;
    if (play_is_over(play) || !(play->turns ? play->turns->has_begun : game->seat_to_move != NULL))
        return;
    SeatSet waited = play->turns ? game->turns->waits_for(play->state) : play_waited_seats(play);
    if (!waited || (waited & ~game_all_seats(game)))
        story_break(SOMEBODY_IS_WAITED, "The round is not over, and the set of seats is 0x%x.", waited);
}

static void check_state(Referee *referee) {
    const Play *play = &referee->play;
    check_waiting(play);
    check_outcome(play);
    write_views(referee);
    play_free(&referee->before);
    referee->before = play_copy(play);
}

static void check_fields(void (*write)(const void *state, JsonOut *out), const void *state,
                         const char *writer) {
    JsonOut out = {0};
    out_object(&out, NULL);
    write(state, &out);
    out_object_end(&out);
    json_decref(parse(&out, writer));
}

static void write_choices(const void *game, JsonOut *out) {
    ((const Game *)game)->write_choices(out);
}

static void write_end(const void *play, JsonOut *out) {
    outcome_write(play, out);
}

void referee_check_choices(const Game *game) {
    if (game->write_choices)
        check_fields(write_choices, game, "write_choices");
}

void referee_start(Referee *referee, const Game *game, const GameSetup *setup) {
    char *options = memory_checked(json_dumps(setup->options, JSON_COMPACT));
    story_try("the start of round %d", setup->round);
    *referee =
        (Referee){.play = play_start(game, setup), .twin = play_start(game, setup), .views = json_array()};
    referee->shown_tick = play_tick(&referee->play);
    check_state(referee);
    require_same(SEED_DECIDES, "Two starts differ:", &referee->play, &referee->twin);
    replay_file_begin(&referee->file,
                      &(ReplayHead){game, setup->round, setup->rules, options, setup->seed, 0, "{}"});
    free(options);
    story_keep();
}

static void note_try(const Play *play, const char *verb, int viewer, const json_t *json) {
    char *text = memory_checked(json_dumps(json, JSON_COMPACT));
    story_try("%s%s: %s", seat_name(play, viewer), verb, text);
    free(text);
}

bool referee_read(const Referee *referee, const json_t *json, int seat, GameAction *action, Fault *fault) {
    note_try(&referee->play, "", seat, json);
    *fault = (Fault){0};
    if (game_read_action(referee->play.game, json, action, fault))
        return true;
    require_reason(fault, "read_action");
    return false;
}

// The caller frees it.
static char *write_action(const Game *game, const GameAction *action) {
    JsonOut out = {0};
    game_write_action(game, action, &out);
    buffer_text(&out.text);
    return out.text.bytes;
}

static GameAction read_back(const Game *game, const char *text) {
    json_t *json = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    GameAction action;
    Fault fault = {.message = "It is not JSON, or has a field twice."};
    if (!json || !game_read_logged_action(game, json, &action, &fault))
        story_break(READS_BACK, "It is written as %s, which cannot be read: %s", text, fault.message);
    char *again = write_action(game, &action);
    require_same_text(READS_BACK, "It is written as the first, which reads as the second:", text, again);
    free(again);
    json_decref(json);
    return action;
}

static void check_repeat(Referee *referee, const GameAction *action, int seat, JsonOut *events) {
    JsonOut again = open_events();
    play_apply(&referee->before, action, seat, &again, &(Fault){0});
    play_finish(&referee->before, &again);
    require_same(SEED_DECIDES, "Done twice from one state, it gives:", &referee->play, &referee->before);
    require_same_text(SEED_DECIDES, "Done twice from one state, its events are:", buffer_text(&events->text),
                      buffer_text(&again.text));
    buffer_free(&again.text);
}

static void log_action(Referee *referee, const GameAction *action, int seat, int64_t tick) {
    const Game *game = referee->play.game;
    char *text = write_action(game, action);
    GameAction logged = read_back(game, text);
    const char *promise =
        memcmp(logged.detail, action->detail, sizeof logged.detail) ? READS_BACK : REPLAY_IS_SAME;
    PlayEntry entry = {.tick = tick, .seat = game->seats.names[seat], .action = text};
    if (play_stored(&referee->twin, &entry, NULL) == GAME_REFUSED)
        story_break(promise, "It is logged as %s, and refused from there.", text);
    play_finish(&referee->twin, NULL);
    require_same(promise, "The live state, and that from the log, where `events` is NULL:", &referee->play,
                 &referee->twin);
    replay_file_add(&referee->file, &entry);
    free(text);
}

static void check_unchanged(const Referee *referee, GameEffect effect, const Fault *fault) {
    const char *name = effect == GAME_REFUSED ? "GAME_REFUSED" : "GAME_IGNORED";
    const unsigned char *now = referee->play.state;
    const unsigned char *before = referee->before.state;
    if (!has_same_bytes(&referee->play, &referee->before)) {
        size_t at = 0;
        while (now[at] == before[at])
            at++;
        story_break(REFUSAL_IS_CLEAN, "`apply` gave %s, but byte %zu of the state went from %d to %d.", name,
                    at, before[at], now[at]);
    }
    if (effect == GAME_REFUSED)
        require_reason(fault, "apply");
}

GameEffect referee_act(Referee *referee, const GameAction *action, int seat, Fault *fault) {
    Play *play = &referee->play;
    const Play *before = &referee->before;
    JsonOut events = open_events();
    *fault = (Fault){0};
    GameEffect effect = play_apply(play, action, seat, &events, fault);
    if (effect == GAME_REFUSED || effect == GAME_IGNORED) {
        check_unchanged(referee, effect, fault);
        buffer_free(&events.text);
        return effect;
    }
    if (effect == GAME_QUIET && !play_is_running(before))
        story_break(CHANGE_IS_SHOWN, "A room would drop this action. Return GAME_SHOWN.");
    int64_t tick = play_tick(before);
    play_finish(play, &events);
    check_events(play, &events);
    check_repeat(referee, action, seat, &events);
    check_state(referee);
    log_action(referee, action, seat, tick);
    if (effect == GAME_SHOWN)
        referee->shown_tick = play_tick(play);
    buffer_free(&events.text);
    story_keep();
    return effect;
}

GameEffect referee_act_unread(Referee *referee, const GameAction *action, int seat) {
    char *text = write_action(referee->play.game, action);
    story_try("%s: %s", seat_name(&referee->play, seat), text);
    free(text);
    return referee_act(referee, action, seat, &(Fault){0});
}

void referee_let_bot_act(Referee *referee, int seat) {
    story_try("the bot chooses for %s", seat_name(&referee->play, seat));
    Play seen = viewer_copy(&referee->play, seat);
    GameAction action = seen.game->bot->choose(seen.state, seat);
    play_free(&seen);
    if (referee_act_unread(referee, &action, seat) != GAME_SHOWN)
        story_break(BOT_PLAYS, "A room would wait for it for ever.");
}

// From stop to stop, as a room does. The twin takes them in one run.
void referee_run_ticks(Referee *referee, int64_t count) {
    Play *play = &referee->play;
    int64_t until = play_tick(play) + count;
    story_try("the ticks run to %lld", (long long)until);
    while (play_is_ticking(play) && play_next_stop(play, referee->shown_tick) <= until) {
        int64_t from = play_tick(play);
        JsonOut events = open_events();
        if (play_run_to_stop(play, referee->shown_tick, &events))
            referee->shown_tick = play_tick(play);
        if (play_is_ticking(play) && play_tick(play) <= from)
            story_break(TICKS_MOVE, "`advance` has stayed at tick %lld.", (long long)from);
        if (events.after_value)
            check_events(play, &events);
        buffer_free(&events.text);
    }
    play_run_until(play, until);
    play_run_until(&referee->twin, until);
    check_state(referee);
    require_same(REPLAY_IS_SAME, "The live state, and that of one run where `events` is NULL:", play,
                 &referee->twin);
    story_keep();
}

void referee_ask(const Referee *referee, const json_t *query, int viewer) {
    note_try(&referee->play, " asks", viewer, query);
    JsonOut out = {0};
    Fault fault = {0};
    out_object(&out, NULL);
    if (viewer_answer(&referee->play, viewer, query, &out, &fault)) {
        out_object_end(&out);
        json_decref(parse(&out, "answer"));
    } else {
        require_reason(&fault, "answer");
    }
    buffer_free(&out.text);
}

void referee_end(Referee *referee) {
    const Play *play = &referee->play;
    story_try("the end, and the replay file");
    check_fields(write_end, play, "the outcome");
    if (play->game->write_review && play_is_over(play))
        check_fields(play->game->write_review, play->state, "write_review");
    replay_file_end(&referee->file, play_tick(play));
    Play replayed;
    Fault fault;
    if (!replay_file_play(referee->file.text.bytes, referee->file.text.length, &replayed, &fault))
        story_break(REPLAY_IS_SAME, "The replay file is refused: %s", fault.message);
    require_same(REPLAY_IS_SAME, "The live state, and that of the replay file:", play, &replayed);
    play_free(&replayed);
    play_free(&referee->play);
    play_free(&referee->before);
    play_free(&referee->twin);
    buffer_free(&referee->file.text);
    json_decref(referee->views);
}
