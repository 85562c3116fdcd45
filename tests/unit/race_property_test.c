// Seeded races in which anything may happen, played as a room plays them. Beside each person, solo Driller is
// given the same steers at the same ticks.
#include <criterion/criterion.h>
#include <string.h>

#include "base/memory.h"
#include "driller_players.h"
#include "games/driller/driller_view.h"
#include "games/race/race_game.h"
#include "games/race/race_view.h"
#include "round/frames.h"
#include "round/replay_file.h"
#include "round/viewer.h"

enum { RACES = 40, LONGEST_WAIT = 6 };

typedef struct {
    DrillerState state;
    bool is_compared; // until the racer's first death, finish or resignation
    DrillerDirection held_in_countdown;
    JsonOut events;
    JsonOut race_events; // as that seat is sent them
} Solo;

typedef struct {
    Random random;
    char options[64];
    GameSetup setup;
    Play play;
    const RaceState *race;
    SeatSet people;
    Solo solos[RACE_SEATS];
    JsonOut file;
    JsonOut events; // since the last update, in an open array
    json_t *updates;
    int64_t shown_tick;
} Trial;

static json_t *parse(JsonOut *out) {
    json_t *json = in_parse(out->text.bytes, out->text.length, NULL);
    cr_assert_not_null(json, "%s", buffer_text(&out->text));
    buffer_free(&out->text);
    *out = (JsonOut){0};
    return json;
}

static json_t *view_of(const Play *play, int viewer) {
    JsonOut out = {0};
    viewer_write_state(play, viewer, &out, NULL);
    return parse(&out);
}

static void assert_same(json_t *one, json_t *other, const Trial *trial, const char *what) {
    if (!json_equal(one, other))
        cr_assert_fail("%s, seed %u, tick %d:\n%s\n%s", what, (unsigned)trial->setup.seed, trial->race->tick,
                       json_dumps(one, JSON_COMPACT), json_dumps(other, JSON_COMPACT));
    json_decref(one);
    json_decref(other);
}

static void pass_on_own_events(Trial *trial, int seat) {
    JsonOut own = {0};
    buffer_append(&own.text, trial->events.text.bytes, trial->events.text.length);
    viewer_hide_events(&trial->play, seat, &own, 1);
    if (own.text.length > 1)
        out_json(&trial->solos[seat].race_events, NULL, buffer_text(&own.text) + 1);
    buffer_free(&own.text);
}

static void send_update(Trial *trial) {
    for (SeatSet rest = trial->people; rest; rest &= rest - 1)
        pass_on_own_events(trial, seat_first(rest));
    out_array_end(&trial->events);
    json_t *events = parse(&trial->events);
    json_int_t oldest = json_integer_value(in_field(json_array_get(events, 0), "tick"));
    if (json_array_size(events) > 0 && oldest < trial->race->tick - LONGEST_WAIT)
        cr_assert_fail("an event of tick %lld waited until %d", oldest, trial->race->tick);
    json_array_append_new(trial->updates, json_pack("{soso}", "events", events, "state",
                                                    view_of(&trial->play, GAME_SPECTATOR)));
    out_array(&trial->events, NULL);
    trial->shown_tick = trial->race->tick;
}

static void act(Trial *trial, int seat, GameAction action) {
    GameEffect effect = play_apply(&trial->play, &action, seat, &trial->events, &(Fault){0});
    if (effect == GAME_SHOWN)
        send_update(trial);
    if (effect != GAME_SHOWN && effect != GAME_QUIET)
        return;
    JsonOut text = {0};
    game_write_action(&RACE_GAME, &action, &text);
    replay_file_add(&trial->file, &(PlayEntry){.tick = trial->race->tick,
                                               .seat = RACE_SEAT_NAMES[seat],
                                               .action = buffer_text(&text.text)});
    buffer_free(&text.text);
}

static void steer(Trial *trial, int seat, DrillerDirection direction) {
    GameAction action = {.kind = 1, .detail = {direction}};
    cr_assert_str_eq(game_action_name(&RACE_GAME, action.kind), "steer");
    act(trial, seat, action);
    trial->solos[seat].held_in_countdown = direction;
    driller_steer(&trial->solos[seat].state, direction);
}

static void steer_at_random(Trial *trial) {
    int seat = random_below(&trial->random, __builtin_popcount(trial->people));
    int roll = random_below(&trial->random, 9);
    if (trial->solos[seat].is_compared || random_below(&trial->random, 2))
        steer(trial, seat, roll > DRILLER_NO_DIRECTION ? DRILLER_DOWN : roll);
}

static void count_down(Trial *trial) {
    act(trial, 0, game_server_action(GAME_BEGIN, trial->people));
    for (int seat = 0; seat < RACE_SEATS; seat++)
        trial->solos[seat].held_in_countdown = DRILLER_NO_DIRECTION;
    for (int count = random_below(&trial->random, 6); count > 0; count--)
        steer_at_random(trial);
    act(trial, 0, game_server_action(GAME_GO, 0));
    for (Solo *solo = trial->solos; solo < trial->solos + RACE_SEATS; solo++) {
        driller_resume(&solo->state);
        driller_steer(&solo->state, solo->held_in_countdown);
    }
}

