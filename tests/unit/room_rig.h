// One room with no socket and no disk. Its store is SQLite in memory, which does nothing until it is told
// to, and its clocks stand still.
#pragma once

#include "room/room.h"

#define JOIN(key, more) "{'type':'join','v':1,'key':'a-key-of-the-test-" key "'" more "}"
#define SIT(key, seat) JOIN(key, ",'seats':['" seat "']")
#define ACT(action) "{'type':'act','action':" action "}"
#define KIND(kind) ACT("{'kind':'" kind "'}")

typedef struct {
    Member member;
    RoomTask task;
    const char *request;
    json_t *heard; // all that it was sent
    int answers;
    Fault fault; // of the last answer
    CloseCode closed;
} Person;

extern struct Rig {
    Room *room; // NULL while it is out of memory
    CloseCode end;
    uv_loop_t *loop;
    StoreConnection *store;
    RoomId id;
    int64_t serial;
    bool is_taken_away;
} rig;

// Stores a listed room, which the first request loads.
void rig_start(const char *name, const char *options);
void rig_stop(void);

Person *rig_person(void);

// Queues a message, which must last until it is answered. With `'` for `"`.
void rig_send(Person *person, const char *message);

// The same, and then lets the store do all that follows. Gives the answer's code.
FaultCode rig_do(Person *person, const char *message);

// How many writes wait for the store.
int rig_writes(void);
const StoreWrite *rig_next_write(void);

// Ends the first of them. With STORE_UNKNOWN, `is_on_disk` says what really happened.
void rig_finish_write(StoreStatus status, bool is_on_disk);

// Lets all jobs succeed, until there are none.
void rig_settle(void);

// Moves the rooms' clock on. With `store_works`, it waits for the store at each deadline.
void rig_advance(int64_t ms, bool store_works);

// How many messages of this type the person has had, and the last of them.
int rig_count(const Person *person, const char *type);
const json_t *rig_last(const Person *person, const char *type);

// The room as the store has it. The caller frees it.
RoomRecord rig_stored(void);
