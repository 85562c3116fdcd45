#include "room_rig.h"

#include <criterion/criterion.h>
#include <sodium.h>
#include <string.h>
#include <uv.h>

#include "base/memory.h"
#include "room/round_records.h"
#include "store/internal.h"
#include "store/sqlite/connection.h"
#include "store/sqlite/layout.h"

enum { MOST_PEOPLE = 8 };

struct Rig rig;

static uv_loop_t loop;
static RoomHost host;
static StoreJobs writes = STAILQ_HEAD_INITIALIZER(writes);
static StoreJobs reads = STAILQ_HEAD_INITIALIZER(reads);
static Person people[MOST_PEOPLE];
static int people_count;

static void queue_write(void *owner, StoreWrite *write) {
    (void)owner;
    STAILQ_INSERT_TAIL(&writes, &write->job, link);
}

static void queue_read(void *owner, StoreRead *read) {
    (void)owner;
    STAILQ_INSERT_TAIL(&reads, &read->job, link);
}

static bool is_healthy(void *owner) {
    (void)owner;
    return true;
}

static bool is_ours(void *owner) {
    (void)owner;
    return !rig.is_taken_away;
}

static void on_ended(void *owner, CloseCode code, const Absences *absences, RoomTasks *tasks) {
    (void)owner, (void)absences;
    cr_assert(STAILQ_EMPTY(tasks));
    rig.room = NULL;
    rig.end = code;
}

void rig_start(const char *name, const char *options) {
    cr_assert(sodium_init() >= 0 && uv_loop_init(&loop) == 0);
    limits.lifts_rates = true;
    host = (RoomHost){&loop,
                      clock_create(&loop, true),
                      clock_create(&loop, true),
                      false,
                      queue_write,
                      queue_read,
                      is_healthy,
                      is_ours,
                      on_ended};
    // Saves fall on whole fractions of a second, so where in one a test begins must not be left to chance.
    clock_step(host.clock, (clock_now(host.clock) / SECOND_MS + 1) * SECOND_MS);
    SqliteConnection *memory = sqlite_create();
    cr_assert(sqlite3_open(":memory:", &memory->db) == SQLITE_OK &&
              sqlite_migrate(memory->db, &SQLITE_LAYOUT, 0));
    rig.loop = &loop;
    rig.store = &memory->base;
    rig.id = room_id_random();

    json_t *tree = json_loads(options, 0, NULL);
    NewRound round = new_round(game_find(name), tree, NULL, clock_date(host.clock));
    StoredRoom room = {
        .id = rig.id, .game = (char *)name, .options = (char *)options, .settings.listed = true};
    StoreWrite write = {0};
    STORE_ADD(&write, STORE_ADD_ROOM, .room = &room);
    STORE_ADD(&write, STORE_ADD_ROUND, .round = &round.stored);
    cr_assert_eq(write_alone(rig.store, &write), STORE_OK);
    rig.serial = write.room;
    new_round_free(&round);
    json_decref(tree);
}

void rig_stop(void) {
    host.is_stopping = true;
    if (rig.room)
        room_wake(rig.room, false);
    rig_settle();
    cr_expect_null(rig.room);
    cr_expect_not(clock_is_held(host.clock));
    for (int i = 0; i < people_count; i++)
        json_decref(people[i].heard);
    sql_close(rig.store);
    clock_close(host.clock);
    clock_close(host.real_clock);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
}

RoomRecord rig_stored(void) {
    RecordReader reader = {.read.work = record_read_slice, .id = rig.id};
    do
        cr_assert_eq(read_in_transaction(rig.store, &reader.read), STORE_OK);
    while (reader.read.has_more);
    play_finish(&reader.record.play, NULL);
    return reader.record;
}

static Person *person_of(Member *member) {
    return CONTAINER_OF(member, Person, member);
}

static void hear(void *member, Packet *packet) {
    json_t *message = json_loadb((const char *)packet_text(packet), packet->length, 0, NULL);
    cr_assert_eq(json_array_append_new(person_of(member)->heard, message), 0);
}