static void disturb(Trial *trial) {
    int seat = random_below(&trial->random, __builtin_popcount(trial->people));
    int roll = random_below(&trial->random, 600);
    if (roll < 2) {
        act(trial, seat, game_server_action(roll ? GAME_LEAVE : GAME_RESIGN, roll ? seat_bit(seat) : 0));
        trial->solos[seat].is_compared = false;
    } else if (roll < 6) {
        act(trial, 0, game_server_action(GAME_PAUSE, 0));
        for (int each = 0; each < RACE_SEATS; each++)
            driller_pause(&trial->solos[each].state);
        steer_at_random(trial);
        count_down(trial);
    } else if (roll < 20) {
        act(trial, seat, game_server_action(GAME_LET_GO, seat_bit(seat)));
        driller_steer(&trial->solos[seat].state, DRILLER_NO_DIRECTION);
    } else
        steer_at_random(trial);
}

// The solo game runs every tick, and skips none. True if the shafts were compared.
static bool follow(Trial *trial, int seat) {
    Solo *solo = &trial->solos[seat];
    while (solo->is_compared && solo->state.tick < trial->race->tick) {
        DrillerTick happened;
        driller_run_tick(&solo->state, &happened);
        solo->is_compared = !happened.died && solo->state.stage <= trial->race->stages;
        if (solo->is_compared)
            driller_write_events(&(DrillerReport){&solo->state, RACE_SEAT_NAMES[seat], &solo->events},
                                 &happened);
    }
    if (!solo->is_compared || trial->race->status == RACE_OVER)
        return false;
    JsonOut out = {0};
    out_object(&out, NULL);
    driller_write_state(&solo->state, &out);
    out_object_end(&out);
    json_t *expected = parse(&out);
    json_object_set_new(expected, "stages", json_integer(trial->race->stages));
    json_t *view = view_of(&trial->play, seat);
    assert_same(json_incref(in_field(json_array_get(in_field(view, "racers"), seat), "shaft")), expected,
                trial, "the shaft is not the solo game's");
    json_decref(view);
    return true;
}

// The solo game's are the beginning of the racer's own.
static void check_events(Trial *trial, Solo *solo) {
    out_array_end(&solo->events);
    out_array_end(&solo->race_events);
    json_t *expected = parse(&solo->events);
    json_t *sent = parse(&solo->race_events);
    json_t *own = json_array();
    for (size_t i = 0; i < json_array_size(sent) && json_array_size(own) < json_array_size(expected); i++)
        if (in_field(json_array_get(sent, i), "seat"))
            json_array_append(own, json_array_get(sent, i));
    json_decref(sent);
    assert_same(own, expected, trial, "the events are not the solo game's");
}

static Play start_play(const Trial *trial) {
    Play play;
    cr_assert(play_start_stored(&play, "race", trial->options, trial->setup));
    return play;
}

static void add_page(const Trial *trial, const json_t *log, json_t *frames, json_int_t *from) {
    FramePage page = {.play = start_play(trial), .from = *from};
    out_object(&page.out, NULL);
    frames_begin(&page);
    for (size_t i = 0; i < json_array_size(log) && !page.is_full; i++) {
        const json_t *entry = json_array_get(log, i);
        char *action = json_dumps(in_field(entry, "action"), 0);
        cr_assert(frames_add(&page, &(PlayEntry){.tick = json_integer_value(in_field(entry, "tick")),
                                                 .seat = in_text(in_field(entry, "seat")),
                                                 .action = action}));
        free(action);
    }
    frames_end(&page, trial->race->tick);
    json_t *written = parse(&page.out);
    json_array_extend(frames, in_field(written, "frames"));
    *from = json_integer_value(in_field(written, "next"));
    json_decref(written);
    frames_free(&page);
}

static void check_frames(Trial *trial, const json_t *log) {
    json_t *frames = json_array();
    json_int_t from = 1;
    while (from)
        add_page(trial, log, frames, &from);
    cr_assert_eq(json_array_size(frames), json_array_size(trial->updates));
    for (size_t i = 0; i < json_array_size(frames); i++) {
        const json_t *frame = json_array_get(frames, i);
        assert_same(
            json_pack("{sOsO}", "events", in_field(frame, "events"), "state", in_field(frame, "state")),
            json_incref(json_array_get(trial->updates, i)), trial, "a frame is not its update");
    }
    json_decref(frames);
}

