// What the files of hall/ share.
#pragma once

#include "cluster/cluster.h"
#include "hall/calendar.h"
#include "hall/hall.h"
#include "room/draft.h"
#include "store/watch.h"

typedef struct Absence Absence;
typedef struct Advance Advance;
typedef struct Match Match;
typedef struct Pairing Pairing;
typedef struct Resident Resident;
typedef struct Snapshot Snapshot;

typedef struct {
    Alarm alarm;      // on the real clock
    int64_t unsent;   // bytes, at the last look
    int64_t moved_at; // when that last changed
    bool has_given_up;
} ReaderWait;

typedef struct {
    Alarm age_alarm;   // on the rooms' clock
    Alarm watch_alarm; // in real time, for rooms that the operator removes
    bool is_under_way;
    int64_t writes_after; // a write that failed, on the rooms' clock
    Calendar calendar;
} Upkeep;

typedef struct {
    Watch watch;
    ErasureBatch batch;
    int under_way;
} Erasures;

struct Hall {
    RoomHost host;
    Store *store;
    Cluster *cluster;
    void *residents; // a tsearch tree, by id
    void *absences;  // likewise
    TAILQ_HEAD(, Absence) absences_by_age;
    LIST_HEAD(, Snapshot) snapshots; // that are being read
    FairQueue matches;               // that wait
    bool is_matching;
    Pairing *pairings; // owned; a ring, or NULL
    size_t pairing_count;
    STAILQ_HEAD(, Advance) advances;
    Alarm on_clock_release;
    ReaderWait reader_wait;
    Upkeep upkeep;
    Erasures erasures;
    LogPace load_errors;
};

// absences.c
void absences_keep(Hall *hall, const RoomId *id, const Absences *absences);

// What was kept of the room, but nothing before `earliest`.
Absences absences_take(Hall *hall, const RoomId *id, int64_t earliest);
void absences_free(Hall *hall);

// residents.c
void residents_start(Hall *hall);

// Whether the room is in memory, or on its way there.
bool residents_have(const Hall *hall, const RoomId *id);

// NULL unless it is in memory.
Room *residents_find(const Hall *hall, const RoomId *id);

// The rooms in memory, in no order. The caller frees `rooms`.
typedef struct {
    Room **rooms;
    size_t count;
} RoomList;

RoomList residents_list(const Hall *hall);
void residents_wake_all(Hall *hall, bool saves_now);

// For a match that was stored: has the room read its reservations, if it is in memory or on its way.
void residents_tell_of_match(Hall *hall, const RoomId *id);

// Keeps a room that is not in memory from coming there, until the second call.
Resident *residents_bar(Hall *hall, const RoomId *id);
void residents_unbar(Resident *resident);

// What a client is told of a record that could not be read.
Fault residents_load_fault(Hall *hall, const RoomId *id, StoreStatus status);

// pairings.c
// After an address was given that seat beside somebody who waited.
void pairings_note(Hall *hall, Allowance *allowance, int64_t room, int seat);

// Appends the serials of the rooms where it may not be given one again.
void pairings_list_shunned(const Hall *hall, const Allowance *allowance, Buffer *serials);
void pairings_free(Hall *hall);

// matchmaker.c
typedef struct {
    char key[SECRET_SIZE];
    SecretHash hash;   // among the matches
    SecretHash player; // may be none
    const char *name;  // NULL keeps the one that the key has
    int64_t date;
    Draft *draft;
    bool may_create;
    Buffer shunned;    // of int64_t: rooms where the caller gets no new seat
    StoredMatch ended; // an earlier match of the key whose round is known to be over, or all zeroes
} MatchQuestion;

typedef struct {
    enum { MATCH_SEATED, MATCH_CREATED, MATCH_NEEDS_ROOM } outcome;
    RoomId room;
    int seat;
    int64_t paired_in; // the room's serial, if that seat is a new one beside a seeker
    RoomId left;       // the room where the key waited before, or the empty id
} MatchAnswer;

// For the `work` of a write that runs as a match.
bool matchmaker_decide(StoreConnection *connection, const MatchQuestion *question, MatchAnswer *answer);

// upkeep.c
void upkeep_start(Hall *hall);
void upkeep_stop(Hall *hall);

// erasures.c
void erasures_start(Hall *hall);

// advance.c
void advance_start(Hall *hall);
void advance_stop(Hall *hall);
