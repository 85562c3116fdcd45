// A contest of three seats in a room by itself: what Duel cannot show, and commits that go wrong.
#include <criterion/criterion.h>

#include "room_rig.h"
#include "round/frames.h"
#include "store/matching.h"

#define KNOCK KIND("knock")
#define LEAVE "{'type':'leave'}"
#define CLOCK "{\"clock\":{\"base_s\":10,\"increment_s\":2}}"

enum { BASE_MS = 10000 };

static Person *a;
static Person *b;
static Person *c;
static Person *watcher;

static const RoomView *view(void) {
    return room_view(rig.room);
}

// `expected` has `'` for `"`.
static void expect_json(const json_t *value, const char *expected) {
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    for (char *quote = text; quote && (quote = strchr(quote, '"'));)
        *quote = '\'';
    cr_expect_str_eq(text ? text : "absent", expected);
    free(text);
}

static const json_t *last(const Person *person, const char *field) {
    return json_object_get(rig_last(person, "update"), field);
}

static const json_t *offer(void) {
    return json_object_get(json_object_get(rig_last(watcher, "members"), "members"), "offer");
}

static void succeed(Person *person, const char *message) {
    cr_assert_eq(rig_do(person, message), FAULT_NONE, "%s: %s", message, person->fault.message);
}

static void seat_two(const char *options) {
    rig_start("cards", options);
    a = rig_person();
    b = rig_person();
    c = rig_person();
    watcher = rig_person();
    succeed(watcher, JOIN("watcher", ""));
    succeed(a, SIT("a", "a"));
    succeed(b, SIT("b", "b"));
}

static void seat_all(const char *options) {
    seat_two(options);
    succeed(c, SIT("c", "c"));
}

static void knock_round(void) {
    succeed(a, KNOCK);
    succeed(b, KNOCK);
    succeed(c, KNOCK);
}

TestSuite(contest, .fini = rig_stop);

Test(contest, it_begins_with_the_last_seat_and_shows_each_only_their_own) {
    seat_two("{}");
    cr_expect_eq(rig_count(a, "update"), 0);
    succeed(c, SIT("c", "c"));
    expect_json(last(a, "events"), "[{'kind':'dealt','seat':0,'card':10}]");
    expect_json(last(b, "events"), "[{'kind':'dealt','seat':1,'card':20}]");
    expect_json(last(watcher, "events"), "[]");
    expect_json(last(c, "state"), "{'cards':[0,0,30],'told':0}");
    expect_json(last(watcher, "state"), "{'cards':[0,0,0],'told':0}");
    expect_json(last(watcher, "clock"), "absent");

    JsonOut out = {0};
    cr_expect(view_write_answer(view(), b->member.seats, NULL, &out, &(Fault){0}));
    cr_expect_str_eq(buffer_text(&out.text), "\"result\":{\"cards\":[0,20,0],\"told\":0}");
    buffer_free(&out.text);
}

Test(contest, the_game_ranks_all_three_and_the_next_seat_begins_the_rematch) {
    seat_all("{}");
    knock_round();
    knock_round();
    expect_json(last(watcher, "outcome"), "{'ranks':{'a':3,'b':2,'c':1},'cause':'cards'}");
    expect_json(last(watcher, "state"), "{'cards':[10,20,30],'told':0}");
    succeed(a, KIND("restart"));
    succeed(b, KIND("restart"));
    expect_json(last(watcher, "round"), "1");
    succeed(c, KIND("restart"));
    expect_json(last(b, "state"), "{'cards':[0,10,0],'told':0}");
    expect_json(last(b, "score"), "{'a':0,'b':0,'c':1}");
}

Test(contest, frames_have_the_events_of_a_spectator) {
    seat_two("{}");
    FramePage page = {0};
    cr_assert(play_start_stored(&page.play, "cards", "{}", (GameSetup){.rules = 1, .round = 1}));
    out_object(&page.out, NULL);
    frames_begin(&page);
    cr_assert(frames_add(&page, &(PlayEntry){5, GAME_NO_TICK, "a", "{\"kind\":\"begin\"}", NULL}));
    frames_end(&page, GAME_NO_TICK);
    json_t *frames = json_loads(buffer_text(&page.out.text), 0, NULL);
    expect_json(json_array_get(json_object_get(frames, "frames"), 1),
                "{'ms':5,'events':[],'state':{'cards':[0,0,0],'told':0}}");
    json_decref(frames);
    frames_free(&page);
}

Test(contest, the_bot_is_shown_only_its_own_card) {
    seat_two("{\"bot\":true}");
    rig_advance(100, true);
    expect_json(last(watcher, "state"), "{'cards':[0,0,0],'told':30}");
    expect_json(last(watcher, "waits_for"), "['a','b']");
}

Test(contest, a_draw_needs_everyone) {
    seat_all("{}");
    succeed(b, KIND("draw"));
    succeed(a, KIND("draw"));
    succeed(b, KIND("draw"));
    expect_json(offer(), "{'kind':'draw','by':'b','agreed':['a','b']}");
    succeed(c, "{'type':'decline'}");
    succeed(c, KIND("draw"));
    succeed(a, KIND("draw"));
    expect_json(last(watcher, "over"), "false");
    succeed(b, KIND("draw"));
    expect_json(last(watcher, "outcome"), "{'ranks':{'a':1,'b':1,'c':1},'cause':'agreed'}");
}

