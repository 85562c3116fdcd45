// Tells the other nodes, through the store, who is in this node's rooms.
#include <stdlib.h>

#include "base/memory.h"
#include "rooms/internal.h"

// More would hold up the moves that share the commit.
enum { ROOMS_A_WRITE = 500 };

typedef struct {
    StoreWrite write;
    Hall *hall;
    size_t count;
    struct {
        RoomName name;
        StoredPresence presence;
    } rooms[];
} News;

static const char *status_in_lobby(const Room *room) {
    return room->record.settings.listed ? room->record.game->status(room->record.play.state) : NULL;
}

static bool has_news(const Room *room) {
    return room->has_news || room->told_status != status_in_lobby(room);
}

static StoredPresence presence_of(const Room *room) {
    JsonOut entry = {0};
    if (lobby_shows(room)) {
        lobby_write_entry(room, &entry);
        buffer_text(&entry.text);
    }
    return (StoredPresence){
        .online = members_online(room),
        .spectators = room->spectators,
        .has_offer = room->offer.is_open,
        .offer_kind = room->offer.kind,
        .offer_by = room->offer.by,
        .is_waiting = match_is_waiting(room),
        .lobby = entry.text.bytes,
    };
}

static bool write_news(StoreWrite *write, StoreConnection *connection) {
    const News *news = CONTAINER_OF(write, News, write);
    for (size_t i = 0; i < news->count; i++)
        if (!store_set_presence(connection, news->rooms[i].name.serial, &news->rooms[i].presence))
            return false;
    return true;
}

static void on_written(StoreJob *job, StoreStatus status) {
    News *news = CONTAINER_OF(job, News, write.job);
    Hall *hall = news->hall;
    for (size_t i = 0; i < news->count; i++) {
        Room *room = status == STORE_OK ? NULL : hall_find(hall, &news->rooms[i].name.id);
        if (room)
            room->has_news = true;
        free(news->rooms[i].presence.lobby);
    }
    hall->is_telling_presence = false;
    if (status == STORE_OK && news->count == ROOMS_A_WRITE && !hall->is_stopping)
        presence_tell(hall);
    free(news);
}

void presence_tell(Hall *hall) {
    if (hall->is_telling_presence)
        return;
    RoomList list = hall_list(hall, has_news);
    size_t count = list.count < ROOMS_A_WRITE ? list.count : ROOMS_A_WRITE;
    if (count > 0) {
        News *news = memory_zeroed(sizeof *news + count * sizeof *news->rooms);
        news->write = (StoreWrite){.job.done = on_written, .work = write_news};
        news->hall = hall;
        news->count = count;
        for (size_t i = 0; i < count; i++) {
            Room *room = list.rooms[i];
            news->rooms[i].name = (RoomName){room->record.serial, room->id};
            news->rooms[i].presence = presence_of(room);
            room->has_news = false;
            room->told_status = status_in_lobby(room);
        }
        hall->is_telling_presence = true;
        store_write(hall->store, &news->write);
    }
    free(list.rooms);
}
