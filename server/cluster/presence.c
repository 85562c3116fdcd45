// Tells the other nodes, through the store, who is in this node's rooms.
#include <stdlib.h>

#include "base/memory.h"
#include "cluster/internal.h"

// More would hold up the moves that share the commit.
enum { ROOMS_A_WRITE = 500 };

typedef struct {
    StoreWrite write;
    Cluster *cluster;
    size_t count;
    struct {
        int64_t serial;
        StoredPresence presence;
    } rooms[ROOMS_A_WRITE];
} News;

static bool write_news(StoreWrite *write, StoreConnection *connection) {
    const News *news = CONTAINER_OF(write, News, write);
    for (size_t i = 0; i < news->count; i++)
        if (!store_set_presence(connection, news->rooms[i].serial, &news->rooms[i].presence))
            return false;
    return true;
}

static void on_written(StoreJob *job, StoreStatus status) {
    News *news = CONTAINER_OF(job, News, write.job);
    Cluster *cluster = news->cluster;
    for (size_t i = 0; i < news->count; i++) {
        free(news->rooms[i].presence.lobby);
        free(news->rooms[i].presence.guests);
        free(news->rooms[i].presence.roster);
    }
    for (Claim *claim = LIST_FIRST(&cluster->claims); claim && status != STORE_OK;
         claim = LIST_NEXT(claim, link))
        claim->is_untold = true;
    cluster->is_telling = false;
    if (status == STORE_OK && news->count == ROOMS_A_WRITE && !cluster->is_stopping)
        presence_tell(cluster);
    free(news);
}

void presence_tell(Cluster *cluster) {
    if (cluster->is_telling)
        return;
    News *news = memory_zeroed(sizeof *news);
    for (Claim *claim = LIST_FIRST(&cluster->claims); claim && news->count < ROOMS_A_WRITE;
         claim = LIST_NEXT(claim, link)) {
        if (!cluster->calls->describe(claim, &news->rooms[news->count].presence))
            continue;
        claim->is_untold = false;
        news->rooms[news->count++].serial = claim->serial;
    }
    if (news->count == 0) {
        free(news);
        return;
    }
    news->write = (StoreWrite){.job.done = on_written, .work = write_news};
    news->cluster = cluster;
    cluster->is_telling = true;
    store_write(cluster->store, &news->write);
}