Test(contest, a_key_consents_for_all_its_seats_and_sees_as_the_one_that_is_waited_for) {
    seat_two("{}");
    succeed(b, SIT("b", "c"));
    expect_json(last(b, "state"), "{'cards':[0,20,0],'told':0}");
    succeed(b, KNOCK);
    expect_json(last(b, "state"), "{'cards':[0,0,30],'told':0}");
    succeed(b, KIND("draw"));
    succeed(a, KIND("draw"));
    expect_json(last(watcher, "over"), "true");
}

Test(contest, one_who_resigns_ranks_last_and_the_rest_tie) {
    seat_all("{}");
    succeed(b, KIND("resign"));
    expect_json(last(a, "outcome"), "{'ranks':{'a':1,'b':3,'c':1},'cause':'resigned'}");
    expect_json(last(a, "score"), "{'a':0,'b':0,'c':0}");
}

Test(contest, one_who_leaves_ranks_last) {
    seat_all("{}");
    succeed(a, KNOCK);
    succeed(a, LEAVE);
    expect_json(last(b, "outcome"), "{'ranks':{'a':3,'b':1,'c':1},'cause':'left'}");
}

Test(contest, two_who_run_out_together_lose_to_the_third) {
    seat_all(CLOCK);
    succeed(a, KNOCK);
    succeed(b, KNOCK);
    succeed(c, KNOCK);
    succeed(c, KNOCK);
    rig_advance(BASE_MS + 2000, true);
    expect_json(last(c, "outcome"), "{'ranks':{'a':2,'b':2,'c':1},'cause':'timeout'}");
    expect_json(last(c, "clock"), "{'left_ms':{'a':0,'b':0,'c':12000},'running':[]}");
}

Test(contest, it_is_called_off_if_all_run_out_together_though_all_have_acted) {
    seat_all("{\"clock\":{\"base_s\":10,\"increment_s\":0}}");
    knock_round();
    rig_advance(BASE_MS, true);
    expect_json(last(c, "outcome"), "{'ranks':{},'cause':'timeout'}");
}

Test(contest, a_full_round_can_still_be_resigned) {
    seat_all("{}");
    limits.round_actions = 2;
    succeed(a, KNOCK);
    cr_expect_eq(rig_do(b, KNOCK), FAULT_GAME_OVER);
    succeed(b, KIND("resign"));
    expect_json(last(a, "over"), "true");
}

Test(contest, leaving_and_the_end_of_the_round_are_one_write) {
    seat_all("{}");
    rig_send(a, LEAVE);
    cr_assert_eq(rig_writes(), 1);
    rig_finish_write(STORE_FAILED, false);
    cr_expect_eq(a->fault.code, FAULT_UNAVAILABLE);
    cr_expect(a->member.seats && play_is_on(&view()->record.play));

    rig_send(a, LEAVE);
    rig_finish_write(STORE_OK, true);
    RoomRecord stored = rig_stored();
    cr_expect(play_is_over(&stored.play) && record_free_seats(&stored) == seat_bit(0));
    record_free(&stored);
}

Test(contest, a_move_that_is_being_stored_at_the_deadline_counts) {
    seat_all(CLOCK);
    succeed(a, KNOCK);
    succeed(b, KNOCK);
    rig_advance(BASE_MS - 1, true);
    rig_send(c, KNOCK);
    rig_advance(5000, false);
    rig_settle();
    cr_expect_eq(c->fault.code, FAULT_NONE);
    expect_json(last(c, "clock"), "{'left_ms':{'a':12000,'b':12000,'c':1},'running':['a','b','c']}");
    expect_json(last(c, "over"), "false");
}

Test(contest, no_move_passes_a_timeout_that_could_not_be_stored) {
    seat_all(CLOCK);
    rig_advance(BASE_MS, false);
    rig_finish_write(STORE_FAILED, false);
    cr_expect_eq(rig_do(a, KNOCK), FAULT_UNAVAILABLE);
    cr_expect_eq(rig_do(a, LEAVE), FAULT_UNAVAILABLE);
    rig_advance(1000, true);
    expect_json(last(a, "outcome"), "{'ranks':{},'cause':'timeout'}");
}

Test(contest, a_rematch_stands_if_its_beginning_fails_which_is_tried_again) {
    seat_all("{}");
    succeed(a, KIND("resign"));
    succeed(a, KIND("restart"));
    succeed(b, KIND("restart"));
    int answers = c->answers;
    rig_send(c, KIND("restart"));
    rig_finish_write(STORE_OK, true);
    cr_expect_eq(c->answers, answers);
    rig_finish_write(STORE_FAILED, false);
    cr_expect(c->answers == answers + 1 && c->fault.code == FAULT_NONE);
    expect_json(last(c, "begun"), "false");
    rig_advance(1000, true);
    expect_json(last(c, "begun"), "true");
}

Test(contest, a_seat_that_matching_withdraws_as_the_round_begins_calls_it_off) {
    seat_all("{}");
    StoredReservation withdrawal = {.kind = RESERVATION_WITHDRAWN, .key = a->member.identity.credentials.key};
    cr_assert(store_reserve(rig.store, rig.serial, "a", &withdrawal));
    room_expect_reservations(rig.room);
    room_wake(rig.room, false);
    rig_settle();
    expect_json(last(b, "outcome"), "{'ranks':{},'cause':'left'}");
}
