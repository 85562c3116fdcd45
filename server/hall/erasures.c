// Brings each erasure that the operator has left to its room, and that room into memory if need be.
#include <stdlib.h>

#include "base/memory.h"
#include "hall/internal.h"

typedef struct {
    RoomTask task;
    Erasures *erasures;
    Erasure erasure;
} Delivery;

// After a fault the erasure is still in the store, and comes again.
static void deliver(RoomTask *task, Room *room, const Fault *fault) {
    Delivery *delivery = CONTAINER_OF(task, Delivery, task);
    delivery->erasures->under_way--;
    if (!fault)
        room_erase(room, &delivery->erasure);
    free(delivery);
}

static StoreStatus read_batch(StoreRead *read, StoreConnection *connection) {
    Erasures *erasures = CONTAINER_OF(read, Erasures, watch.read);
    return store_get_erasures(connection, game_exists, &erasures->batch) ? STORE_OK : STORE_FAILED;
}

static void on_seen(Watch *watch) {
    Hall *hall = CONTAINER_OF(watch, Hall, erasures.watch);
    Erasures *erasures = &hall->erasures;
    if (erasures->under_way > 0)
        return;
    for (int i = 0; i < erasures->batch.rooms.count; i++) {
        Delivery *delivery = memory_zeroed(sizeof *delivery);
        *delivery = (Delivery){
            {.run = deliver, .needs_seats = true, .needs_ties = true}, erasures, erasures->batch.of[i]};
        erasures->under_way++;
        hall_enqueue(hall, &erasures->batch.rooms.rooms[i].id, &delivery->task);
    }
}

void erasures_start(Hall *hall) {
    hall->erasures.watch = (Watch){.read.work = read_batch, .seen = on_seen};
    watch_start(&hall->erasures.watch, hall->store, hall->host.real_clock);
}