static void check_replay(Trial *trial, bool with_frames) {
    replay_file_end(&trial->file, trial->race->tick);
    Play replayed;
    Fault fault = {0};
    cr_assert(replay_file_play(trial->file.text.bytes, trial->file.text.length, &replayed, &fault), "%s",
              fault.message);
    assert_same(view_of(&replayed, GAME_SPECTATOR), view_of(&trial->play, GAME_SPECTATOR), trial,
                "the replay is not the race");
    play_free(&replayed);
    json_t *file = parse(&trial->file);
    if (with_frames)
        check_frames(trial, in_field(file, "log"));
    json_decref(file);
}

static void begin_trial(Trial *trial, uint32_t seed) {
    *trial =
        (Trial){.random = {seed}, .setup = {.seed = seed, .rules = 1, .round = 1}, .updates = json_array()};
    int bots = (int)seed % RACE_SEATS;
    int people = bots ? 1 + random_below(&trial->random, RACE_SEATS - bots) : RACE_SEATS;
    snprintf(trial->options, sizeof trial->options, "{\"stages\":%u,\"bots\":%d}", 1 + seed % 3, bots);
    trial->play = start_play(trial);
    trial->race = trial->play.state;
    trial->people = seat_bit(people) - 1;
    replay_file_begin(&trial->file, &(ReplayHead){.game = &RACE_GAME,
                                                  .rules = 1,
                                                  .options = trial->options,
                                                  .seed = seed,
                                                  .round = 1,
                                                  .names = "{}"});
    out_array(&trial->events, NULL);
    for (int seat = 0; seat < RACE_SEATS; seat++) {
        trial->solos[seat] = (Solo){.state = driller_start(seed), .is_compared = seat < people};
        out_array(&trial->solos[seat].events, NULL);
        out_array(&trial->solos[seat].race_events, NULL);
    }
}

static void end_trial(Trial *trial, bool with_frames) {
    for (int seat = 0; seat < RACE_SEATS; seat++)
        check_events(trial, &trial->solos[seat]);
    check_replay(trial, with_frames);
    json_decref(trial->updates);
    buffer_free(&trial->events.text);
    play_free(&trial->play);
    free(trial);
}

static void run_ticks(Trial *trial, int64_t until) {
    Play *play = &trial->play;
    while (play_is_running(play) && play_next_stop(play, trial->shown_tick) <= until) {
        bool may_end = RACE_GAME.ticks->may_end_by(play->state, play_next_stop(play, trial->shown_tick));
        if (play_run_to_stop(play, trial->shown_tick, &trial->events))
            send_update(trial);
        if (play_is_over(play))
            cr_assert(may_end, "seed %u ends unforeseen", (unsigned)trial->setup.seed);
    }
    play_run_until(play, until);
}

// Gives the number of times that a shaft was compared.
static int run_trial(uint32_t seed, bool with_frames) {
    int compared = 0;
    Trial *trial = memory_zeroed(sizeof *trial);
    begin_trial(trial, seed);
    count_down(trial);
    while (!play_is_over(&trial->play)) {
        bool is_anyone_compared = false;
        run_ticks(trial, trial->race->tick + random_below(&trial->random, 12));
        for (int seat = 0; seat < RACE_SEATS; seat++) {
            compared += follow(trial, seat);
            is_anyone_compared |= trial->solos[seat].is_compared;
        }
        if (is_anyone_compared || random_below(&trial->random, 200) > 0)
            disturb(trial);
        else
            act(trial, 0, game_server_action(GAME_LEAVE, trial->people));
    }
    end_trial(trial, with_frames);
    return compared;
}

Test(race_property, a_shaft_is_the_solo_game_until_a_death_and_a_race_is_its_replay) {
    int compared = 0;
    for (uint32_t seed = 0; seed < RACES; seed++)
        compared += run_trial(seed, seed < RACE_SEATS + 1);
    cr_expect_gt(compared, 100 * RACES);
}

// Random steers seldom live that long.
Test(race_property, a_careful_racer_has_the_solo_game_from_stage_to_stage) {
    int finishes = 0;
    for (uint32_t seed = 0; seed < RACE_SEATS * 2; seed++) {
        Trial *trial = memory_zeroed(sizeof *trial);
        begin_trial(trial, seed);
        count_down(trial);
        Solo *solo = &trial->solos[0];
        DrillerHand hand = driller_hand(&DRILLER_SPRINTER, &solo->state);
        while (solo->is_compared && !play_is_over(&trial->play)) {
            DrillerDirection tap = driller_hand_tap(&hand, &solo->state);
            if (tap != DRILLER_NO_DIRECTION || solo->state.tick == 0) {
                steer(trial, 0, tap);
                steer(trial, 0, DRILLER_NO_DIRECTION);
            }
            run_ticks(trial, trial->race->tick + 1);
            follow(trial, 0);
        }
        finishes += trial->race->racers[0].shaft.status == DRILLER_WON && trial->race->stages > 1;
        run_ticks(trial, trial->race->tick + RACE_LAST_CALL_TICKS);
        act(trial, 0, game_server_action(GAME_LEAVE, trial->people));
        end_trial(trial, false);
    }
    cr_expect_geq(finishes, 3);
}