static void on_evicted(Member *member, CloseCode code) {
    person_of(member)->closed = code;
}

static void on_finished(Member *member, Room *room, const Fault *fault) {
    (void)room;
    person_of(member)->answers++;
    person_of(member)->fault = fault ? *fault : (Fault){0};
}

static int64_t heard_at(Member *member) {
    (void)member;
    return clock_now(host.real_clock);
}

static void on_turn(RoomTask *task, Room *room, const Fault *fault) {
    (void)fault;
    Person *person = CONTAINER_OF(task, Person, task);
    char *text = strdup(person->request);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    Request request;
    cr_assert(request_decode(&request, text, strlen(text), &(Fault){0}), "%s", text);
    room_handle(room, &person->member, &request);
    request_free(&request);
    free(text);
}

Person *rig_person(void) {
    static const MemberCalls CALLS = {on_evicted, on_finished, heard_at, NULL};
    static Allowance allowance;
    cr_assert_lt(people_count, MOST_PEOPLE);
    Person *person = &people[people_count++];
    *person = (Person){
        .member = {.calls = &CALLS, .allowance = &allowance}, .task.run = on_turn, .heard = json_array()};
    person->member.outlet = (Outlet){hear, &person->member};
    return person;
}

void rig_send(Person *person, const char *message) {
    if (!rig.room) {
        RoomRecord record = rig_stored();
        Absences absences;
        for (int seat = 0; seat < GAME_MAX_SEATS; seat++)
            absences.since[seat] = clock_now(host.clock);
        rig.room = room_open(&host, NULL, &record, &absences);
    }
    person->request = message;
    room_enqueue(rig.room, &person->task);
}

FaultCode rig_do(Person *person, const char *message) {
    int answers = person->answers;
    rig_send(person, message);
    rig_settle();
    cr_assert_eq(person->answers, answers + 1, "%s has one answer", message);
    return person->fault.code;
}

int rig_writes(void) {
    int count = 0;
    const StoreJob *job = NULL;
    STAILQ_FOREACH (job, &writes, link)
        count++;
    return count;
}

const StoreWrite *rig_next_write(void) {
    cr_assert_not(STAILQ_EMPTY(&writes));
    return CONTAINER_OF(STAILQ_FIRST(&writes), StoreWrite, job);
}

void rig_finish_write(StoreStatus status, bool is_on_disk) {
    StoreJob *job = STAILQ_FIRST(&writes);
    cr_assert_not_null(job);
    STAILQ_REMOVE_HEAD(&writes, link);
    if (is_on_disk)
        cr_assert_eq(write_alone(rig.store, CONTAINER_OF(job, StoreWrite, job)), STORE_OK, "%s",
                     rig.store->error);
    job->done(job, job->status == STORE_CONFLICT ? STORE_CONFLICT : status);
}

void rig_settle(void) {
    for (;;) {
        uv_run(&loop, UV_RUN_DEFAULT);
        StoreJob *read = STAILQ_FIRST(&reads);
        if (!STAILQ_EMPTY(&writes))
            rig_finish_write(STORE_OK, true);
        else if (read) {
            STAILQ_REMOVE_HEAD(&reads, link);
            read->done(read, read_in_transaction(rig.store, CONTAINER_OF(read, StoreRead, job)));
        } else
            return;
    }
}

void rig_advance(int64_t ms, bool store_works) {
    for (int64_t until = clock_now(host.clock) + ms; clock_step(host.clock, until);)
        if (store_works)
            rig_settle();
}

static bool has_type(const json_t *message, const char *type) {
    return strcmp(json_string_value(json_object_get(message, "type")), type) == 0;
}

int rig_count(const Person *person, const char *type) {
    int count = 0;
    for (size_t i = 0; i < json_array_size(person->heard); i++)
        count += has_type(json_array_get(person->heard, i), type);
    return count;
}

const json_t *rig_last(const Person *person, const char *type) {
    for (size_t i = json_array_size(person->heard); i > 0; i--)
        if (has_type(json_array_get(person->heard, i - 1), type))
            return json_array_get(person->heard, i - 1);
    return NULL;
}
